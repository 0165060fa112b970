// Numbers and lists as people read them.

const conjunction = new Intl.ListFormat("en-GB");
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd" };

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} "1 player", "2 players".
 */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {number} place
 * @returns {string} "1st", "22nd".
 */
export function ordinal(place) {
  return `${place}${SUFFIXES[ordinals.select(place)] ?? "th"}`;
}

/**
 * @param {string[]} items
 * @returns {string} "Mia, Jo and Sam".
 */
export function listed(items) {
  return conjunction.format(items);
}

/**
 * @param {number} millis
 * @returns {string} "2:05".
 */
export function duration(millis) {
  const seconds = Math.max(0, Math.round(millis / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {{minPlayers: number, maxPlayers: number}} game
 * @returns {string} "2–6 players".
 */
export function playerRange({ minPlayers, maxPlayers }) {
  return minPlayers === maxPlayers ? plural(maxPlayers, "player") : `${minPlayers}–${maxPlayers} players`;
}
