// Labelled form controls.

import { h } from "../lib/dom.js";

let serial = 0;

/** @returns {string} An id that no other element has. */
const uniqueId = () => `field-${++serial}`;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string | Node} [help]
 * @returns {HTMLElement}
 */
export function field(label, control, help) {
  control.id ||= uniqueId();
  const hint = help ? h("small", { id: uniqueId() }, help) : undefined;
  if (hint) control.setAttribute("aria-describedby", hint.id);
  const isSwitch = control.matches("[type=checkbox]");
  return h(
    "div",
    { class: isSwitch ? "field switch" : "field" },
    h("label", { for: control.id }, label),
    control,
    hint,
  );
}

/**
 * A row of choices, of which one is pressed.
 * @template {string | number} Value
 * @param {string} legend
 * @param {{value: Value, label: string}[]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} onChange
 * @returns {HTMLFieldSetElement}
 */
export function segments(legend, choices, chosen, onChange) {
  const name = uniqueId();
  const radios = choices.map(({ value, label }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => onChange(value) }),
      h("span", {}, label),
    ),
  );
  return h("fieldset", { class: "field" }, h("legend", {}, legend), h("div", { class: "segments" }, radios));
}
