// The controls of the rings mode: choose one of my buggles, then forward(n) or left().

import { h } from "../../lib/dom.js";
import { isKeyTaken } from "../../lib/keys.js";
import { liveText } from "../../lib/live.js";
import { sentences } from "../../lib/text.js";
import { changed, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { colourName, poseArgs } from "./messages.js";
import { PAINTS } from "./paints.js";

/** @import { RingsFrame, RingsView, Walker } from "./types.js" */

const SIDE = 6;

/** @param {Walker} buggle */
const toCorner = ({ steps, turns }) => (turns + 1) * SIDE - steps;

/**
 * @param {RingsFrame} frame
 * @returns My buggles that have some way to go.
 */
const mineIn = ({ view, seat, over }) =>
  over ? [] : view.buggles.filter((buggle) => buggle.seat === seat && buggle.steps < 4 * SIDE);

/**
 * @param {AbortSignal} signal
 * @param {import("../../lib/game.js").Stage} stage
 * @param {() => RingsFrame} frame
 */
export function ringControls(signal, stage, frame) {
  /** @type {string | undefined} */
  let picked;
  const mine = () => mineIn(frame());
  const chosen = () => mine().find(({ colour }) => colour === picked) ?? mine().at(0);

  /** @param {string | undefined} colour */
  function choose(colour) {
    picked = colour;
    changed();
  }
  // The choice stays put when an absent player's buggles become mine.
  watch(signal, () => chosen()?.colour, choose);

  /** @param {{forward: number} | {left: true}} move */
  function send(move) {
    const buggle = chosen()?.colour;
    if (!buggle) return;
    stage.sound("tap");
    stage.move({ buggle, ...move }).catch((refusal) => stage.notify(refusal.message));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const buggle = chosen();
    if (!buggle || event.repeat || isKeyTaken(event)) return;
    const digit = /^(?:Digit|Numpad)([1-6])$/.exec(event.code);
    if (digit) send({ forward: Number(digit[1]) });
    else if (event.key === "ArrowUp") send({ forward: 1 });
    else if (event.key === "ArrowLeft") send({ left: true });
    else if (event.key === "ArrowDown") choose(mine()[mine().indexOf(buggle) + 1]?.colour);
    else return;
    event.preventDefault();
  }
  addEventListener("keydown", press, { signal });

  const choices = frame().view.buggles.map(({ colour }) => {
    const style = { background: PAINTS[colour[0]].fill };
    return h(
      "button",
      { class: "buggles-key move", value: colour, style, onclick: () => choose(colour) },
      colourName(colour),
    );
  });
  const forwards = Array.from({ length: SIDE }, (_, i) =>
    h(
      "button",
      { class: "buggles-key", "aria-label": `forward(${i + 1})`, onclick: () => send({ forward: i + 1 }) },
      i + 1,
    ),
  );
  const left = h("button", { class: "buggles-key", onclick: () => send({ left: true }) }, "left()");
  watch(
    signal,
    () => ({ buggle: chosen(), own: mine() }),
    ({ buggle, own }) => {
      for (const choice of choices) {
        choice.hidden = !own.some(({ colour }) => colour === choice.value);
        choice.setAttribute("aria-pressed", String(choice.value === buggle?.colour));
      }
      // aria-disabled, because a disabled button would drop the keyboard's focus.
      const ahead = buggle ? toCorner(buggle) : -1;
      for (const [i, forward] of forwards.entries())
        forward.setAttribute("aria-disabled", String(i >= ahead));
      left.setAttribute("aria-disabled", String(ahead !== 0));
    },
  );

  const element = h(
    "div",
    {
      class: "buggles-keypad buggles-ring-controls",
      role: "group",
      "aria-label": t("games.buggles.rings.controls"),
    },
    h("div", {}, choices),
    h(
      "div",
      { dir: "ltr", translate: "no" },
      h("code", { "aria-hidden": "true" }, "forward"),
      forwards,
      left,
    ),
    h("small", {}, t("games.buggles.rings.keys")),
    h(
      "p",
      { class: "visually-hidden", role: "status" },
      liveText(signal, () => describePlace(chosen(), frame().view)),
    ),
  );
  watch(
    signal,
    () => frame().over,
    (hidden) => Object.assign(element, { hidden }),
  );
  return { element, chosen };
}

/**
 * @param {Walker | undefined} buggle
 * @param {RingsView} view
 */
function describePlace(buggle, { crossings }) {
  if (!buggle) return t("games.buggles.rings.finished");
  const args = { ...poseArgs(buggle), colour: colourName(buggle.colour), count: toCorner(buggle) };
  const waits = crossings
    .filter(({ over, state }) => over === buggle.colour && state === "open")
    .map(({ x, y, under }) => t("games.buggles.rings.wait", { x, y, colour: colourName(under) }));
  return sentences(t("games.buggles.rings.place", args), ...waits);
}
