// The names that the hub makes up, which it stores and sends in English: aliases, bots, teams and games.
// Each has one translation in a language, so that everyone in a room sees the same person.

import { knownText } from "./words.js";

/** These hold no member's name, though some hold what people typed. */
const PASSED_OVER = ["view", "private", "options", "pupils"];
/** A `name` is a member's only beside one of these. */
const MEMBERS_IDS = ["id", "member", "player", "guest"];

/** @type {Map<string, string>} By their English ones. */
export const gameTitles = new Map();

/** @param {string} title Any other text is returned as it is. */
export const gameTitle = (title) => gameTitles.get(title) ?? title;

/** @param {string} team */
export const teamName = (team) => knownText(`names.teams.${team}`) ?? team;

/**
 * An animal's key ends with its gender, which picks the adjective's form.
 * @param {string} name Only an alias or a bot's name is changed.
 */
export function memberName(name) {
  const [, first, second] = /^([A-Z][a-z]+) ([A-Z][a-z]+)$/.exec(name) ?? [];
  if (first === "Robo") return knownText(`names.bots.${second}`) ?? name;
  for (const gender of ["", "_feminine", "_neuter"]) {
    const animal = knownText(`names.animals.${second}${gender}`);
    const adjective = (form = "") => knownText(`names.adjectives.${first}${form}`, { animal });
    if (animal) return adjective(gender) ?? adjective() ?? name;
  }
  return name;
}

/**
 * Translates the members' names in what the hub has sent, in place.
 * @template T
 * @param {T} sent
 * @returns {T}
 */
export function translateNames(sent) {
  if (!sent || typeof sent !== "object") return sent;
  const fields = /** @type {Record<string, any>} */ (sent);
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === "string") {
      const isName = key === "shown" || (key === "name" && MEMBERS_IDS.some((id) => id in fields));
      if (isName) fields[key] = memberName(value);
    } else if (key === "names" && Array.isArray(value)) fields.names = value.map(memberName);
    else if (!PASSED_OVER.includes(key)) translateNames(value);
  }
  return sent;
}
