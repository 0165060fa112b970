// The levels, as the hub lists them, and which of them this device has solved.

import { recall, remember } from "../../lib/prefs.js";
import { totals } from "./data.js";

/**
 * @import {View} from "./data.js"
 * @typedef {{value: number, label: string, help: string}} Level
 * @typedef {Record<number, "solved" | "flawless" | undefined>} Progress
 */

const key = "jukebox.levels";

/** A shorter game than the usual one can be flawless by luck. */
const flawlessFrom = 40;

/** @type {Level[] | undefined} */
let known;

/** @returns {Promise<Level[]>} */
export async function levels() {
  if (!known) {
    const { games } = await (await fetch("/api/v1/games")).json();
    known = games
      .find((/** @type {any} */ g) => g.id === "jukebox")
      .options.find((/** @type {any} */ o) => o.name === "level").choices;
  }
  return known ?? [];
}

/** @returns {Progress} */
export const progress = () => recall(key, {});

/** @param {View} view Of a game that was won. */
export function recordWin({ level, goal = 0, buckets }) {
  if (!level || progress()[level] === "flawless") return;
  const flawless = totals(buckets).wrong === 0 && goal >= flawlessFrom;
  remember(key, { ...progress(), [level]: flawless ? "flawless" : "solved" });
}
