// The dialog in which a player chooses how the cards look.

import { h } from "../../lib/dom.js";
import { face } from "./card.js";
import { changeLook, look, palettes } from "./look.js";

/** @param {HTMLElement} parent */
export function openSettings(parent) {
  const dialog = h(
    "dialog",
    { class: "set-settings", "aria-label": "Cards and keys", onclose: () => dialog.remove() },
    h(
      "form",
      { method: "dialog" },
      h("fieldset", {}, h("legend", {}, "Colours"), Object.keys(palettes).map(paletteChoice)),
      toggle("trim", "Mark each colour with its own trim"),
      toggle("keys", "Pick cards with letter keys"),
      h("button", { class: "button primary" }, "Done"),
    ),
  );
  parent.append(dialog);
  dialog.showModal();
}

/** @param {string} id */
function paletteChoice(id) {
  const colours = palettes[id];
  const onchange = () => changeLook({ palette: id });
  return h(
    "label",
    {},
    h("input", { type: "radio", name: "palette", checked: look.palette === id, onchange }),
    h("span", {}, h("b", {}, colours.label), " ", h("small", {}, colours.words.join(", "))),
    h(
      "span",
      { class: "set-row" },
      ["0000", "1111", "2222"].map((card) => face(card, { colours, upright: true })),
    ),
  );
}

/**
 * @param {"trim" | "keys"} name
 * @param {string} label
 */
function toggle(name, label) {
  const onchange = () => changeLook({ [name]: !look[name] });
  return h("label", {}, h("input", { type: "checkbox", checked: look[name], onchange }), label);
}
