// Every word that a person reads, by key. Catalogues are in i18next's JSON format, one a language.
//
// A key starts with its catalogue's name: "room.lobby.invite" is "lobby.invite" in words/room/en.json,
// and "games.set.hint" is "hint" in SET's words/en.json. Modules load alongside their catalogues,
// so ask for a text when it is shown, never at the top level of a module.

import { h } from "./dom.js";
import { isolated, language, locale } from "./language.js";

/**
 * @typedef {Record<string, string | number | boolean | Node | undefined>} Args
 *   They fill a text's {{placeholders}}. `count` chooses a plural form, or with `ordinal` an ordinal one.
 */

export const numbers = new Intl.NumberFormat(locale, { useGrouping: "min2" });

/** @param {string} tag */
const rulesOf = (tag) => ({
  plurals: new Intl.PluralRules(tag),
  ordinals: new Intl.PluralRules(tag, { type: "ordinal" }),
});
const [ownRules, englishRules] = [rulesOf(language), rulesOf("en")];

/** @type {Map<string, string>} */
const texts = new Map();
/** @type {Map<string, Promise<void>>} */
const catalogues = new Map();
/** @type {Set<string>} The catalogues that came in English, for want of a translation. */
const untranslated = new Set();

/** @param {string} key */
export const catalogueOf = (key) => key.split(".", key.startsWith("games.") ? 2 : 1).join(".");

/** @param {string} name A catalogue that is loaded. */
export const isUntranslated = (name) => untranslated.has(name);

/**
 * @param {...string} names
 * @returns {Promise<unknown>} Resolves once these catalogues' keys can be used.
 */
export function loadWords(...names) {
  for (const name of names) if (!catalogues.has(name)) catalogues.set(name, fetchCatalogue(name));
  return Promise.all(names.map((name) => catalogues.get(name)));
}

/** @param {string} name */
async function fetchCatalogue(name) {
  const folder = name.startsWith("games.") ? `${name.replace(".", "/")}/words` : `words/${name}`;
  try {
    const response = await fetch(new URL(`../${folder}/${language}.json`, import.meta.url));
    if (response.headers.get("Content-Language") === "en") untranslated.add(name);
    for (const [key, text] of Object.entries(await response.json())) texts.set(`${name}.${key}`, text);
  } catch (error) {
    catalogues.delete(name);
    throw error;
  }
}

/**
 * @param {string} key
 * @param {Args} [args]
 * @returns {string}
 */
export function t(key, args = {}) {
  return fillIn(textOf(key, args), args).join("");
}

/**
 * For a text that marks words with <b>, <i>, <code> or <kbd>, or whose arguments are elements.
 * @param {string} key
 * @param {Args} [args]
 * @returns {(Node | string)[]}
 */
export function richText(key, args = {}) {
  const pieces = textOf(key, args).split(/<(b|i|code|kbd)>(.*?)<\/\1>/);
  return pieces.flatMap((piece, at) => {
    if (at % 3 === 0) return fillIn(piece, args);
    return at % 3 === 1 ? [] : [h(/** @type {"b"} */ (pieces[at - 1]), {}, fillIn(piece, args))];
  });
}

/**
 * @param {string} key
 * @param {Args} [args]
 * @returns {string | undefined} The text, if a catalogue that is loaded has it.
 */
export function knownText(key, args = {}) {
  return find(key, args) && t(key, args);
}

/**
 * @param {string} key
 * @param {Args} args
 */
function find(key, { count, ordinal }) {
  if (typeof count !== "number") return texts.get(key);
  const { plurals, ordinals } = untranslated.has(catalogueOf(key)) ? englishRules : ownRules;
  // Chinese and Japanese have no singular, yet may need other words for exactly one.
  const plural = count === 1 ? "one" : plurals.select(count);
  const [stem, form] = ordinal ? [`${key}_ordinal`, ordinals.select(count)] : [key, plural];
  return texts.get(`${stem}_${form}`) ?? texts.get(`${stem}_other`) ?? texts.get(key);
}

/**
 * @param {string} key
 * @param {Args} args
 */
function textOf(key, args) {
  const text = find(key, args);
  if (text === undefined) reportError(new Error(`No catalogue that is loaded has ${key}`));
  return text ?? key;
}

/**
 * @param {string} text
 * @param {Args} args
 * @returns {(Node | string)[]}
 */
function fillIn(text, args) {
  return text.split(/\{\{(\w+)\}\}/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const value = args[piece];
    if (!(piece in args)) reportError(new Error(`Nothing fills {{${piece}}} in "${text}"`));
    if (typeof value === "number") return numbers.format(value);
    return value instanceof Node ? value : isolated(String(value ?? ""));
  });
}
