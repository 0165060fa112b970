import { h } from "../../lib/dom.js";
import { duration } from "../../lib/text.js";
import { every, roomOf } from "../visit.js";
import { inPlay } from "../words.js";

const NEARLY_OVER_MILLIS = 30_000;

/**
 * @param {import("../visit.js").Visit} visit
 * @returns {HTMLElement} What is left of the round. Hidden between rounds.
 */
export function roundClock(visit) {
  const element = h("span", { class: "round-clock", role: "timer", "aria-label": "Time left" });
  function update() {
    const room = roomOf(visit);
    const left = (room.deadline ?? 0) - visit.link.now();
    element.hidden = !inPlay(room);
    element.classList.toggle("late", left < NEARLY_OVER_MILLIS);
    if (element.textContent !== duration(left)) element.textContent = duration(left);
  }
  every(250, update, visit.signal);
  visit.link.on("room", update, visit.signal);
  update();
  return element;
}
