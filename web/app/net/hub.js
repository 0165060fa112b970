// What this hub offers, asked for once until the page is reloaded.

import { isolated, language } from "../lib/language.js";
import { gameTitles } from "../lib/names.js";
import { Refusal } from "../lib/refusal.js";
import { t } from "../lib/words.js";
import { api } from "./api.js";

/** @import { Game, Hub, Mode, Options } from "../lib/protocol.js" */

/** How far the hub's clock is ahead of this device's. */
let skew = 0;

/** @type {() => Promise<Hub>} */
export const hubInfo = once(async () => {
  const hub = await api("/hub");
  skew = hub.now - Date.now();
  return hub;
});

/** @returns {number} The time by the hub's clock, once `hubInfo` has answered. */
export const hubNow = () => Date.now() + skew;

/** @type {() => Promise<Game[]>} */
export const allGames = once(async () => {
  /** @type {{games: Game[]}} */
  const { games } = await api(`/games?lang=${language}`);
  for (const { englishTitle, title } of games) if (englishTitle) gameTitles.set(englishTitle, title);
  return games.map((game) => ({ ...game, summary: isolated(game.summary) }));
});

/** @param {Game} game A vote names it so, and each reader's page translates that. */
export const candidateFor = ({ englishTitle, title }) => englishTitle ?? title;

/**
 * @param {string} id
 * @returns {Promise<Game>}
 */
export async function gameById(id) {
  const game = (await allGames()).find((candidate) => candidate.id === id);
  if (!game) throw new Refusal("no_game", t("ui.errors.noGame"), 404);
  return game;
}

/**
 * @param {Game} game
 * @param {Options} [options]
 * @returns {Options} The options, with the defaults of those left out.
 */
export function withDefaults(game, options = {}) {
  const defaults = game.options.filter((option) => option.default !== undefined);
  return { ...Object.fromEntries(defaults.map((option) => [option.name, option.default])), ...options };
}

/**
 * @param {Game} game
 * @param {Options} [options]
 * @returns {Mode} The mode that the options choose.
 */
export function modeOf(game, options) {
  const { mode } = withDefaults(game, options);
  return game.modes.find(({ id }) => id === mode) ?? /** @type {Mode} */ (game.modes[0]);
}

/** @param {Mode} mode */
export const ratable = ({ luck, cooperative, unscored, maxPlayers }) =>
  !luck && !cooperative && !unscored && maxPlayers > 1;

/**
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>} Remembers a success, and asks again after a failure.
 */
function once(load) {
  /** @type {Promise<T> | undefined} */
  let answer;
  return () => {
    answer ??= load().catch((error) => {
      answer = undefined;
      throw error;
    });
    return answer;
  };
}
