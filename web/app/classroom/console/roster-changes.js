// What a list would do to the class, and what the teacher must say about that.

import { fill, h } from "../../lib/dom.js";
import { showWhen } from "../../lib/live.js";
import { commaList } from "../../lib/text.js";
import { changed, list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { field } from "../../ui/fields.js";
import { describePupil, pupilOptions } from "../class/class.js";
import { checkbox, menu } from "../parts/inputs.js";

/**
 * @import { Guest, Pupil } from "../class/class.js"
 * @import { Answer } from "./roster-answers.js"
 *
 * @typedef {{row: number, choices: Pupil[], answer?: string}} Doubt
 * @typedef {Guest & {row: number, likely: boolean}} Offer
 * @typedef {{class?: string, pupils: Pupil[], questions: Doubt[], guests: Offer[], different: boolean,
 *   changes: {added: Pupil[], changed: (Pupil & {was: Pupil})[], missing: Pupil[]}}} Effect
 *
 * @typedef {object} Preview
 * @property {() => Effect | undefined} effect
 * @property {() => URLSearchParams} answers
 * @property {Answer} answer
 */

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 * @returns The view, and the parameters that it adds when the list is stored.
 */
export function changesView(signal, preview) {
  const { effect, answers, answer } = preview;
  /** @param {string} parameter */
  const toggle = (parameter) =>
    field(
      t(`classList.confirm.${parameter}`),
      checkbox(signal, {
        value: () => answers().get(parameter) === "true",
        onChange: (on) => answer(parameter, String(on)),
      }),
      t(`classList.confirm.${parameter}Help`),
    );
  const lines = h("div", { class: "stack" });
  watch(
    signal,
    () => effect()?.class && effect()?.changes,
    (changes) => fill(lines, changes && describe(changes)),
  );
  const name = h("input", { maxlength: 100, dir: "auto", autocomplete: "off" });
  const guests = guestMenus(signal, effect);
  const view = h(
    "div",
    { class: "stack roster-changes" },
    showWhen(signal, () => effect()?.different, h("div", { class: "roster-question" }, toggle("different"))),
    doubtMenus(signal, preview),
    lines,
    showWhen(signal, () => effect()?.changes.missing.length, toggle("withdraw")),
    guests.view,
    showWhen(signal, () => !effect()?.class, field(t("classList.className"), name)),
  );
  return {
    view: showWhen(signal, effect, view),
    parameters: () => new URLSearchParams({ name: name.value, guest: guests.chosen() }),
  };
}

/**
 * @param {Effect} effect
 * @param {URLSearchParams} answers
 */
export const isSettled = ({ questions, different }, answers) =>
  questions.every(({ answer }) => answer) && (!different || answers.get("different") === "true");

/** @param {Effect["changes"]} changes */
function describe({ added, changed, missing }) {
  const names = (/** @type {Pupil[]} */ pupils) => commaList(pupils.map(({ name }) => name));
  const edits = changed.filter((pupil) => describePupil(pupil) !== describePupil(pupil.was));
  const back = changed.filter(({ was }) => was.withdrawn);
  const edit = (/** @type {Pupil & {was: Pupil}} */ pupil) =>
    h(
      "span",
      { class: "roster-edit" },
      h("del", {}, describePupil(pupil.was)),
      " ",
      h("ins", {}, describePupil(pupil)),
    );
  /** @type {[string, number, import("../../lib/dom.js").Child][]} */
  const groups = [
    ["added", added.length, names(added)],
    ["changed", edits.length, edits.map(edit)],
    ["restored", back.length, names(back)],
    ["missing", missing.length, names(missing)],
  ];
  return groups
    .filter(([, count]) => count > 0)
    .map(([kind, count, who]) =>
      h(
        "p",
        {},
        h("b", {}, t(`classList.changes.${kind}`, { count })),
        " ",
        h("span", { translate: "no" }, who),
      ),
    );
}

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 */
function doubtMenus(signal, { effect, answers, answer }) {
  const element = h("div", { class: "stack roster-question" });
  const doubts = () =>
    (effect()?.questions ?? []).map(({ row, choices }) => {
      // An answer fills the row in from the class, so only its name is steady.
      const name = effect()?.pupils[row]?.name ?? "";
      return { id: `${row} ${name}`, row, name, choices };
    });
  const matches = () => (answers().get("match") ?? "").split(",").filter(Boolean);
  list(signal, element, doubts, (doubt, signal) => {
    const { row, name } = doubt();
    const options = () => [
      { id: "", label: t("classList.match.choose") },
      ...pupilOptions(doubt().choices).map(({ id, label }) => ({
        id,
        label: t("classList.match.same", { label }),
      })),
      { id: "new", label: t("classList.match.new") },
    ];
    const value = () =>
      matches()
        .find((match) => match.startsWith(`${row}:`))
        ?.split(":")[1] ?? "";
    /** @param {string} id One pupil can't be two rows. */
    function onChange(id) {
      const others = matches().filter(
        (match) => !match.startsWith(`${row}:`) && (id === "new" || !match.endsWith(`:${id}`)),
      );
      answer("match", String(id ? [...others, `${row}:${id}`] : others));
    }
    return field(t("classList.match.question", { name }), menu(signal, { options, value, onChange }));
  });
  return showWhen(signal, () => doubts().length > 0, element);
}

/**
 * @param {AbortSignal} signal
 * @param {Preview["effect"]} effect
 */
function guestMenus(signal, effect) {
  /** @type {Map<string, string>} */
  const answered = new Map();
  // The rows are in the id, so that an answer is forgotten when they move.
  const guests = () =>
    [...new Set(effect()?.guests?.map(({ guest }) => guest))].map((guest) => {
      const offers = effect()?.guests?.filter((offer) => offer.guest === guest) ?? [];
      const options = offers.flatMap(({ row }) => {
        const pupil = effect()?.pupils[row];
        return pupil ? [{ id: String(row), label: describePupil(pupil) }] : [];
      });
      const id = JSON.stringify([guest, options]);
      const likely = offers.find(({ likely, row }) => likely && !effect()?.pupils[row]?.pupil);
      return {
        id,
        guest,
        name: offers[0]?.name ?? "",
        options,
        row: answered.get(id) ?? String(likely?.row ?? ""),
      };
    });
  const menus = h("div", { class: "roster-settings" });
  list(signal, menus, guests, (guest, signal) => {
    const options = () => [...guest().options, { id: "", label: t("classList.guest.nobody") }];
    /** @param {string} row */
    function onChange(row) {
      answered.set(guest().id, row);
      changed();
    }
    const select = menu(signal, { options, value: () => guest().row, onChange });
    return field(t("classList.guest.question", { name: guest().name }), select);
  });
  return {
    view: showWhen(signal, () => guests().length > 0, h("p", {}, t("classList.guest.help")), menus),
    chosen: () => String(guests().flatMap(({ guest, row }) => (row ? [`${row}:${guest}`] : []))),
  };
}
