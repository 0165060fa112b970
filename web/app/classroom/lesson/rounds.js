// The rounds of a lesson that is being edited.

import { fill, h } from "../../lib/dom.js";
import { settle } from "../../lib/presses.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { modeOf } from "../../net/hub.js";
import { button, iconButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { fittingGames, fittingModes, pickDialog } from "../console/pick-dialog.js";
import { dotted } from "../text.js";
import { roundName, roundPicture, tryLink } from "./round.js";
import { checkLesson } from "./saved.js";

/**
 * @import { Pick } from "../lessons.js"
 * @typedef {import("../console/pick-dialog.js").Chooser & {draft: import("./draft.js").Draft}} Editing
 */

/**
 * @param {AbortSignal} signal
 * @param {Editing} editing
 */
export function roundList(signal, editing) {
  const { draft } = editing;
  const rows = h("ol", { class: "plan" });
  const rounds = () => draft.lesson.plan.map((pick, index) => ({ id: index + 1, pick }));
  list(signal, rows, rounds, (round, signal) => roundRow(signal, editing, round));
  function add() {
    const { plan } = draft.lesson;
    const [game] = fittingGames(editing);
    const first = { game: game.id, options: { mode: fittingModes(editing, game)[0]?.id } };
    return choose(editing, plan.length + 1, plan.at(-1) ?? first);
  }
  return [rows, h("div", { class: "row" }, button([icon("plus"), t("console.plan.add")], add, "small"))];
}

/**
 * @param {Editing} editing
 * @param {number} round
 * @param {Pick} start
 */
function choose(editing, round, start) {
  const { draft } = editing;
  return pickDialog(editing, start, t("console.round", { round }), async (pick) => {
    const plan = draft.lesson.plan.toSpliced(round - 1, 1, pick);
    // What is wrong with a round is said while it can still be mended, even if the lesson has no name yet.
    await checkLesson({ ...draft.lesson, title: t("lesson.title"), plan });
    draft.change({ plan });
  });
}

/**
 * @param {AbortSignal} signal
 * @param {Editing} editing
 * @param {() => {id: number, pick: Pick}} planned
 */
function roundRow(signal, editing, planned) {
  const { draft } = editing;
  const round = planned().id;
  const pick = () => planned().pick;
  const others = () => draft.lesson.plan.toSpliced(round - 1, 1);
  const change = button(t("console.plan.change"), () => choose(editing, round, pick()), "small");
  change.setAttribute("aria-label", t("console.plan.changeRound", { round }));
  // Another round takes this row's place, where a second press would move or remove that one too.
  const earlier = iconButton("up", t("lesson.earlier", { round }), () => {
    settle(earlier);
    draft.change({ plan: others().toSpliced(round - 2, 0, pick()) });
  });
  const remove = iconButton("close", t("console.plan.removeRound", { round }), () => {
    settle(remove);
    draft.change({ plan: others() });
  });
  earlier.disabled = round === 1;
  const description = h("div", { class: "next-game" });
  watch(signal, pick, (chosen) => {
    const game = editing.game(chosen.game);
    const remark = modeOf(game, chosen.options).luck && t("console.plan.luck");
    const label = h("small", {}, dotted(t("console.round", { round }), remark));
    fill(description, roundPicture(game, chosen), h("p", {}, label, h("b", {}, roundName(game, chosen))));
  });
  const trial = tryLink(signal, t("lesson.tryRound", { round }), () => draft.lesson, pick);
  return h("li", {}, description, h("div", { class: "row" }, trial, change, earlier, remove));
}
