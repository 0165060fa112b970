// Levels, pictures and runs, in words.

import { h } from "../../lib/dom.js";
import { commaList, gapAfter, sentences } from "../../lib/text.js";
import { richText, t } from "../../lib/words.js";
import { gridsOf } from "./grid.js";
import { PAINTS } from "./paints.js";

/** @import { DrawView, LineMessage, Painter, Report } from "./types.js" */

/** By the number of left turns from east. */
const HEADINGS = ["east", "north", "west", "south"];

/** @param {string} name */
export const colourName = (name) => t(`games.buggles.colours.${name}`);

/** @param {DrawView} level */
export const titleOf = ({ title, titleKey }) => (titleKey ? t(titleKey) : title);

/** @param {DrawView} level */
export const hintOf = ({ hint, hintKey }) => (hintKey ? t(hintKey) : hint);

/**
 * @param {import("./grid.js").Pose} pose
 * @returns The arguments of a text that says where a buggle is.
 */
export function poseArgs({ x, y, facing }) {
  return { x, y, heading: t(`games.buggles.headings.${HEADINGS[facing & 3]}`) };
}

/**
 * @param {string[]} rows
 * @returns The arguments of a text that tells a screen reader where a picture is painted.
 */
export function pictureArgs(rows) {
  const painted = rows.toReversed().flatMap((row, index) => {
    const runs = [...row.matchAll(/([a-z])\1*/g)].map(({ 0: run, index: at }) => {
      const args = { colour: colourName(PAINTS[run[0]].name), from: at + 1, to: at + run.length };
      return t(run.length > 1 ? "games.buggles.picture.cells" : "games.buggles.picture.cell", args);
    });
    return runs.length ? [t("games.buggles.picture.row", { row: index + 1, cells: commaList(runs) })] : [];
  });
  const described = sentences(...painted) || t("games.buggles.picture.blank");
  return { width: rows[0].length, height: rows.length, rows: described };
}

/** @param {LineMessage} message Its arguments are numbers, or else pieces of a program. */
export function lineMessage({ line, key, args = {} }) {
  const marked = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "string" ? h("bdi", { dir: "ltr", translate: "no" }, value) : value,
  ]);
  const message = h("span", {}, richText(key, Object.fromEntries(marked)));
  return richText("games.buggles.atLine", { line, message });
}

/**
 * @param {Report} report
 * @param {DrawView} level
 * @param {number} at The grid on show.
 */
export function runMessage({ matched, statements, grid = 0, grids = [] }, level, at) {
  const { error, advice, solved, wrong } = grids[at];
  const { budget = Infinity } = level;
  if (solved && !grids[grid].solved) return t("games.buggles.run.otherGrid", { number: grid + 1 });
  if (error && advice) {
    const first = h("span", {}, lineMessage(advice));
    return h("span", {}, first, gapAfter(first.textContent ?? ""), lineMessage(error));
  }
  const mistake = error ?? advice;
  if (mistake) return lineMessage(mistake);
  if (matched && statements === 1) return t("games.buggles.run.shortestMatch");
  if (matched) return t("games.buggles.run.match", { count: statements });
  if (wrong > 0) return t("games.buggles.run.wrong", { count: wrong });
  if (statements > budget) return t("games.buggles.run.overBudget", { count: statements, budget });
  return t("games.buggles.run.wrongEnd", poseArgs(gridsOf(level)[at].goal));
}

/** @param {Painter} painter */
export function bestResult({ best }) {
  if (!best) return t("games.buggles.best.none");
  if (best.matched) return t("games.buggles.best.match", { count: best.statements });
  return best.wrong ? t("games.buggles.best.wrong", { count: best.wrong }) : t("games.buggles.best.nearly");
}
