// A knockout's bracket: columns on a wide screen, and a list on a phone. A large one is shown a part at a time.

import { h } from "../../lib/dom.js";
import { classWhen, liveText, showWhen } from "../../lib/live.js";
import { number } from "../../lib/text.js";
import { changed, list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { field } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { dotted, stageName } from "../text.js";
import { menu } from "./inputs.js";

/**
 * @import { Match, Side, Stage } from "../../lib/protocol.js"
 * @typedef {{stage: Omit<Stage, "matches">, match: Match, side: Side}} Place
 *
 * @typedef {object} Options
 * @property {() => Stage[] | undefined} stages The last of them is the final.
 * @property {(side: Side) => string} [nameOf]
 * @property {() => string | undefined} [marked] The member to pick out.
 * @property {(place: Place) => (() => unknown) | undefined} [action] What pressing a name does, if anything.
 */

const COLUMNS = 4;
const MATCHES_A_PART = 2 ** (COLUMNS - 1);

/**
 * It needs the words of `knockout` and the styles of `bracket`, which openCompetition loads.
 * @param {AbortSignal} signal
 * @param {Options} options
 * @returns {HTMLElement}
 */
export function bracket(signal, { nameOf = (side) => side.name ?? "", ...options }) {
  const stages = () => options.stages() ?? [];
  const view = viewfinder(signal, stages, nameOf);
  const marked = () => view.found() ?? options.marked?.();
  const columns = h("div", { class: "bracket-columns" });
  list(signal, columns, view.columns, (column, signal) => {
    const matches = h("ol");
    const stage = () => ({ field: column().field, started: column().started });
    list(
      signal,
      matches,
      () => column().matches,
      (match, signal) => matchCard(signal, stage, match, { ...options, nameOf, marked }),
    );
    const section = h("div", { class: "bracket-stage" }, h("h3", {}, stageName(column().field)), matches);
    classWhen(signal, () => column().matches.some(({ third }) => third), "with-third", matches);
    classWhen(signal, () => column().matches.length > 4, "long-stage", section);
    const isEmpty = () => column().matches.every(({ sides }) => sides.every(({ id }) => !id));
    return classWhen(signal, isEmpty, "empty-stage", section);
  });
  return h(
    "div",
    { class: "bracket stack", role: "group", "aria-label": t("knockout.bracket.title") },
    showWhen(signal, () => stages().length > COLUMNS, view.controls),
    columns,
  );
}

/** @param {number} parts Their ids count from 0. */
export const partChoices = (parts) =>
  Array.from({ length: parts }, (_, index) => ({
    id: String(index),
    label: t("knockout.bracket.partOf", { part: index + 1, parts }),
  }));

/**
 * Chooses the part of a bracket to show. Until someone chooses, it follows the stage in play.
 * @param {AbortSignal} signal
 * @param {() => Stage[]} stages
 * @param {(side: Side) => string} nameOf
 */
function viewfinder(signal, stages, nameOf) {
  /** @type {{first?: number, part: number, found?: string}} */
  let chosen = { part: 0 };
  /** @param {typeof chosen} choice */
  function choose(choice) {
    chosen = choice;
    changed();
  }
  const starts = () => stages().slice(0, Math.max(1, stages().length - COLUMNS + 1));
  const inPlay = () => stages().findLastIndex(({ started }) => started);
  const first = () => Math.max(0, Math.min(chosen.first ?? inPlay(), starts().length - 1));
  const parts = () => Math.ceil((stages()[first()]?.field ?? 0) / 2 / MATCHES_A_PART);
  const part = () => Math.min(chosen.part, parts() - 1);

  const columns = () =>
    stages()
      .slice(first(), first() + COLUMNS)
      .map((stage, column) => {
        const count = parts() > 1 ? MATCHES_A_PART >> column : stage.matches.length;
        const from = part() * count;
        const matches = stage.matches.slice(from, from + count);
        return {
          ...stage,
          id: stage.field,
          matches: matches.map((match, i) => ({ ...match, id: from + i })),
        };
      });

  /** @param {string} typed */
  function find(typed) {
    const wanted = typed.trim().toLocaleLowerCase();
    const exactly = (/** @type {Side} */ side) => nameOf(side).toLocaleLowerCase() === wanted;
    const partly = (/** @type {Side} */ side) => nameOf(side).toLocaleLowerCase().includes(wanted);
    // Otherwise "Ann" could never be found below "Anna".
    const named = stages()[0]?.matches.some(({ sides }) => sides.some(exactly)) ? exactly : partly;
    for (let stage = first(); wanted && stage >= 0; stage--) {
      const matches = stages()[stage]?.matches ?? [];
      const at = matches.findIndex(({ sides }) => sides.some(named));
      const found = matches[at]?.sides.find(named)?.id;
      if (found) return choose({ first: stage, part: Math.floor(at / MATCHES_A_PART), found });
    }
    choose({ ...chosen, found: undefined });
  }

  const from = menu(signal, {
    options: () => starts().map(({ field }, index) => ({ id: String(index), label: stageName(field) })),
    value: () => String(first()),
    onChange: (index) => choose({ first: Number(index), part: 0 }),
  });
  const section = menu(signal, {
    options: () => partChoices(parts()),
    value: () => String(part()),
    onChange: (index) => choose({ first: first(), part: Number(index) }),
  });
  const search = h("input", { type: "search", oninput: (event) => find(event.target.value) });
  const controls = h(
    "div",
    { class: "bracket-controls" },
    field(t("knockout.find"), search),
    field(t("knockout.bracket.from"), from),
    field(t("knockout.bracket.part"), section),
  );
  return { columns, controls, found: () => chosen.found };
}

/**
 * @param {AbortSignal} signal
 * @param {() => Place["stage"]} stage
 * @param {() => Match} match
 * @param {Options & Required<Pick<Options, "nameOf" | "marked">>} options
 */
function matchCard(signal, stage, match, { nameOf, marked, action }) {
  const sides = [0, 1].map((index) => {
    const side = () => match().sides[index] ?? {};
    const act = () => (side().id ? action?.({ stage: stage(), match: match(), side: side() }) : undefined);
    const won = () => Boolean(side().id) && side().id === match().winner;
    const name = () =>
      side().id ? nameOf(side()) : t(match().bye ? "knockout.bracket.bye" : "knockout.bracket.unknown");
    const seed = liveText(signal, () => (side().seed ? number(side().seed ?? 0) : ""));
    const wins = liveText(signal, () => (stage().started && !match().bye ? number(side().wins ?? 0) : ""));
    const parts = [
      h("small", {}, seed),
      h("bdi", {}, liveText(signal, name)),
      showWhen(signal, won, h("span", { class: "visually-hidden" }, t("knockout.bracket.won"))),
      showWhen(signal, () => won() && stage().field === 2 && !match().third, icon("crown")),
      h("b", {}, wins),
    ];
    const element = action
      ? h("button", { type: "button", class: "side", onclick: () => act()?.() }, parts)
      : h("div", { class: "side" }, parts);
    const looks = () => ({
      won: won(),
      faint: !side().id || Boolean(match().winner && !won()),
      marked: Boolean(side().id) && side().id === marked(),
    });
    watch(signal, looks, (classes) => {
      for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, on);
    });
    watch(
      signal,
      () => Boolean(action) && !act(),
      (idle) => element.toggleAttribute("disabled", idle),
    );
    return element;
  });
  const note = liveText(signal, () => {
    const { third, table, by } = match();
    const unusual = by && by !== "play" && by !== "bye";
    return dotted(
      third && t("knockout.thirdPlace"),
      table && t("knockout.bracket.live"),
      unusual && t(`knockout.by.${by}`),
    );
  });
  const item = h("li", {}, h("div", { class: "match" }, sides, h("small", {}, note)));
  return classWhen(signal, () => match().third, "third", item);
}
