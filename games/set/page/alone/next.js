// The button that starts another game, and its key.

import { h, isDrawn } from "../../../lib/dom.js";
import { isKeyTaken } from "../../../lib/keys.js";
import { isSettling } from "../../../lib/presses.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../ui/buttons.js";

/**
 * Enter presses it once it shows, and Shift+Enter at any time.
 * @param {AbortSignal} signal
 * @param {string} label
 * @param {() => unknown} start
 */
export function nextButton(signal, label, start) {
  const key = h("kbd", { "aria-hidden": "true" }, t("games.set.solo.enter"));
  const next = button([label, key], start, "primary set-next");
  next.setAttribute("aria-keyshortcuts", "Enter");
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== "Enter" || event.repeat || isKeyTaken(event)) return;
    const onControl = event.target instanceof Element && event.target.matches("a, button");
    if (!event.shiftKey && (onControl || !isDrawn(next) || isSettling(next))) return;
    event.preventDefault();
    next.click();
  };
  document.addEventListener("keydown", onKey, { signal });
  return next;
}
