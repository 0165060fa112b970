import { h } from "../lib/dom.js";
import { reducedMotion } from "../lib/prefs.js";

const PIECES = 48;

/** @param {HTMLElement} over A positioned element, which is showered once. */
export function confetti(over) {
  if (reducedMotion()) return;
  const layer = h("div", { class: "confetti", "aria-hidden": "true" });
  over.append(layer);
  const falls = Array.from({ length: PIECES }, (_, index) => {
    const piece = h("i", {
      style: { left: `${Math.random() * 100}%`, background: `var(--seat-${index % 8})` },
    });
    layer.append(piece);
    const landing = `${(Math.random() - 0.5) * 200}px ${layer.clientHeight + 40}px`;
    return piece.animate(
      { translate: ["0 0", landing], rotate: ["0turn", `${Math.random() * 4 - 2}turn`] },
      { duration: 1400 + Math.random() * 1200, delay: Math.random() * 500, easing: "ease-in", fill: "both" },
    ).finished;
  });
  Promise.allSettled(falls).then(() => layer.remove());
}
