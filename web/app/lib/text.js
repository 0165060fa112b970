// Numbers and lists as people read them.

import { isolated, language, locale } from "./language.js";
import { numbers, t } from "./words.js";

// The English catalogues are British, which puts no comma before "and".
const conjunction = new Intl.ListFormat(language === "en" ? "en-GB" : language);
const commas = new Intl.ListFormat(language, { style: "narrow" });
const tenths = new Intl.NumberFormat(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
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

/** @type {(sentence: string) => string} A Chinese or Japanese stop has its own space. */
export const gapAfter = (sentence) => (/(^|[。！？])$/.test(sentence) ? "" : " ");

/**
 * @param {...(string | false | 0 | undefined)} parts
 * @returns {string} Those that there are, one after another.
 */
export function sentences(...parts) {
  return parts.map((part) => part || "").reduce((all, part) => all + (part && gapAfter(all)) + part, "");
}

/** @type {(millis: number) => string} Seconds: "4.0". */
export const inTenths = (millis) => tenths.format(millis / 1000);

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
  const count = Math.round(millis / 100);
  return `${number(Math.floor(count / 600))}:${withTenths.format((count % 600) / 10)}`;
}

/**
 * @param {{minPlayers: number, maxPlayers: number}} game
 * @returns {string} "2–6 players".
 */
export function playerRange({ minPlayers: least, maxPlayers: count }) {
  return t(least === count ? "ui.players" : "ui.playerRange", { least, count });
}
