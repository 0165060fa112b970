// Passing messages, for the eye and for screen readers.

import { h } from "../lib/dom.js";

const SHOWN_MILLIS = 4000;
const LINES_KEPT = 5;

const spoken = h("div", { class: "visually-hidden announcements", "aria-live": "polite" });
const toast = h("div", { class: "toast", popover: "manual", "aria-hidden": "true" });
document.body.append(spoken, toast);
let timer = 0;

/** @param {string} text Read out by screen readers, and not shown. */
export function announce(text) {
  // All that is outside a modal dialog is inert, and so unheard.
  const home = document.querySelector("dialog[open]") ?? document.body;
  if (spoken.parentNode !== home) home.append(spoken);
  spoken.append(h("p", {}, text));
  if (spoken.childElementCount > LINES_KEPT) spoken.firstElementChild?.remove();
}

/** @param {string} text Shown for a few seconds, and read out. */
export function notify(text) {
  announce(text);
  toast.textContent = text;
  toast.togglePopover(false);
  toast.showPopover();
  clearTimeout(timer);
  timer = setTimeout(() => toast.hidePopover(), SHOWN_MILLIS);
}
