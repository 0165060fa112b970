// Reactions: the buttons that send them, and the room's floating up the page.

import { h } from "../lib/dom.js";
import { reducedMotion } from "../lib/prefs.js";

/** @import { Connection } from "../net/connection.js" */

/** @type {Record<string, {emoji: string, label: string}>} */
const REACTIONS = {
  clap: { emoji: "👏", label: "Clap" },
  wow: { emoji: "😮", label: "Wow" },
  laugh: { emoji: "😄", label: "Laugh" },
  think: { emoji: "🤔", label: "Hmm" },
  fire: { emoji: "🔥", label: "On fire" },
  heart: { emoji: "❤️", label: "Love it" },
};
const MOST_AFLOAT = 24;

/**
 * @param {Connection} link
 * @returns {HTMLElement} Hidden while the host has reactions off.
 */
export function reactionBar(link) {
  const buttons = Object.entries(REACTIONS).map(([reaction, { emoji, label }]) => {
    // One that is refused for coming too fast isn't worth a message.
    const onclick = () => link.send({ type: "react", reaction }).catch(() => {});
    return h("button", { type: "button", class: "button plain", "aria-label": label, onclick }, emoji);
  });
  const element = h("div", { class: "reactions", role: "group", "aria-label": "React" }, buttons);
  const update = () => {
    element.hidden = !link.room?.reactions;
  };
  link.on("room", update);
  update();
  return element;
}

/**
 * @param {Connection} link
 * @returns {HTMLElement} A strip at the window's edge, up which everyone's reactions float.
 */
export function reactionStream(link) {
  const element = h("div", { class: "reaction-stream", "aria-hidden": "true" });
  link.on("reactions", (counts) => {
    for (const [name, count] of Object.entries(counts)) {
      const emoji = REACTIONS[name]?.emoji;
      if (!emoji || element.childElementCount >= MOST_AFLOAT) continue;
      const bubble = h(
        "span",
        { style: { right: `${Math.random() * 3}rem` } },
        emoji,
        count > 1 && h("b", {}, count),
      );
      element.append(bubble);
      const rise = reducedMotion() ? {} : { translate: ["0 0", "0 -35vh"] };
      bubble.animate({ ...rise, opacity: [1, 1, 0] }, { duration: 2200, easing: "ease-out" }).onfinish = () =>
        bubble.remove();
    }
  });
  return element;
}
