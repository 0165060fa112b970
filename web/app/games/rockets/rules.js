import { h } from "../../lib/dom.js";
import { art } from "./art.js";

/** @param {Record<string, any>} options */
export function rules({ edges, seconds = 60 }) {
  return h(
    "div",
    { class: "rockets-rules" },
    art(),
    h(
      "ul",
      {},
      h(
        "li",
        {},
        "Hold the arrow keys, WASD or the pad to push your ship. It drifts, so push the other way to brake.",
      ),
      h("li", {}, "Touch a pellet to score. If two ships touch it at once, the nearer gets it."),
      h(
        "li",
        {},
        edges === "wrap"
          ? "Ships bump each other, and leave by one side to return by the other."
          : "Ships bump each other, and bounce off the walls.",
      ),
      h(
        "li",
        {},
        `The most pellets after ${seconds} seconds wins. Of equal scores, the one reached first ranks higher.`,
      ),
    ),
  );
}
