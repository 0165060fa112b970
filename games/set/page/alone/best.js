// The player's best with these options, which the hub keeps in their profile, and how a game measured up to it.

import { h } from "../../../lib/dom.js";
import { exactDuration } from "../../../lib/text.js";
import { changed, watch } from "../../../lib/watch.js";
import { t } from "../../../lib/words.js";
import { withDefaults } from "../../../net/hub.js";
import { knownProfile, myProfile } from "../../../net/player.js";
import { announce } from "../../../ui/announce.js";
import { confetti } from "../../../ui/confetti.js";
import { inSeconds } from "./times.js";

/**
 * @import { Game, Options, Table } from "../../../lib/protocol.js"
 * @import { Connection } from "../../../net/connection.js"
 * @typedef {{score: number, millis: number}} Figures
 * @import { Best as Run } from "../../../net/player.js"
 */

export class Best {
  /** @type {Run | undefined} */
  latest;
  /** @type {Run | undefined} What this table is racing, which stays even once it has been beaten. */
  rival;
  #connection;

  /**
   * @param {Connection} connection
   * @param {Game} game
   * @param {Options} options
   */
  constructor(connection, game, options) {
    this.#connection = connection;
    const spell = (/** @type {Options} */ some) => String(Object.entries(withDefaults(game, some)).sort());
    /** @param {Run} run */
    const fits = (run) =>
      run.game === game.id && spell({ ...run.options, mode: run.mode }) === spell(options);
    watch(
      connection.signal,
      () => [connection.table?.table, connection.table?.counted],
      ([table]) => table && this.#fetch(fits),
    );
  }

  /** Whether the table that is showing set it. */
  get justSet() {
    const { room, table } = this.#connection;
    return Boolean(
      this.latest && this.latest.watchId === room?.watchId && this.latest.table === table?.table,
    );
  }

  /** @param {(run: Run) => boolean} fits */
  async #fetch(fits) {
    // If the hub can't be reached, the race is against the last best that it told of.
    const profile = await myProfile().catch(knownProfile);
    this.latest = profile?.bests.find(fits);
    if (!this.justSet) this.rival = this.latest;
    changed();
  }
}

/** @type {(figures: Figures, by: Run["by"]) => string} */
export const figureOf = ({ score, millis }, by) =>
  by === "time" ? exactDuration(millis) : t("games.set.solo.sets", { count: score });

/**
 * @param {Connection} connection
 * @param {Best} best
 * @param {HTMLElement} over The table, which is showered when the best is beaten.
 */
export function bestNews(connection, best, over) {
  const news = h("p", { class: "set-best" });
  watch(
    connection.signal,
    () => connection.table && compare(connection.table, best),
    (verdict) => {
      news.hidden = !verdict;
      over.classList.toggle("set-compared", Boolean(verdict));
      news.textContent = verdict?.text ?? "";
      news.classList.toggle("beaten", Boolean(verdict?.beaten));
      if (verdict) announce(verdict.text);
      if (verdict?.beaten) confetti(over);
    },
  );
  return news;
}

/**
 * @param {Table} table
 * @param {Best} best
 * @returns {{text: string, beaten?: boolean} | undefined}
 */
function compare({ result, scores: [score = 0], counted, bests }, { latest, justSet }) {
  if (!latest || !counted || result?.reason !== "played" || justSet !== Boolean(bests)) return undefined;
  const [mine, other] = [{ score, millis: result.millis ?? 0 }, justSet ? latest.previous : latest];
  if (!other) return { text: t("games.set.solo.first", { best: figureOf(mine, latest.by) }) };
  const apart = { score: Math.abs(score - other.score), millis: Math.abs(mine.millis - other.millis) };
  const margin = latest.by === "time" ? inSeconds(apart.millis) : figureOf(apart, latest.by);
  const args = { margin, best: figureOf(other, latest.by) };
  if (justSet) return { text: t("games.set.solo.beaten", args), beaten: true };
  const level = latest.by === "time" ? apart.millis < 50 : !apart.score;
  return { text: t(level ? "games.set.solo.level" : "games.set.solo.short", args) };
}
