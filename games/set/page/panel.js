// What stands beside the cards: the latest message, the counts and the buttons.

import { fill, h, setAttributes } from "../../lib/dom.js";
import { onResize } from "../../lib/live.js";
import { settle, startMoment } from "../../lib/presses.js";
import { explain } from "../../lib/refusal.js";
import { duration } from "../../lib/text.js";
import { watch } from "../../lib/watch.js";
import { richText, t } from "../../lib/words.js";
import { notify } from "../../ui/announce.js";
import { face } from "./card.js";
import { CALL, HINT, labelOf } from "./keys.js";
import { look } from "./look.js";
import { modeOf } from "./modes.js";

/** @import { Board } from "./board.js" */
/** @import { Grid } from "./grid.js" */

/**
 * A message's height is fixed, so that the cards never move, and a long one is made smaller until it fits.
 * @param {HTMLElement} message
 */
function shrinkToFit(message) {
  for (const size of ["", "small", "smaller"]) {
    message.dataset.size = size;
    if (message.scrollHeight <= message.clientHeight + 1) return;
  }
}

/**
 * @param {Board} board
 * @param {Grid} grid
 */
export function createPanel(board, grid) {
  const { signal } = board.stage;
  const view = () => board.frame.view;
  const call = moveButton(board, t("games.set.noSet"), CALL, { noSet: true }, () => ({
    offered: modeOf(view()).canLackSet && (view().noSet === "swap" || view().noSet === "add"),
    // With the deck empty there is a set, or the game would be over.
    useful: view().deck > 0,
  }));
  const hint = moveButton(board, t("games.set.hint"), HINT, { hint: true }, () => ({
    offered: Boolean(view().hints),
    useful: true,
  }));

  const message = h("p", { class: "set-news" });
  watch(
    signal,
    () => [board.message.text(), board.message.tone],
    ([text, tone]) => {
      message.textContent = text;
      message.dataset.tone = tone;
      shrinkToFit(message);
    },
  );
  onResize(signal, message, () => shrinkToFit(message));

  const count = h("p", { class: "set-count" });
  watch(
    signal,
    () => ({ count: view().deck, found: view().found?.length ?? 0, goal: modeOf(view()).goal }),
    (counts) => fill(count, richText(counts.goal ? "games.set.count.found" : "games.set.count.deck", counts)),
  );

  const clock = h("p", { class: "set-count", role: "timer" });
  watch(
    signal,
    () => !board.frame.over && clockOf(board),
    (shown) => fill(clock, shown && richText(`games.set.clock.${shown.kind}`, shown)),
  );

  const buttons = h("div", { class: "set-commands" }, hint.element, call.element);
  return {
    elements: [message, h("div", { class: "set-bar" }, count, clock, settingsButton(signal, grid), buttons)],
    call: call.press,
    hint: hint.press,
  };
}

/**
 * @param {Board} board
 * @param {string} label
 * @param {number} key Its place in the list of keys.
 * @param {object} move It is about the cards that are showing.
 * @param {() => {offered: boolean, useful: boolean}} state
 */
function moveButton(board, label, key, move, state) {
  const { signal } = board.stage;
  const keyLabel = h("kbd", { "aria-hidden": "true" });
  const element = h("button", { type: "button", class: "button small", onclick: press }, label, keyLabel);
  watch(
    signal,
    () => labelOf(modeOf(board.frame.view).depth, key),
    (printed) => {
      keyLabel.textContent = printed;
      keyLabel.hidden = !printed;
      setAttributes(element, { "aria-keyshortcuts": printed || null });
    },
  );
  const hidden = () => !board.playing || !state().offered;
  const disabled = () => board.lockout > 0 || !state().useful;
  watch(
    signal,
    () => ({ hidden: hidden(), disabled: disabled() }),
    ({ hidden, disabled }) => {
      element.hidden = hidden;
      element.setAttribute("aria-disabled", String(disabled));
    },
  );

  /** @type {Animation | undefined} Runs for a moment after the cards change, while a press would be meant for the old ones. */
  let moment;
  const firstTurn = board.frame.view.turn;
  watch(
    signal,
    () => board.frame.view.turn,
    (turn) => {
      if (turn === firstTurn) return;
      moment = startMoment();
      settle(element, moment);
    },
  );

  function press() {
    if (hidden() || disabled() || (moment && moment.playState !== "finished")) return;
    board.send({ ...move, turn: board.frame.view.turn });
  }
  return { element, press };
}

/**
 * @param {AbortSignal} signal
 * @param {Grid} grid
 */
function settingsButton(signal, grid) {
  const sample = h("span", { dir: "ltr" });
  watch(
    signal,
    () => look.chosen,
    () => sample.replaceChildren(...["0000", "0101", "0202"].map((card) => face(card, { upright: true }))),
  );
  const title = t("games.set.settings.title");
  const onclick = () => openSettings(grid).catch((error) => notify(explain(error)));
  return h("button", { type: "button", class: "set-look", "aria-label": title, title, onclick }, sample);
}

/**
 * Fetched when asked for, to keep a first game light. A second tap meanwhile opens no second dialog.
 * @param {Grid} grid
 */
async function openSettings(grid) {
  const settings = await import("./settings.js");
  if (!document.querySelector("dialog[open]")) settings.openSettings(grid);
}

/**
 * The time most worth showing. Each is nudged so that a countdown rounds up, and a stopwatch down.
 * @param {Board} board
 */
function clockOf({ frame: { view }, stage, lockout }) {
  if (lockout) return { kind: "locked", time: duration(lockout + 499) };
  if (view.endsAt) return { kind: "left", time: duration(view.endsAt - stage.now() + 499) };
  const looking = stage.now() - view.since - 499;
  if (!modeOf(view).goal) return { kind: "looking", time: duration(looking) };
  return {
    kind: "total",
    time: duration((view.found ?? []).reduce((sum, set) => sum + set.millis, looking)),
  };
}
