// Passing messages, for the eye and for screen readers.

import { h } from "../lib/dom.js";

const SHOWN_MILLIS = 4000;
const LINES_KEPT = 5;

const spoken = h("div", { class: "visually-hidden announcements", "aria-live": "polite" });
document.body.append(spoken);
/** @type {HTMLElement[]} */
let toasts = [];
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
  clearToasts();
  // Only a dialog's own content shows above it. The page has a copy, in case the dialog closes first.
  const homes = [document.body, ...[...document.querySelectorAll("dialog[open]")].slice(-1)];
  toasts = homes.map((home) => home.appendChild(h("div", { class: "toast", "aria-hidden": "true" }, text)));
  timer = setTimeout(clearToasts, SHOWN_MILLIS);
}

function clearToasts() {
  clearTimeout(timer);
  for (const toast of toasts) toast.remove();
}
