import { h } from "../lib/dom.js";
import { loadArt } from "../lib/load.js";

/** @type {Record<string, string>} */
const COLOURS = {
  set: "sun",
  war: "tomato",
  jukebox: "mint",
  buggles: "lilac",
  dots: "sky",
  rockets: "tomato",
};

/**
 * @param {string} game
 * @returns {HTMLElement} The game's picture on its colour. The picture arrives when it has loaded.
 */
export function gameArt(game) {
  const style = { "--tint": `var(--${COLOURS[game] ?? "sun"})` };
  const element = h("div", { class: "art", style, "aria-hidden": "true" });
  loadArt(game).then(({ art }) => element.append(art()), reportError);
  return element;
}
