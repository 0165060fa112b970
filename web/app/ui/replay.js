// Plays a finished table back, in its game's own view.

import { fill, h } from "../lib/dom.js";
import { loadStyle } from "../lib/load.js";
import { duration } from "../lib/text.js";
import { changed, watch } from "../lib/watch.js";
import { loadWords, t } from "../lib/words.js";
import { api } from "../net/api.js";
import { button, iconButton } from "./buttons.js";
import { icon } from "./icons.js";
import { TableView } from "./table.js";

/** @import { Table } from "../lib/protocol.js" */

const SPEEDS = [1, 2, 4];
// Nobody wants to watch somebody think.
const LONGEST_GAP_MILLIS = 2500;

/**
 * @param {{key: string, table: string, token?: string, at?: number, member?: string, signal: AbortSignal}} which
 *   The room's code or watch id, and the table. It starts just before `at` milliseconds after the deal. The signal stops it.
 *   A host is shown the work of only that `member`, if there is one.
 * @returns {Promise<{element: HTMLElement, game: string}>} The element fills a box that has a height.
 */
export async function replayViewer({ key, table, token, at = 0, member, signal }) {
  const [{ frames }] = await Promise.all([
    api(`/rooms/${key}/tables/${table}/replay`, { token, signal }),
    loadStyle(new URL("../styles/replay.css", import.meta.url)),
    loadWords("replay"),
  ]);
  const playback = new Playback(member ? frames.map(withWorkOf(member)) : frames);
  const view = new TableView(playback, { signal, table: () => playback.frame, jump: () => playback.jumped });
  signal.addEventListener("abort", () => playback.pause());
  // A pupil's work is read and not watched, so it waits at the moment that was asked for, or else at the end.
  if (playback.frame.private)
    playback.seek(playback.frames.findLastIndex(({ now }) => !at || now - frames[0].now <= at));
  else {
    playback.seek(playback.frames.findLastIndex(({ now }) => now - frames[0].now < at));
    if (!signal.aborted) playback.play();
  }
  const element = h("div", { class: "replay" }, view.element, controls(playback, signal));
  return { element, game: playback.frame.game };
}

/** @type {(member: string) => (frame: Table) => Table} */
const withWorkOf = (member) => (frame) => {
  if (!frame.private) return frame;
  const work = frame.players.map((player, seat) => (player === member ? frame.private.work[seat] : null));
  return { ...frame, private: { work } };
};

/** A position among the frames, which moves on by itself while it plays. */
class Playback {
  position = 0;
  playing = false;
  speed = 1;
  /** Whether the position was reached without animating. */
  jumped = false;
  #shownAt = 0;
  #timer = 0;

  /** @param {Table[]} frames At least one. */
  constructor(frames) {
    this.frames = frames;
  }

  get frame() {
    return /** @type {Table} */ (this.frames[this.position]);
  }

  /** The room's clock as it was. */
  now() {
    return this.frame.now + (this.playing ? (performance.now() - this.#shownAt) * this.speed : 0);
  }

  play() {
    this.playing = true;
    const atEnd = this.position === this.frames.length - 1;
    this.#go(atEnd ? 0 : this.position, atEnd);
  }

  pause() {
    this.playing = false;
    this.#go(this.position, false);
  }

  /**
   * Stops at a frame.
   * @param {number} position
   * @param {boolean} [jump] False animates the way there.
   */
  seek(position, jump = true) {
    this.playing = false;
    this.#go(Math.max(0, Math.min(position, this.frames.length - 1)), jump);
  }

  /**
   * @param {number} position
   * @param {boolean} jump
   */
  #go(position, jump) {
    clearTimeout(this.#timer);
    this.position = position;
    this.#shownAt = performance.now();
    const next = this.frames[position + 1];
    if (!next) this.playing = false;
    else if (this.playing) {
      const wait = Math.min(next.now - this.frame.now, LONGEST_GAP_MILLIS) / this.speed;
      this.#timer = setTimeout(() => this.#go(position + 1, false), wait);
    }
    this.jumped = jump;
    changed();
  }
}

/**
 * @param {Playback} playback
 * @param {AbortSignal} signal
 */
function controls(playback, signal) {
  const last = playback.frames.length - 1;
  const toggle = button("", () => (playback.playing ? playback.pause() : playback.play()), "primary");
  const time = h("span", { class: "replay-time" });
  const scrubber = h("input", { type: "range", min: 0, max: last, "aria-label": t("replay.position") });
  scrubber.addEventListener("input", () => playback.seek(scrubber.valueAsNumber));
  const speedButton = button("", nextSpeed, "plain");

  function nextSpeed() {
    playback.speed = SPEEDS[SPEEDS.indexOf(playback.speed) + 1] ?? 1;
    changed();
  }

  watch(
    signal,
    () => playback.playing,
    (playing) => {
      fill(toggle, icon(playing ? "pause" : "play"));
      toggle.setAttribute("aria-label", t(playing ? "replay.pause" : "replay.play"));
    },
  );
  watch(
    signal,
    () => playback.speed,
    (speed) => {
      speedButton.textContent = t("replay.speed", { speed });
      speedButton.setAttribute("aria-label", t("replay.speedLabel", { speed }));
    },
  );
  watch(
    signal,
    () => playback.position,
    (step) => {
      time.textContent = duration(playback.frame.now - (playback.frames[0]?.now ?? 0));
      scrubber.valueAsNumber = step;
      scrubber.setAttribute("aria-valuetext", t("replay.step", { step, last, time: time.textContent }));
    },
  );

  // Time runs from left to right on a player's controls, in any language.
  return h(
    "div",
    { class: "replay-controls", role: "group", "aria-label": t("replay.controls"), dir: "ltr" },
    iconButton("back", t("replay.back"), () => playback.seek(playback.position - 1)),
    toggle,
    iconButton("forward", t("replay.forward"), () => playback.seek(playback.position + 1, false)),
    scrubber,
    time,
    speedButton,
  );
}
