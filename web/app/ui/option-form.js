// A game's options as form controls, built from the hub's own description of them.

import { fill, h } from "../lib/dom.js";
import { loadStyled } from "../lib/load.js";
import { explain } from "../lib/refusal.js";
import { playerRange } from "../lib/text.js";
import { t } from "../lib/words.js";
import { modeOf, withDefaults } from "../net/hub.js";
import { button } from "./buttons.js";
import { field, segments } from "./fields.js";

/**
 * @import { Choice, Game, Mode, Option, Options } from "../lib/protocol.js"
 * @typedef {{element: HTMLElement, read: () => unknown, giveWay?: (replaced: boolean) => void}} Control
 *   `read` gives undefined when it is empty, and `giveWay` is told whether another option is set in its place.
 */

/**
 * Put the element inside a form, whose `change` events then tell when the options do.
 * @param {Game} game
 * @param {Options} [initial]
 * @param {{alone?: boolean}} [how] Someone who plays alone isn't told how many can play.
 * @returns {{element: HTMLElement, value: () => Options, mode: () => Mode}}
 *   `value` leaves out defaults and what the mode has no use for.
 */
export function optionForm(game, initial, { alone = false } = {}) {
  const start = withDefaults(game, initial);
  const fields = game.options.map((option) => ({
    option,
    ...controlFor(game, option, start[option.name]),
  }));
  const mode = () => modeOf(game, { mode: fields.find(({ option }) => option.name === "mode")?.read() });
  /** @param {Option} option */
  const applies = (option) => !option.modes?.length || option.modes.includes(mode().id ?? "");
  /** @param {boolean} advanced */
  const group = (advanced) => {
    const chosen = fields.filter(
      ({ option }) => option.name !== "mode" && Boolean(option.advanced) === advanced,
    );
    return h("div", { class: "option-grid" }, ...chosen.map(({ element }) => element));
  };
  const [plain, advanced] = [group(false), group(true)];
  const facts = h("div", { class: "row" });

  function follow() {
    for (const { option, element } of fields) element.hidden = !applies(option);
    for (const grid of [plain, advanced]) grid.hidden = !grid.querySelector(":scope > :not([hidden])");
    const given = fields.filter(({ read }) => read() !== undefined).map(({ option }) => option.replaces);
    for (const { option, giveWay } of fields) giveWay?.(given.includes(option.name));
    fill(facts, modeFacts(mode()));
  }

  function value() {
    const entries = fields
      .filter(({ option }) => applies(option))
      .map(({ option, read }) => ({ option, set: read() }));
    const changed = entries.filter(
      ({ option, set }) => set !== undefined && set !== (option.default ?? false),
    );
    return Object.fromEntries(changed.map(({ option, set }) => [option.name, set]));
  }

  /** @param {Event} event In a control whose option may take another's place, or give way to it. */
  function resetReplaced({ target }) {
    const edited = fields.find(({ element }) => element.contains(/** @type {Node} */ (target)));
    if (!edited || /** @type {HTMLInputElement} */ (target).value === "") return;
    const { name, replaces } = edited.option;
    const rivals = fields.filter(({ option }) => (option.replaces ?? option.name) === (replaces ?? name));
    for (const other of rivals.filter((rival) => rival !== edited)) {
      const fresh = controlFor(game, other.option, other.option.default);
      other.element.replaceWith(fresh.element);
      Object.assign(other, fresh);
    }
  }

  follow();
  const element = h(
    "div",
    { class: "stack", onchange: follow, oninput: resetReplaced },
    fields.find(({ option }) => option.name === "mode")?.element,
    !alone && facts,
    plain,
    game.options.some(({ advanced }) => advanced) &&
      h("details", {}, h("summary", {}, t("ui.options.more")), advanced),
  );
  return { element, value, mode };
}

/**
 * @param {Mode} mode
 * @returns {HTMLElement[]} Chips that say what kind of game it is.
 */
export function modeFacts(mode) {
  const facts = [
    playerRange(mode),
    mode.cooperative && t("ui.options.cooperative"),
    mode.luck && t("ui.options.luck"),
  ];
  return facts.filter(Boolean).map((fact) => h("span", { class: "chip" }, fact));
}

/**
 * A game's modes as a row of choices. The advanced ones wait behind a button, unless one of them is chosen.
 * @param {string} legend
 * @param {Choice[]} choices
 * @param {string | number} chosen
 * @param {(value: string | number) => void} onChange
 */
export function modePicker(legend, choices, chosen, onChange) {
  const picker = segments(legend, choices, chosen, onChange);
  const folded = [...picker.querySelectorAll("label")].filter((_, at) => choices[at].advanced);
  if (!folded.length || folded.some((label) => label.querySelector(":checked"))) return picker;
  const more = button(t("ui.options.moreModes", { count: folded.length }), unfold, "small");
  function unfold() {
    for (const label of folded) label.hidden = false;
    folded[0].querySelector("input")?.focus();
    more.remove();
  }
  for (const label of folded) label.hidden = true;
  folded[0].before(more);
  return picker;
}

/**
 * @param {Game} game
 * @param {Option} option
 * @param {any} value
 * @returns {Control} The game's own, if the option names an editor.
 */
function controlFor(game, option, value) {
  if (!option.editor) return CONTROLS[option.kind](option, value, game);
  const holder = h("div");
  /** @param {unknown} next */
  function change(next) {
    value = next;
    if (next !== undefined) holder.dispatchEvent(new Event("input", { bubbles: true }));
    holder.dispatchEvent(new Event("change", { bubbles: true }));
  }
  loadStyled(game.id, option.editor)
    .then(({ optionControl }) => holder.append(optionControl(value, change)))
    .catch((error) => holder.append(explain(error)));
  const parts = [h("legend", {}, option.label), holder, h("small", {}, option.help)];
  return { element: h("fieldset", { class: "field" }, parts), read: () => value };
}

/** @type {Record<Option["kind"], (option: Option, start: any, game: Game) => Control>} */
const CONTROLS = {
  choice: choiceControl,
  number(option, value) {
    const input = h("input", {
      type: "number",
      min: option.min ?? 0,
      max: option.max,
      value,
      inputmode: "numeric",
    });
    return typed(option, input, Number);
  },
  switch(option, checked) {
    const input = h("input", { type: "checkbox", checked });
    return { element: field(option.label, input, option.help), read: () => input.checked };
  },
  text: (option, value) =>
    typed(option, h("input", { value, maxlength: option.max, autocomplete: "off" }), String),
  list: (option, items) =>
    typed(option, h("textarea", { rows: 2 }, items?.join(" ")), (text) =>
      text.split(/[\s,]+/).filter(Boolean),
    ),
  // Only a program can have set it, and the form leaves it as it is.
  data: (_, data) => ({ element: h("template"), read: () => data }),
};

/**
 * @param {Option} option
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(text: string) => unknown} parse
 * @returns {Control}
 */
function typed(option, input, parse) {
  const read = () => (input.value.trim() ? parse(input.value.trim()) : undefined);
  return { element: field(option.label, input, option.help), read };
}

/**
 * @param {Option} option
 * @param {string | number | undefined} start
 * @param {Game} game
 * @returns {Control}
 */
function choiceControl(option, start, game) {
  const choices = [
    ...(option.default === undefined ? [{ value: "", label: t("ui.options.default") }] : []),
    ...(option.choices ?? []),
  ];
  let chosen = start ?? "";
  const help = h("span");
  /** @param {string | number} value */
  const choose = (value) => {
    chosen = value;
    help.textContent = option.choices?.find((choice) => choice.value === value)?.help ?? option.help ?? "";
  };
  choose(chosen);
  const read = () => (chosen === "" ? undefined : chosen);
  if (option.name === "mode") {
    const element = modePicker(option.label, choices, chosen, choose);
    element.append(h("small", {}, help));
    return { element, read };
  }
  const select = h(
    "select",
    { onchange: (event) => choose(choices[event.target.selectedIndex]?.value ?? "") },
    choices.map(({ value, label }) => h("option", { value, selected: value === chosen }, label)),
  );
  async function byPicture() {
    const { chooseByPicture } = await import("./picture-choice.js");
    const value = await chooseByPicture(game, option, chosen);
    if (value === undefined) return;
    select.value = String(value);
    for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }));
  }
  const element = field(option.label, select, help);
  if (option.pictures) select.after(button(t("ui.options.byPicture"), byPicture, "small"));
  /** @param {boolean} replaced */
  function giveWay(replaced) {
    select.selectedIndex = replaced ? -1 : choices.findIndex(({ value }) => value === chosen);
  }
  return { element, read, giveWay };
}

/**
 * @param {Game} game
 * @param {Options} [options]
 * @returns {string[]} The options that aren't at their defaults, in words.
 */
export function changedSettings(game, options = {}) {
  return game.options.flatMap(({ name, label, kind, choices, default: usual = false }) => {
    const value = options[name];
    if (value === undefined || value === usual) return [];
    if (!["choice", "number", "text"].includes(kind)) return [label];
    const shown = choices?.find((choice) => choice.value === value)?.label ?? String(value);
    return [t("ui.setting", { label, value: shown })];
  });
}
