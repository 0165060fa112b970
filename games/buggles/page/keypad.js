// Buttons that write a program, for a phone or a first lesson.

import { h, svg } from "../../lib/dom.js";
import { list } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import {
  carryOn,
  count,
  define,
  definitions,
  erase,
  indent,
  openAbove,
  outdent,
  walk,
  write,
} from "./edits.js";
import { colourName } from "./messages.js";
import { PAINTS } from "./paints.js";

/** @typedef {import("./edits.js").Edit} Edit */

/** Row by row, so that every press counts but a second tap on a swatch can't reach the row that replaces it. */
const RAPID = { "data-rapid": true };

/**
 * @param {AbortSignal} signal
 * @param {() => string} program Each of its defs gets a button.
 * @param {(edit: Edit) => void} apply
 * @param {boolean} advanced Whether it has keys for conditions and variables.
 */
export function createKeypad(signal, program, apply, advanced) {
  /**
   * @param {string} text
   * @param {Edit} edit
   * @param {string} [kind]
   */
  const key = (text, edit, kind = "") =>
    h("button", { class: `buggles-key ${kind}`, onclick: () => apply(edit) }, text);

  /** @param {boolean} open */
  function showSwatches(open) {
    swatches.hidden = !open;
    structure.hidden = open;
    colour.setAttribute("aria-expanded", String(open));
  }

  /** @param {import("./paints.js").Paint} paint */
  function swatch({ name, fill: background, mark }) {
    const label = colourName(name);
    const choose = () => {
      apply(write(`setColor("${name}")`));
      showSwatches(false);
      colour.focus();
    };
    return h(
      "button",
      { class: "buggles-key", "aria-label": label, title: label, style: { background }, onclick: choose },
      svg(
        "svg",
        { viewBox: "-.3 -.3 .6 .6", "aria-hidden": "true" },
        svg("path", { class: "buggles-marks", d: `M0 0${mark}` }),
      ),
    );
  }

  const colour = h(
    "button",
    { class: "buggles-key brush", onclick: () => showSwatches(Boolean(swatches.hidden)) },
    t("games.buggles.keypad.colour"),
  );
  const swatches = h("div", RAPID, Object.values(PAINTS).map(swatch));
  const structure = h(
    "div",
    RAPID,
    key(t("games.buggles.keypad.repeat"), write("for _ in range(4):"), "block"),
    key(t("games.buggles.keypad.def"), define, "block"),
    key("−1", count(-1)),
    key("+1", count(1)),
    key(t("games.buggles.keypad.outdent"), outdent),
    key(t("games.buggles.keypad.indent"), indent),
    key(t("games.buggles.keypad.insert"), openAbove),
    key(t("games.buggles.keypad.delete"), erase),
  );
  const commands = h(
    "div",
    RAPID,
    key(t("games.buggles.keypad.forward"), walk("forward"), "move"),
    key(t("games.buggles.keypad.back"), walk("backward"), "move"),
    key(t("games.buggles.keypad.left"), write("left()"), "move"),
    key(t("games.buggles.keypad.right"), write("right()"), "move"),
    key(t("games.buggles.keypad.brushUp"), write("brushUp()"), "brush"),
    key(t("games.buggles.keypad.brushDown"), write("brushDown()"), "brush"),
    colour,
  );
  const choices = h(
    "div",
    { class: "buggles-choices", ...RAPID },
    key(t("games.buggles.keypad.while"), write("while not borderAhead():"), "block"),
    key(t("games.buggles.keypad.if"), write('if cellColor() == "blue":'), "block"),
    key(t("games.buggles.keypad.elif"), carryOn('elif cellColor() == "green":'), "block"),
    key(t("games.buggles.keypad.else"), carryOn("else:"), "block"),
    key(t("games.buggles.keypad.variable"), write("n = 0")),
    key(t("games.buggles.keypad.add"), write("n += 1")),
    key(t("games.buggles.keypad.return"), write("return n")),
  );
  const calls = h("div", { class: "buggles-calls", translate: "no", ...RAPID });
  list(
    signal,
    calls,
    () => definitions(program()).map(({ name, call }) => ({ id: name, call })),
    (def) => key(`${def().id}()`, (source) => write(def().call)(source), "block"),
  );
  showSwatches(false);

  // Left, right and the indents are laid out as they are in the program, whatever the page's direction.
  return h(
    "div",
    { class: "buggles-keypad", dir: "ltr", role: "group", "aria-label": t("games.buggles.keypad.label") },
    commands,
    swatches,
    structure,
    advanced && choices,
    calls,
  );
}
