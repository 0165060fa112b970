// The level map: a record for each level, which turns gold once it is solved.

import { fill, h } from "../../../lib/dom.js";
import { inviteFriends, playAlone } from "../../../lib/launch.js";
import { alertLine, launching } from "../launcher.js";
import { levels, progress } from "../progress.js";

/** @import {Level} from "../progress.js" */

const badges = { new: "", next: "Play next", solved: "✓ Solved", flawless: "★ Flawless" };

/** @param {HTMLElement} main */
export function show(main) {
  const alert = alertLine();
  const summary = h("p");
  const map = h("ol", { class: "jukebox-map" });
  const editor = h("a", { class: "button", href: "/games/jukebox/editor" }, "Build your own");
  const heading = h("header", {}, h("div", {}, h("h1", {}, "Jukebox levels"), summary), editor);
  fill(main, h("div", { class: "jukebox-page" }, heading, alert, map));
  levels().then(
    (all) => {
      const done = progress();
      const unsolved = all.filter((level) => !done[level.value]);
      fill(
        summary,
        h("b", {}, `${all.length - unsolved.length} of ${all.length} solved.`),
        " Win without a wrong ball for a star.",
      );
      fill(
        map,
        all.map((level) =>
          record(level, done[level.value] ?? (level === unsolved[0] ? "next" : "new"), alert),
        ),
      );
    },
    () => fill(alert, "The levels couldn’t be loaded. Check your connection, then reload."),
  );
}

/**
 * @param {Level} level
 * @param {keyof typeof badges} state
 * @param {HTMLElement} alert
 */
function record({ value, label, help }, state, alert) {
  /** @type {(text: string, launch: typeof playAlone, primary: boolean) => HTMLElement} */
  const button = (text, launch, primary) =>
    h(
      "button",
      {
        type: "button",
        class: `button small${primary ? " primary" : ""}`,
        "aria-label": `${text}: level ${value}`,
        onclick: launching(alert, () => launch("jukebox", { level: value })),
      },
      text,
    );
  return h(
    "li",
    { "data-state": state },
    h("span", { class: "jukebox-record", "aria-hidden": "true" }, h("b", {}, value)),
    h("h2", {}, label.replace(/^\d+\. /, ""), " ", badges[state] && h("small", {}, badges[state])),
    h("p", {}, help),
    h("div", {}, button("Play", playAlone, state === "next"), button("With friends", inviteFriends, false)),
  );
}
