import { svg } from "../lib/dom.js";

// Strokes on a 24 × 24 grid.
const PATHS = {
  again: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  back: "M6 5v14M19 6v12l-9-6z",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2M2 13v3M22 13v3",
  calendar: "M4 6h16v14H4zM8 3v5M16 3v5M9 14l2 2 4-4",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  forward: "M18 5v14M5 6v12l9-6z",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  help: "M8 8.5c0-5.5 8.5-5.5 8 0-.3 3-4 3-4 6.5M12 19.5v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  pause: "M8 5v14M16 5v14",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0M16 4.5c3 1 3 5 0 6M19 15c2 1 3 3 3 5",
  play: "M7 4v16l13-8z",
  plus: "M12 5v14M5 12h14",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  stopwatch: "M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M9.5 2.5h5M12 13.5l3-3",
  up: "M12 19V5M6 11l6-6 6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * @param {IconName} name
 * @param {string} [label] What it means, if no text beside it says so.
 * @returns {SVGSVGElement}
 */
export function icon(name, label) {
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", ...meaning }, svg("path", { d: PATHS[name] }));
}
