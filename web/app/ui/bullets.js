import { h } from "../lib/dom.js";

/**
 * A list of rules, set the same way in every game.
 * @param {import("../lib/dom.js").Child[]} lines
 * @returns {HTMLUListElement}
 */
export function bullets(lines) {
  return h(
    "ul",
    { class: "bullets" },
    lines.map((line) => h("li", {}, line)),
  );
}
