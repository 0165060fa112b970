// Lets a player give each place on the board a key of their own, by pressing it.

import { h } from "../../lib/dom.js";
import { rememberLabel } from "../../lib/key-labels.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { CALL, FIRST_SLOT, HINT, keysFor, labelOf, shapeOf } from "./keys.js";
import { look } from "./look.js";

/**
 * @param {AbortSignal} signal
 * @param {import("./grid.js").Grid} grid
 */
export function keyChooser(signal, grid) {
  const { depth, count } = grid.shape;

  /** @param {string[] | undefined} keys */
  const save = (keys) => look.change({ ownKeys: { ...look.chosen.ownKeys, [shapeOf(depth)]: keys } });

  /**
   * @param {number} index
   * @param {string} [name]
   */
  function keyBox(index, name) {
    const box = h("input", { readonly: true, "aria-label": name, translate: "no" });
    box.onkeydown = (event) => {
      const { key, code, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
      if (!/^\S$/.test(key) || !code || shiftKey || ctrlKey || metaKey || altKey || repeat) return;
      event.preventDefault();
      rememberLabel(event);
      // Whatever had this key gets the one that it replaces, so no key does two things.
      const keys = keysFor(depth);
      save(keys.map((old) => (old === code ? keys[index] : old)).with(index, code));
      /** @type {HTMLElement | null} */ (box.nextElementSibling)?.focus();
    };
    watch(
      signal,
      () => labelOf(depth, index),
      (label) => Object.assign(box, { value: label }),
    );
    return box;
  }

  const slots = Array.from({ length: Math.min(count, keysFor(depth).length - FIRST_SLOT) }, (_, slot) =>
    keyBox(FIRST_SLOT + slot, t("games.set.settings.place", { place: slot + 1 })),
  );
  const board = h("div", { class: "set-keys", dir: "ltr", style: { "--depth": depth } }, slots);
  const chooser = h(
    "details",
    { class: "set-chooser" },
    h("summary", {}, t("games.set.settings.choose")),
    h(
      "div",
      { class: "stack" },
      h("small", {}, t("games.set.settings.choose.help")),
      board,
      h(
        "div",
        { class: "row" },
        h("label", {}, t("games.set.noSet"), keyBox(CALL)),
        h("label", {}, t("games.set.hint"), keyBox(HINT)),
        button(t("games.set.settings.reset"), () => save(undefined), "small"),
      ),
    ),
  );
  watch(
    signal,
    () => [grid.across, look.chosen.keys],
    ([across, keys]) => {
      board.classList.toggle("across", across);
      chooser.hidden = !keys;
    },
  );
  return chooser;
}
