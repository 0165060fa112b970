// One table of any game: its board, fetched when first needed, with the scores and the result around it.

import { fill, h } from "../lib/dom.js";
import { liveText } from "../lib/live.js";
import { loadGame } from "../lib/load.js";
import { explain, Refusal } from "../lib/refusal.js";
import { sound } from "../lib/sound.js";
import { listed } from "../lib/text.js";
import { changed, scenes, watch } from "../lib/watch.js";
import { knownText, t } from "../lib/words.js";
import { workAt } from "../lib/work.js";
import { announce, notify } from "./announce.js";
import { confetti } from "./confetti.js";
import { icon } from "./icons.js";
import { bestMoment } from "./race.js";
import { raceChart } from "./race-chart.js";
import { describeResult } from "./result.js";
import { scoreboard } from "./scores.js";
import { bouncer, focusOn } from "./screens.js";
import { earlierWork } from "./work.js";

/**
 * @import { Board, GameModule, Stage } from "../lib/game.js"
 * @import { Command, Room, Table } from "../lib/protocol.js"
 *
 * @typedef {object} Source A Connection, or anything like one.
 * @property {() => number} now
 * @property {Partial<Room>} [room] Says who I am, whether I am host, and who else is there.
 * @property {number} [roundTrip]
 * @property {(command: Command) => Promise<void>} [send]
 *
 * @typedef {object} Options
 * @property {AbortSignal} signal
 * @property {() => Table | undefined} table What to show. While there is none, the last one stays.
 * @property {() => boolean} [jump] Whether to show it without animating.
 * @property {boolean} [compact] Makes it a silent tile that can only be looked at.
 * @property {HTMLElement} [scoreboard] Stands in for the players' scores.
 * @property {Stage["start"]} [start]
 * @property {(table: Table) => string | undefined} [replay] The path of a finished table's replay, to link its best moment to.
 */

const ignore = () => {};

/** Fills the box that its element is put in, which must have a size of its own. */
export class TableView {
  /** For the page's buttons under the result. */
  actions = h("div", { class: "result-actions" });
  /** For the page's own news of a result, such as a change of rating. */
  news = h("div", { class: "result-news" });
  /** For the page's buttons on the cover of a paused table. */
  pauseActions = h("div", { class: "row" });
  /** For anything else that the page keeps beside the board. */
  extras = h("div", { class: "table-extras" });
  /** @type {HTMLElement} */
  element;

  #root = h("div", { class: "board covered" });
  #cover = h("div", { class: "cover" });
  #headline = h("h2");
  #detail = h("p");
  #race = h("div", { class: "result-race" });
  #result = h(
    "div",
    { class: "result", hidden: true },
    this.#headline,
    this.#detail,
    this.news,
    this.#race,
    this.actions,
  );
  #source;
  #options;
  /** @type {Table | undefined} */
  #latest;
  /** @type {Table | undefined} What the scores and the result say, which is older while the board animates. */
  #scored;
  /** @type {GameModule | undefined} */
  #game;

  /**
   * @param {Source} source
   * @param {Options} options
   */
  constructor(source, options) {
    const { signal, compact } = options;
    this.#source = source;
    this.#options = options;
    const note = h("p", { class: "table-note" });
    const stage = h("div", { class: "stage", inert: compact }, this.#root, this.#cover);
    const layout = h("div", { class: "table-layout" }, note, stage, this.#result, this.extras);
    this.element = h("div", { class: compact ? "table compact" : "table" }, layout);

    watch(
      signal,
      () => this.#table,
      (shown) => {
        if (!shown) return;
        const { table, game, phase, declared = [], unscored } = shown;
        Object.assign(this.element.dataset, { table, game, phase });
        this.element.classList.toggle("unscored", Boolean(unscored));
        const chosen = declared.map((option) => knownText(`ui.table.chosen.${option}`) ?? option);
        note.textContent = chosen.length ? t("ui.table.declared", { choices: listed(chosen) }) : "";
      },
    );
    scenes(
      signal,
      () => this.#table && { table: this.#table.table, game: this.#table.game },
      (dealt, signal) => dealt && this.#mount(dealt, signal),
    );
    layout.prepend(
      options.scoreboard ??
        scoreboard(signal, () => ({
          table: this.#scored ?? this.#table,
          seat: this.#seat,
          members: source.room?.members,
        })),
    );
    if (!compact) this.extras.append(earlierWork(source, signal, () => this.#table?.table));
  }

  get #table() {
    this.#latest = this.#options.table() ?? this.#latest;
    return this.#latest;
  }

  get #seat() {
    return this.#options.compact ? -1 : (this.#table?.players.indexOf(this.#source.room?.you ?? "") ?? -1);
  }

  /**
   * @param {{table: string, game: string}} dealt
   * @param {AbortSignal} signal
   */
  async #mount(dealt, signal) {
    // A fresh root, so that nothing that the last game did to its own outlives it.
    const root = h("div", { class: "board", role: "group", "aria-label": t("ui.table.board") });
    this.#root.replaceWith(root);
    this.#root = root;
    this.#scored = undefined;
    this.#result.hidden = true;
    this.element.classList.remove("finished");
    this.#showCover(bouncer());
    try {
      const module = await loadGame(dealt.game);
      if (signal.aborted) return;
      this.#game = module;
      this.#coverPauses(signal);
      const board = module.mount(root, this.#stage(dealt, signal));
      signal.addEventListener("abort", () => board.destroy?.());
      this.#feed(board, signal);
      if (this.#seat >= 0 && this.#table?.phase === "playing" && !root.contains(document.activeElement))
        focusOn(root);
    } catch (error) {
      if (!signal.aborted) this.#showCover(h("p", { role: "alert" }, explain(error)));
    }
  }

  /**
   * @param {{table: string, game: string}} dealt
   * @param {AbortSignal} signal
   * @returns {Stage}
   */
  #stage({ table, game }, signal) {
    const source = this.#source;
    const { start, compact = false } = this.#options;
    const refuse = () => Promise.reject(new Refusal("not_seated", t("ui.table.onlyWatching")));
    return {
      move: (move) => source.send?.({ type: "move", table, move }) ?? refuse(),
      now: () => source.now(),
      roundTrip: () => source.roundTrip ?? 0,
      work: workAt(compact ? undefined : source.room, { game, table }),
      start,
      compact,
      signal,
      ...(compact ? { announce: ignore, notify: ignore, sound: ignore } : { announce, notify, sound }),
    };
  }

  /** @param {AbortSignal} signal */
  #coverPauses(signal) {
    const title = h(
      "h2",
      {},
      liveText(signal, () => whyPaused(this.#table, this.#source.room)),
    );
    watch(
      signal,
      // A pause withholds finished boards too.
      () =>
        this.#table?.view === undefined && [this.#table?.phase, this.#source.room?.phase].includes("paused"),
      (paused) => this.#showCover(...(paused ? [icon("pause"), title, this.pauseActions] : [])),
    );
  }

  /**
   * Gives the board each view, and the scores each table whose outcome the board has shown.
   * @param {Board} board
   * @param {AbortSignal} signal
   */
  #feed(board, signal) {
    /** @type {Table | undefined} */
    let before;
    let [fed, scored] = [0, 0];
    const isHost = () => !this.#options.compact && Boolean(this.#source.room?.host);
    watch(
      signal,
      () => ({ table: /** @type {Table} */ (this.#table), host: isHost() }),
      ({ table, host }) => {
        const { view, names, scores, phase } = table;
        const jump = !before || Boolean(this.#options.jump?.());
        const frame = {
          view,
          private: table.private,
          over: phase === "over",
          names,
          scores,
          seat: this.#seat,
          host,
        };
        const animation =
          view !== undefined && board.update({ ...frame, jump: jump || before?.view === undefined });
        const turn = ++fed;
        const score = () => {
          if (signal.aborted || turn < scored) return;
          scored = turn;
          this.#score(table, !jump);
        };
        before = table;
        if (animation && !jump) animation.then(score);
        else score();
        changed();
      },
    );
  }

  /**
   * @param {Table} table
   * @param {boolean} live Whether it has just happened.
   */
  #score(table, live) {
    const newPhase = table.phase !== this.#scored?.phase;
    this.#scored = table;
    const outcome = table.result && describeResult(table, table.result, this.#seat);
    this.#result.hidden = !outcome;
    this.element.classList.toggle("finished", Boolean(outcome));
    this.element.classList.toggle("lost", Boolean(outcome?.lost));
    this.#headline.textContent = outcome?.headline ?? "";
    this.#detail.textContent = outcome?.detail ?? "";
    if (newPhase && !this.#options.compact) fill(this.#race, outcome && this.#describeRace(table));
    changed();
    if (!live || !newPhase || this.#options.compact) return;
    const paused = table.phase === "paused";
    // A headline has no stop, so it is a line of its own.
    if (outcome) for (const line of [outcome.headline, outcome.detail]) announce(line);
    else
      announce(
        paused
          ? t("ui.table.pausedSpoken", { reason: whyPaused(table, this.#source.room) })
          : t("ui.table.resumed"),
      );
    // The heading takes the focus, not a button, so that a last hurried key starts nothing.
    if (this.#seat >= 0) focusOn(outcome ? this.#headline : paused ? this.#cover : this.#root);
    if (!outcome?.won) return;
    sound("win");
    confetti(this.element);
  }

  /** @param {Table} table A finished one. */
  #describeRace(table) {
    if (table.unscored) return [];
    const points = table.view === undefined ? undefined : this.#game?.pointTimes?.(table.view);
    const [moment, replay] = [bestMoment(table, this.#seat, points), this.#options.replay?.(table)];
    const link =
      moment && replay && h("a", { href: `${replay}?at=${moment.millis}` }, icon("play"), moment.text);
    return [raceChart(table, this.#seat), link];
  }

  /** @param {...Node} content Without any, the board is uncovered. */
  #showCover(...content) {
    fill(this.#cover, ...content);
    this.#cover.hidden = !content.length;
    this.#root.classList.toggle("covered", content.length > 0);
  }
}

/**
 * @param {Table} [table]
 * @param {Partial<Room>} [room]
 */
function whyPaused(table, { waiting, members = [] } = {}) {
  const readers = members.filter(({ id, reading }) => waiting && reading && table?.players.includes(id));
  const count = readers.length;
  if (!count) return t("ui.table.paused");
  return t(count > 3 ? "ui.table.manyReading" : "ui.table.reading", {
    count,
    names: listed(readers.map(({ name }) => name)),
  });
}
