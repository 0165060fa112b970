// The reader's language. The hub marks the page with the browser's, and a choice made on this device overrules that.

import { recall, remember } from "./prefs.js";

// Tests run some of the games' modules with no document.
const page = globalThis.document?.documentElement ?? { lang: "en", dir: "ltr", dataset: {} };

/** @type {Record<string, [ownName: string, direction: string]>} The languages on offer, by their tags. */
export const languages = JSON.parse(page.dataset.languages ?? "{}");

const browsers = page.lang;
const chosen = recall("language", "");
if (languages[chosen]) Object.assign(page, { lang: chosen, dir: languages[chosen][1] });

export const language = page.lang;
const rightToLeft = page.dir === "rtl";

/** With the browser's region, where it has one for the language: Mexico writes 0.5, and Spain 0,5. */
export const region =
  globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** For `Intl`. Digits are those of the boards and codes, in every language. */
export const locale = new Intl.Locale(region, { numberingSystem: "latn" }).toString();

/** @param {string} tag The page is loaded again in that language. */
export function chooseLanguage(tag) {
  remember("language", tag === browsers ? undefined : tag);
  location.reload();
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Keeps a text that runs the other way from disturbing the sentence around it, as <bdi> does.
 * @param {string} text
 * @returns {string} The same text, if it runs the page's way.
 */
export function isolated(text) {
  if (!rightToLeft) return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
  if (!RIGHT_TO_LEFT.test(text)) return /\p{L}/u.test(text) ? `\u2066${text}\u2069` : text;
  return /[a-z]/i.test(text) ? `\u2067${text}\u2069` : text;
}

/** @param {string} text For storing, without the marks that `isolated` adds. */
export const unmarked = (text) => text.replace(/[\u2066-\u2069]/g, "");
