// The games that a player has played, newest first.

import { h, removeKeepingFocus } from "../lib/dom.js";
import { locale } from "../lib/language.js";
import { duration, number, ordinal, ratingText, signed } from "../lib/text.js";
import { t } from "../lib/words.js";
import { api } from "../net/api.js";
import { button } from "../ui/buttons.js";
import { modeName } from "./modes.js";

/**
 * @import { Game, Result, SeatRating } from "../lib/protocol.js"
 * @typedef {{game: string, mode: string, watchId: string, table: string, at: number, seat: number, scores: number[],
 *   result: Result, bots?: number, cooperative?: boolean, unscored?: boolean, daily?: string, rating?: SeatRating,
 *   best?: boolean, replay: "kept" | "expired" | "later"}} Played
 */

const times = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string} player
 * @param {Game[]} games
 * @returns {Promise<HTMLElement>}
 */
export async function gameHistory(player, games) {
  const rows = h("ol", { class: "panel game-history" });
  const more = button(t("profile.history.more"), fetchPage, "small");
  const element = h("div", { class: "stack" }, rows, more);
  let query = "";
  async function fetchPage() {
    /** @type {{games: Played[], next?: number}} */
    const page = await api(`/players/${player}/games${query}`);
    rows.append(...page.games.map((played) => row(played, games)));
    query = `?before=${page.next}`;
    if (!page.next) removeKeepingFocus(more);
  }
  await fetchPage();
  return element;
}

/**
 * @param {Played} played
 * @param {Game[]} games
 */
function row(played, games) {
  const { rating, replay, watchId, table } = played;
  const change = rating?.change ?? 0;
  return h(
    "li",
    {},
    h(
      "div",
      {},
      h("b", {}, played.daily ? t("profile.history.daily") : modeName(games, played)),
      h("small", { translate: "no" }, times.format(played.at)),
    ),
    h(
      "div",
      { class: "row" },
      h("span", {}, outcome(played)),
      Boolean(played.bots) && h("span", { class: "chip" }, t("profile.history.bots", { count: played.bots })),
      played.best && h("span", { class: "chip" }, t("profile.history.best")),
      rating &&
        h(
          "span",
          { class: "chip", dir: "ltr" },
          ratingText(rating.rating),
          h("b", { class: change < 0 ? "loss" : "gain" }, signed(change)),
        ),
    ),
    replay === "kept"
      ? h("a", { href: `/replay/${watchId}/${table}` }, t("profile.replay.kept"))
      : h("small", {}, t(`profile.replay.${replay}`)),
  );
}

/** @param {Played} played */
function outcome({ seat, scores, result, cooperative, unscored }) {
  const { ranks, winners = [], forfeits = [], reason, millis = 0 } = result;
  if (reason === "abandoned" || reason === "fault") return t("profile.outcome.unfinished");
  if (unscored) return t("profile.outcome.played");
  if (forfeits.includes(seat)) return t("profile.outcome.left");
  if (cooperative) return t(winners.length ? "profile.outcome.teamWon" : "profile.outcome.teamLost");
  if (scores.length === 1) return t("profile.outcome.alone", { count: scores[0], time: duration(millis) });
  const [mine = 0, theirs = 0] = [ranks[seat], ranks[1 - seat]];
  if (scores.length > 2) return t("profile.outcome.placed", { place: ordinal(mine), players: scores.length });
  if (forfeits.length) return t("profile.outcome.walkover");
  const score = { mine: number(scores[seat] ?? 0), theirs: number(scores[1 - seat] ?? 0) };
  if (mine === theirs) return t("profile.outcome.drew", score);
  return t(mine < theirs ? "profile.outcome.won" : "profile.outcome.lost", score);
}
