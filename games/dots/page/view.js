// The Dots board: the field, with the seconds and the clicks above it.

import { h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { explain } from "../../lib/refusal.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { aimAt, aimByKey } from "./aim.js";
import { createField } from "./field.js";

export { rules } from "./rules.js";

/**
 * @typedef {{number: number, x: number, y: number, since: number, winner?: number}} Dot
 * @typedef {{dot: Dot, previous?: Dot, radius: number, startedAt: number, endsAt: number, clicks: number[]}} View
 * @typedef {{clicks: number, pending?: number[], lost?: {dot: number, to: number, by: number}}} Private
 * @typedef {import("../../lib/game.js").Frame<View, Private>} Frame
 */

/** @type {import("../../lib/game.js").GameModule["mount"]} */
export function mount(root, stage) {
  /** @type {((frame: Frame) => void) | undefined} */
  let update;
  return {
    update(frame) {
      if (update) update(frame);
      else update = createBoard(root, stage, frame);
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/game.js").Stage} stage
 * @param {Frame} shown The first frame, and then the latest.
 * @returns {(frame: Frame) => void}
 */
function createBoard(root, stage, shown) {
  const { signal } = stage;
  const playing = () => shown.seat >= 0 && !shown.over;
  const seconds = () => t("games.dots.seconds", { count: secondsOf(shown) });
  const clicks = () => t("games.dots.clicks", { count: clicksOf(shown) });
  const caught = () => t("games.dots.caught", { count: shown.scores[shown.seat] ?? sum(shown.scores) });
  // Within a sentence, the two counts may need another grammatical case.
  const effort = () =>
    t("games.dots.effort", {
      clicks: t("games.dots.effort.clicks", { count: clicksOf(shown) }),
      seconds: t("games.dots.effort.seconds", { count: secondsOf(shown) }),
    });

  const message = h("p", { class: "dots-news" });
  const field = createField(
    signal,
    () => shown,
    (point) => click(aimAt(shown.view, point, stage.now())),
  );
  const summary = h(
    "p",
    { class: "dots-summary" },
    h("b", {}, liveText(signal, caught)),
    " ",
    liveText(signal, effort),
  );
  const board = h(
    "div",
    { class: "dots" },
    h("b", { class: "dots-seconds", role: "timer" }, liveText(signal, seconds)),
    message,
    h("b", { class: "dots-clicks" }, liveText(signal, clicks)),
    field.element,
    summary,
  );
  watch(signal, playing, (on) => board.classList.toggle("playing", on));
  watch(
    signal,
    () => shown.over && !stage.compact,
    (over) => summary.toggleAttribute("hidden", !over),
  );
  root.append(board);
  addEventListener("keydown", onKey, { signal });

  /** @param {import("./aim.js").Click | undefined} move */
  function click(move) {
    if (!move || !playing()) return;
    field.ripple(move);
    stage.move(move).catch((error) => stage.notify(explain(error)));
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const move = playing() && aimByKey(shown.view, event, stage.now());
    if (!move) return;
    event.preventDefault();
    field.labelKeys();
    click(move);
  }

  /** @param {Frame} frame */
  function report({ scores, seat, names, private: mine }) {
    if (scores[seat] > shown.scores[seat]) {
      message.textContent = t("games.dots.hit");
      stage.sound("good");
    } else if (mine?.lost && mine.lost.dot !== shown.private?.lost?.dot) {
      message.textContent = t("games.dots.tooLate", { name: names[mine.lost.to], millis: mine.lost.by });
    } else {
      return;
    }
    stage.announce(message.textContent);
    message.animate({ opacity: [1, 1, 1, 0] }, 1500);
  }

  return (frame) => {
    if (!frame.jump) report(frame);
    shown = frame;
  };
}

/**
 * The seconds left or, at the end, played. A view comes with every jump, so the clock needs no timer.
 * @param {Frame} frame
 */
function secondsOf({ view, over }) {
  return over
    ? Math.round((view.endsAt - view.startedAt) / 1000)
    : Math.ceil((view.endsAt - view.dot.since) / 1000);
}

/** @param {Frame} frame */
function clicksOf({ view, private: mine }) {
  return mine?.clicks ?? sum(view.clicks);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
