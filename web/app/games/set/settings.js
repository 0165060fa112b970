// The dialog in which a player chooses how the cards look.

import { h } from "../../lib/dom.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { face } from "./card.js";
import { changeLook, look, palettes } from "./look.js";

export function openSettings() {
  openDialog(
    "Colours and keys",
    h("fieldset", { class: "set-palettes", "aria-label": "Palette" }, Object.keys(palettes).map(choice)),
    toggle("trim", "Give each colour its own trim", "Bars, dots or zigzags at the ends of the cards."),
    toggle("keys", "Pick cards with letter keys", "Escape puts them back. Arrows and Space always work."),
  );
}

/** @param {string} id */
function choice(id) {
  const colours = palettes[id];
  const onchange = () => changeLook({ palette: id });
  const samples = ["0000", "1111", "2222"].map((card) => face(card, { colours, upright: true }));
  return h(
    "label",
    {},
    h("input", { type: "radio", name: "palette", checked: look.palette === id, onchange }),
    h("span", {}, h("b", {}, colours.label), " ", h("small", {}, colours.words.join(", "))),
    h("span", { class: "set-row" }, samples),
  );
}

/**
 * @param {"trim" | "keys"} name
 * @param {string} label
 * @param {string} help
 */
function toggle(name, label, help) {
  const onchange = () => changeLook({ [name]: !look[name] });
  return field(label, h("input", { type: "checkbox", checked: look[name], onchange }), help);
}
