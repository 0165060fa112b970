// The form that changes one switch.

import { h } from "../../../lib/dom.js";
import { liveText } from "../../../lib/live.js";
import { list, watch } from "../../../lib/watch.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../ui/buttons.js";
import { sides } from "../data.js";
import { placeLabel } from "../descriptions.js";
import {
  destinations,
  freeLetter,
  insertSwitch,
  mostInlets,
  namesOf,
  removeSwitch,
  toggleInlet,
} from "./edits.js";

/**
 * @import {Side} from "../data.js"
 * @import {Editor} from "./editor.js"
 */

/**
 * @param {AbortSignal} signal
 * @param {Editor} editor
 */
export function inspector(signal, editor) {
  const inlet = h("input", {
    type: "checkbox",
    onchange: () => editor.edit((m) => toggleInlet(m, editor.chosen)),
  });
  const remove = button(
    liveText(signal, () => t("games.jukebox.editor.remove", { name: editor.chosen.toUpperCase() })),
    () => editor.edit((m) => removeSwitch(m, editor.chosen)),
    "small",
  );
  watch(
    signal,
    () => ({ machine: editor.machine, chosen: editor.chosen }),
    ({ machine, chosen }) => {
      const { inlets } = machine;
      inlet.checked = inlets.includes(chosen);
      inlet.disabled = inlet.checked ? inlets.every((name) => name === chosen) : inlets.length === mostInlets;
      remove.disabled = namesOf(machine).length === 1;
    },
  );
  return h(
    "div",
    { class: "jukebox-inspector" },
    radioGroup(signal, t("games.jukebox.editor.switch"), "switch", {
      values: () => namesOf(editor.machine),
      labelOf: (name) => name.toUpperCase(),
      current: () => editor.chosen,
      pick: (name) => editor.choose(name),
    }),
    h(
      "div",
      { class: "jukebox-sides" },
      sides.map((side) => pocketForm(signal, editor, side)),
    ),
    radioGroup(signal, t("games.jukebox.editor.startsPointing"), "points", {
      values: () => sides,
      labelOf: (side) => t(`games.jukebox.editor.points.${side}`),
      current: () => editor.machine.switches[editor.chosen].points,
      pick: (points) => editor.edit((m) => Object.assign(m.switches[editor.chosen], { points })),
    }),
    h(
      "div",
      { class: "jukebox-row" },
      h("label", { class: "jukebox-check" }, inlet, t("games.jukebox.editor.hasInlet")),
      remove,
    ),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {Editor} editor
 * @param {Side} side
 */
function pocketForm(signal, editor, side) {
  const pocket = () => editor.machine.switches[editor.chosen][side];
  /** @type {(change: object) => void} */
  const set = (change) => editor.edit((m) => Object.assign(m.switches[editor.chosen][side], change));
  /** @type {HTMLSelectElement} */
  const tube = h("select", { onchange: () => set({ to: tube.value }) });
  const places = () => destinations(editor.machine, editor.chosen).map((id) => ({ id }));
  list(signal, tube, places, (place) => h("option", { value: place().id }, placeLabel(place().id)));

  function insert() {
    const letter = freeLetter(editor.machine);
    if (letter) editor.edit((m) => insertSwitch(m, editor.chosen, side, letter), letter);
  }
  const add = button(t("games.jukebox.editor.add"), insert, "small");
  watch(
    signal,
    () => [editor.machine, editor.chosen],
    () => {
      tube.value = pocket().to;
      add.disabled = !freeLetter(editor.machine);
    },
  );
  return h(
    "fieldset",
    { class: "jukebox-side" },
    h("legend", {}, t(`games.jukebox.editor.pocket.${side}`)),
    radioGroup(signal, t("games.jukebox.editor.takes"), `${side}-size`, {
      values: () => [1, 2, 3],
      labelOf: String,
      current: () => pocket().size,
      pick: (size) => set({ size }),
    }),
    h("label", {}, h("span", {}, t("games.jukebox.editor.leadsTo")), tube),
    add,
  );
}

/**
 * @template {string | number} T
 * @param {AbortSignal} signal
 * @param {string} label
 * @param {string} name
 * @param {{values: () => T[], labelOf: (value: T) => string, current: () => T, pick: (value: T) => void}} choices
 */
function radioGroup(signal, label, name, { values, labelOf, current, pick }) {
  const radios = h("div", { dir: "ltr" });
  list(
    signal,
    radios,
    () => values().map((id) => ({ id })),
    (value, rowSignal) => {
      const { id } = value();
      const radio = h("input", { type: "radio", name, onchange: () => pick(id) });
      watch(
        rowSignal,
        () => id === current(),
        (checked) => Object.assign(radio, { checked }),
      );
      return h("label", {}, radio, h("span", {}, labelOf(id)));
    },
  );
  return h(
    "div",
    { class: "jukebox-segments", role: "radiogroup", "aria-label": label },
    h("span", {}, label),
    radios,
  );
}
