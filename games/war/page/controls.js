// Whether a player may play, and the button that flips.
import { h } from "../../lib/dom.js";
import { isKeyTaken } from "../../lib/keys.js";
import { watch } from "../../lib/watch.js";
import { describeWait } from "./describe.js";

/** @type {(frame: import("./types.js").Frame) => boolean} */
export const mayPlay = ({ view, seat, over }) =>
  !over && seat >= 0 && view.counts[seat] > 0 && !view.ready[seat];

/**
 * Space presses it from anywhere. It is never `disabled`, because that would drop the keyboard's focus every round.
 * @param {import("./board.js").Board} board
 */
export function flipButton(board) {
  const { signal } = board.stage;
  const button = h("button", {
    type: "button",
    class: "button primary war-flip",
    "data-rapid": true,
    onclick: () => board.play(),
  });
  watch(
    signal,
    () => ({ label: describeWait(board.frame), over: board.frame.over, enabled: mayPlay(board.frame) }),
    ({ label, over, enabled }) => {
      button.textContent = label;
      button.style.visibility = over ? "hidden" : "";
      button.setAttribute("aria-disabled", String(!enabled));
    },
  );

  /** @param {KeyboardEvent} event */
  function flipOnSpace(event) {
    const onControl = event.target instanceof Element && event.target.closest("a, button, summary");
    if (event.code !== "Space" || onControl || isKeyTaken(event) || board.frame.over) return;
    event.preventDefault();
    board.play();
  }
  addEventListener("keydown", flipOnSpace, { signal });
  return button;
}
