import { Board } from "./board.js";

export { rules } from "./rules.js";

/** @type {import("../../lib/game.js").GameModule["pointTimes"]} */
export const pointTimes = (view) => view.found;

/** @type {import("../../lib/game.js").GameModule["mount"]} */
export function mount(root, stage) {
  /** @type {Board | undefined} */
  let board;
  return {
    update(frame) {
      if (board) board.update(frame);
      else board = new Board(root, stage, frame);
    },
  };
}
