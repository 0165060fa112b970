// Any level's picture, small. Load it with loadStyled("buggles", "thumbnail.js").

import { t } from "../../lib/words.js";
import { api } from "../../net/api.js";
import { Grid, wrongCells } from "./grid.js";
import { pictureArgs, poseArgs } from "./messages.js";

/** @import { LevelGrid, OwnLevel } from "./types.js" */

/**
 * @param {{mode?: string, level?: number, word?: string, own?: Pick<OwnLevel, "grids">}} options A round's.
 * @returns {Promise<LevelGrid[]>}
 */
async function levelGrids({ level = 1, word, own }) {
  return (own ?? (await api("/games/buggles/preview", { body: word ? { word } : { level } }))).grids;
}

/**
 * @param {Parameters<typeof levelGrids>[0]} options
 * @returns {Promise<SVGElement | undefined>} The first grid's target, as wide as what it is put in. Rings has none.
 */
export async function levelPicture(options) {
  return options.mode === "rings" ? undefined : gridPicture((await levelGrids(options))[0]);
}

/**
 * @param {LevelGrid} grid
 * @param {string[]} [attempt] A picture to show in the target's place, with its wrong cells marked.
 * @returns {SVGElement}
 */
export function gridPicture({ target, goal }, attempt) {
  const grid = new Grid(target);
  grid.paint(attempt ?? target);
  grid.markWrong(wrongCells(attempt ?? target, target));
  grid.markGoal(goal);
  const key = attempt ? "games.buggles.picture.attempt" : "games.buggles.picture.target";
  grid.label(t(key, { ...pictureArgs(attempt ?? target), ...poseArgs(goal) }));
  return grid.element;
}
