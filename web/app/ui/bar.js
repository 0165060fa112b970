import { fill } from "../lib/dom.js";

/**
 * Puts a page's own things in the bar at the top, until the page is left.
 * @param {...import("../lib/dom.js").Child} tools
 */
export function setTools(...tools) {
  const slot = document.querySelector(".bar-tools");
  if (!slot) return;
  fill(slot, ...tools);
  slot.closest(".bar")?.classList.toggle("busy", Boolean(slot.querySelector(".status, .bar-title")));
}

/**
 * Stops the logo from leading to the home page.
 * @param {AbortSignal} signal Until when.
 */
export function closeWayHome(signal) {
  const brand = document.querySelector(".brand");
  brand?.setAttribute("inert", "");
  signal.addEventListener("abort", () => brand?.removeAttribute("inert"));
}
