// Numbers and lists as people read them.

import { isolated, language, locale } from "./language.js";
import { numbers, t } from "./words.js";

// The English catalogues are British, which puts no comma before "and".
const conjunction = new Intl.ListFormat(language === "en" ? "en-GB" : language);
const commas = new Intl.ListFormat(language, { style: "narrow" });
const twoDigits = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
const withTenths = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2, minimumFractionDigits: 1 });

/** @type {(value: number) => string} */
export const number = numbers.format;

/** @type {(change: number) => string} "+12", "-3". */
export const signed = new Intl.NumberFormat(locale, { signDisplay: "always" }).format;

/** @type {(rating: number) => string} "1662". */
export const ratingText = new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 0 })
  .format;

/**
 * @param {number} place
 * @returns {string} "1st", "22nd".
 */
export function ordinal(place) {
  return t("ui.place", { count: place, ordinal: true });
}

/**
 * @param {string[]} items
 * @returns {string} "Mia, Jo and Sam".
 */
export function listed(items) {
  return conjunction.format(items.map(isolated));
}

/**
 * @param {string[]} items
 * @returns {string} "Mia, Jo, Sam".
 */
export function commaList(items) {
  return commas.format(items.map(isolated));
}

/**
 * @param {number} millis
 * @returns {string} "2:05".
 */
export function duration(millis) {
  const seconds = Math.max(0, Math.round(millis / 1000));
  return `${number(Math.floor(seconds / 60))}:${twoDigits.format(seconds % 60)}`;
}

/**
 * @param {number} millis
 * @returns {string} "2:05.3".
 */
export function exactDuration(millis) {
  const tenths = Math.round(millis / 100);
  return `${number(Math.floor(tenths / 600))}:${withTenths.format((tenths % 600) / 10)}`;
}

/**
 * @param {{minPlayers: number, maxPlayers: number}} game
 * @returns {string} "2–6 players".
 */
export function playerRange({ minPlayers: least, maxPlayers: count }) {
  return t(least === count ? "ui.players" : "ui.playerRange", { least, count });
}
