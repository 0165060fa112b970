// What this device remembers of the daily puzzle. Days are the hub's: UTC dates.

import { recall, remember } from "./prefs.js";

/** @typedef {{date: string, millis: number, median?: number}} Solve */

const DAY_MILLIS = 86_400_000;

/** @param {number} millis */
const dateAt = (millis) => new Date(millis).toISOString().slice(0, 10);

/** @returns {string} Such as "2026-03-14". */
export const today = () => dateAt(Date.now());

/** @returns {(Solve & {streak: number}) | undefined} */
const lastSolve = () => recall("daily.solved", undefined);

/** @returns {Solve | undefined} */
export function solvedToday() {
  const last = lastSolve();
  return last?.date === today() ? last : undefined;
}

/**
 * @param {string} [date]
 * @returns {number} The days solved in a row, up to this one or the one before.
 */
export function streak(date = today()) {
  const last = lastSolve();
  return last && last.date >= dateAt(Date.parse(date) - DAY_MILLIS) ? last.streak : 0;
}

/**
 * Recording a day again changes no streak.
 * @param {Solve} solve
 */
export function recordSolve(solve) {
  remember("daily.solved", {
    ...solve,
    streak: streak(solve.date) + Number(lastSolve()?.date !== solve.date),
  });
}
