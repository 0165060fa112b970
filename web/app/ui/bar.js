import { fill } from "../lib/dom.js";

/**
 * Puts a page's own things in the bar at the top, until the page is left.
 * @param {...import("../lib/dom.js").Child} tools
 */
export function setTools(...tools) {
  const slot = document.querySelector(".bar-tools");
  if (slot) fill(slot, ...tools);
}
