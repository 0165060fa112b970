import { h } from "../../lib/dom.js";
import { every } from "../../lib/live.js";
import { duration } from "../../lib/text.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { inPlay, isHomework } from "../competition.js";

const NEARLY_OVER_MILLIS = 30_000;

/** @param {import("../../lib/protocol.js").Room} room */
const hasClock = (room) => Boolean(room.deadline) || (!isHomework(room) && inPlay(room));

/**
 * @param {import("../competition.js").Competition} competition
 * @returns {HTMLElement} What is left of the round. Hidden between rounds.
 */
export function roundClock({ connection, room, signal }) {
  const text = new Text();
  const element = h(
    "span",
    { class: "round-clock", role: "timer", "aria-label": t("classroom.timeLeft") },
    text,
  );
  function draw() {
    const left = (room().deadline ?? 0) - connection.now();
    element.hidden = !hasClock(room());
    element.classList.toggle("late", left < NEARLY_OVER_MILLIS);
    if (text.data !== duration(left)) text.data = duration(left);
  }
  // It ticks by itself, since `changed` would have the whole page look again four times a second.
  every(signal, 250, draw);
  watch(signal, () => [room().phase, room().deadline], draw);
  return element;
}
