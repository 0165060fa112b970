// What a finished table's scores tell: the margin, and the moment that is worth seeing again.

import { duration, inTenths } from "../lib/text.js";
import { t } from "../lib/words.js";

/**
 * @import { Table } from "../lib/protocol.js"
 * @typedef {{text: string, millis: number}} Moment
 * @typedef {{seat: number, millis: number}[]} PointTimes
 */

/**
 * @param {Table} table
 * @returns {number | undefined} The seat that alone beat others by its score or a tie-break.
 */
function soleWinner({ result, cooperative, players }) {
  const { winners = [], forfeits = [] } = result ?? {};
  return winners.length === 1 && players.length > 1 && !cooperative && !forfeits.length
    ? winners[0]
    : undefined;
}

/**
 * @param {number[]} scores
 * @param {number} seat
 * @returns {number} How far the seat is ahead of the best of the others.
 */
function lead(scores, seat) {
  return (scores[seat] ?? 0) - Math.max(...scores.filter((_, other) => other !== seat));
}

/**
 * @param {Table} table
 * @returns {string | undefined} By how much it was won.
 */
export function margin(table) {
  const winner = soleWinner(table);
  if (winner === undefined) return undefined;
  const count = lead(table.scores, winner);
  if (count < 0) return undefined;
  return count ? t("ui.race.margin", { count }) : t("ui.race.tieBreak");
}

/**
 * @param {Table} table
 * @param {number} seat Mine, or -1.
 * @param {PointTimes} [points] By the game's own clock.
 * @returns {Moment | undefined} My own best, unless I won from behind or never scored.
 */
export function bestMoment(table, seat, points = []) {
  const winner = soleWinner(table);
  const turning = winner === undefined ? undefined : comeback(table, winner, winner === seat);
  const own = seat >= 0 && winner !== seat ? bestScore(table, seat, true, points) : undefined;
  const leader = winner ?? (seat >= 0 ? seat : table.scores.indexOf(Math.max(...table.scores)));
  return own ?? turning ?? bestScore(table, leader, leader === seat, points);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} mine
 * @returns {Moment | undefined} When the seat took the lead for good, if it had been behind.
 */
function comeback({ race = [], names }, seat, mine) {
  const leads = race.map(({ scores }) => lead(scores, seat));
  const step = race[leads.findLastIndex((ahead) => ahead <= 0) + 1];
  const count = -Math.min(...leads);
  if (!step || count <= 0) return undefined;
  const args = { count, name: names[seat], time: duration(step.millis) };
  return { text: t(mine ? "ui.race.myComeback" : "ui.race.comeback", args), millis: step.millis };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} mine
 * @param {PointTimes} points
 * @returns {Moment | undefined} The seat's largest gain or, if all were the same, its quickest.
 */
function bestScore({ race = [], names, cooperative }, seat, mine, points) {
  const timed = points.filter((point) => point.seat === seat);
  const gains = race
    .map(({ millis, scores }, at) => {
      const before = race[at - 1] ?? { millis, scores };
      return {
        millis,
        count: (scores[seat] ?? 0) - (before.scores[seat] ?? 0),
        took: millis - before.millis,
      };
    })
    .filter(({ count }) => count > 0)
    .map((gain, at, all) => (all.length === timed.length ? { ...gain, took: timed[at].millis } : gain))
    .sort((a, b) => b.count - a.count || a.took - b.took);
  const [best] = gains;
  if (!best) return undefined;
  const { count, took, millis } = best;
  const args = {
    count,
    name: names[seat],
    time: duration(millis),
    seconds: inTenths(took),
  };
  const whose = cooperative ? "team" : mine ? "my" : "their";
  return { text: t(`ui.race.best.${whose}${count > 1 ? "Largest" : "Quickest"}`, args), millis };
}
