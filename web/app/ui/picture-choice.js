// Choosing a level by its picture.

import { h } from "../lib/dom.js";
import { loadStyle, loadStyled } from "../lib/load.js";
import { openDialog } from "./dialog.js";

/** @import { Game, Option, Options } from "../lib/protocol.js" */

/**
 * @param {Game} game
 * @param {Options} options
 * @returns {Promise<Element | undefined>} What the options set to be played, if the game can draw that.
 */
export async function levelPicture(game, options) {
  const file = game.options.find(({ pictures }) => pictures)?.pictures;
  return file ? (await loadStyled(game.id, file)).levelPicture(options) : undefined;
}

/**
 * @param {Game} game
 * @param {Option} option
 * @param {string | number} current
 * @returns {Promise<string | number | undefined>} Nothing, if the dialog was dismissed.
 */
export async function chooseByPicture(game, option, current) {
  /** @type {string | number | undefined} */
  let chosen;
  await loadStyle(new URL("../styles/picture-choice.css", import.meta.url));
  const cards = (option.choices ?? []).map(({ value, label, help }) => {
    const frame = h("span", { "aria-hidden": "true" });
    // A level whose picture doesn't come can still be chosen by its name.
    levelPicture(game, { [option.name]: value }).then(
      (picture) => frame.append(picture ?? ""),
      () => {},
    );
    function onclick() {
      chosen = value;
      dialog.close();
    }
    const state = { "aria-current": String(value === current), autofocus: value === current };
    return h(
      "button",
      { type: "button", class: "button", onclick, ...state },
      frame,
      h("b", {}, label),
      help && h("small", {}, help),
    );
  });
  const dialog = openDialog(option.label, h("div", { class: "picture-choice" }, cards));
  dialog.element.classList.add("picture-dialog");
  await dialog.closed;
  return chosen;
}
