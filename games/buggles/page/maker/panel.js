// The level maker: a program, the grids that it paints, a title, a hint and a budget. Put it in a form.

import { fill, h } from "../../../lib/dom.js";
import { explain, Refusal } from "../../../lib/refusal.js";
import { richText, t } from "../../../lib/words.js";
import { api } from "../../../net/api.js";
import { button } from "../../../ui/buttons.js";
import { field } from "../../../ui/fields.js";
import { Editor } from "../editor.js";
import { startOf } from "../grid.js";
import { showHelp } from "../help.js";
import { colourName, lineMessage } from "../messages.js";
import { PAINTS } from "../paints.js";
import { GridCard } from "./grid-card.js";
import { MAX_GRIDS } from "./link.js";

/**
 * @import { LevelGrid, LineMessage, OwnLevel } from "../types.js"
 * @typedef {{grids: LevelGrid[], program?: string, statements?: number, error?: LineMessage, grid?: number}} Preview
 */

const MAX_STATEMENTS = 300;
const TYPING_PAUSE = 400;

/** @param {string[]} start */
const untouched = (start) => ({ start, target: start, goal: { x: 1, y: 1, facing: 0 } });

/** @param {HTMLInputElement} input */
const lineOf = ({ value }) => value.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();

/**
 * @param {AbortSignal} signal
 * @param {OwnLevel | undefined} level
 * @param {(draft: OwnLevel) => void} keep Is given the level as it changes, finished or not.
 * @returns {{element: HTMLElement, read: () => Promise<OwnLevel>}} `read` rejects with what is still wrong.
 */
export function createMaker(signal, level, keep) {
  let timer = 0;
  let asked = 0;
  const title = h("input", {
    value: level?.title,
    maxlength: 40,
    required: true,
    dir: "auto",
    oninput: soon,
  });
  const hint = h("input", { value: level?.hint, maxlength: 200, dir: "auto", oninput: soon });
  const budget = h("input", {
    type: "number",
    min: 1,
    max: MAX_STATEMENTS,
    value: level?.budget,
    oninput: soon,
  });
  const status = h("p", { class: "buggles-status", role: "status" });
  const editor = new Editor(signal, level?.solution ?? "", { change: soon, run: refresh });
  const grids = gridList(level?.grids.map(startOf) ?? [Array(6).fill(".".repeat(8))], soon);

  function soon() {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, TYPING_PAUSE);
  }

  /** @type {(grids: LevelGrid[], solution: string) => OwnLevel} */
  const levelOf = (grids, solution) => ({
    title: lineOf(title),
    hint: lineOf(hint) || undefined,
    budget: budget.valueAsNumber || undefined,
    grids,
    solution,
  });

  /** @returns {Promise<Preview | undefined>} Nothing, if there is no program or the hub didn't answer. */
  async function refresh() {
    clearTimeout(timer);
    if (signal.aborted) return undefined;
    const turn = ++asked;
    const body = { program: editor.value, starts: grids.cards.map(({ start }) => start) };
    let trouble = t("games.buggles.maker.waiting");
    /** @type {Preview | undefined} */
    let preview;
    try {
      if (body.program.trim()) preview = await api("/games/buggles/preview", { body });
    } catch (error) {
      trouble = explain(error);
    }
    if (turn !== asked || signal.aborted) return preview;
    const shown = body.starts.map((start, at) => preview?.grids[at] ?? untouched(start));
    for (const [at, grid] of shown.entries()) grids.cards[at]?.show(grid);
    fill(status, h("span", {}, preview ? verdict(preview) : trouble));
    status.dataset.tone = preview && fault(preview) ? "bad" : "";
    if (preview?.error) editor.mark(preview.error.line, "fault");
    keep(levelOf(shown, body.program));
    return preview;
  }

  async function read() {
    const preview = await refresh();
    const problem = preview ? fault(preview) : status.textContent;
    if (!preview || problem) throw new Refusal("bad_option", h("span", {}, problem).textContent ?? "");
    const { grids, program = "", statements: least = 0 } = preview;
    if (budget.valueAsNumber < least)
      throw new Refusal("bad_option", t("games.buggles.refused.ownBudget", { least, most: MAX_STATEMENTS }));
    return levelOf(grids, program);
  }

  title.pattern = ".*\\S.*";
  refresh();
  const element = h(
    "div",
    { class: "buggles-maker" },
    h(
      "div",
      { class: "stack" },
      h("p", {}, t("games.buggles.maker.intro")),
      editor.element,
      status,
      h("div", { class: "row" }, button(t("games.buggles.help.title"), showHelp, "small")),
    ),
    grids.element,
    h(
      "div",
      { class: "stack" },
      field(t("games.buggles.maker.name"), title),
      field(t("games.buggles.maker.hint"), hint),
      field(t("games.buggles.maker.budget"), budget, t("games.buggles.maker.budgetHelp")),
    ),
  );
  return { element, read };
}

/** @param {Preview} preview */
const verdict = (preview) =>
  fault(preview) || t("games.buggles.maker.statements", { count: preview.statements ?? 0 });

/** @param {Preview} preview */
function fault({ error, grids, grid = 0 }) {
  if (!error) {
    const paints = grids.some((made) => String(startOf(made)) !== String(made.target));
    return paints ? "" : t("games.buggles.refused.ownBlank");
  }
  const message = h("span", {}, lineMessage(error));
  return grids.length > 1 ? richText("games.buggles.grids.message", { number: grid + 1, message }) : message;
}

/**
 * @param {string[][]} starts
 * @param {() => void} change
 */
function gridList(starts, change) {
  /** @type {GridCard[]} */
  const cards = [];
  const paint = h(
    "select",
    {},
    Object.entries(PAINTS).map(([value, { name }]) =>
      h("option", { value, selected: value === "b" }, colourName(name)),
    ),
  );
  const holder = h("div", { class: "stack" });
  const more = button(
    t("games.buggles.maker.addGrid"),
    () => edit(() => add(cards[cards.length - 1].start)),
    "small",
  );
  const fewer = button(
    t("games.buggles.maker.removeGrid"),
    () => edit(() => cards.pop()?.element.remove()),
    "small",
  );

  /** @param {string[]} start */
  function add(start) {
    const card = new GridCard(start, { paint: () => paint.value, change });
    card.legend.textContent = t("games.buggles.grids.one", { number: cards.push(card) });
    holder.append(card.element);
  }

  /** @param {() => unknown} action */
  function edit(action) {
    action();
    offer();
    (more.hidden ? fewer : more).focus();
    change();
  }

  function offer() {
    more.hidden = cards.length === MAX_GRIDS;
    fewer.hidden = cards.length === 1;
  }

  starts.forEach(add);
  offer();
  const element = h(
    "div",
    { class: "stack" },
    holder,
    h("div", { class: "row" }, more, fewer, h("small", {}, t("games.buggles.maker.gridsHelp"))),
    field(t("games.buggles.maker.paint"), paint, t("games.buggles.maker.paintHelp")),
  );
  return { cards, element };
}
