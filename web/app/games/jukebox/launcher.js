// Buttons that start a game from one of Jukebox's own pages.

import { fill, h } from "../../lib/dom.js";

/**
 * A click handler that goes to a new room, or says why not. It ignores clicks while it waits.
 * @param {HTMLElement} alert
 * @param {() => Promise<unknown>} launch
 */
export function launching(alert, launch) {
  let waiting = false;
  return async () => {
    if (waiting) return;
    waiting = true;
    fill(alert);
    try {
      await launch();
    } catch (refusal) {
      fill(alert, /** @type {Error} */ (refusal).message);
      alert.scrollIntoView({ block: "nearest" });
    }
    waiting = false;
  };
}

export const alertLine = () => h("p", { class: "jukebox-alert", role: "alert" });
