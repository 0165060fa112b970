// How a finished table is put into words, from that table alone: its room may have moved on.

import { duration, listed, sentences } from "../lib/text.js";
import { t } from "../lib/words.js";
import { margin } from "./race.js";

/** @import { Result, Table } from "../lib/protocol.js" */

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat Mine, or -1.
 * @returns {{headline: string, detail: string, won: boolean, lost: boolean}}
 */
export function describeResult(table, result, seat) {
  const winners = result.winners ?? [];
  const beatSomeone = winners.length < table.players.length;
  const won = winners.includes(seat) && (beatSomeone || beatTheGame(table, result));
  const lost = !table.unscored && (seat < 0 ? !winners.length : !winners.includes(seat));
  const rank = result.ranks[seat] ?? 0;
  const detail = [
    margin(table),
    result.reason !== "played" && t(`ui.result.reason.${result.reason}`),
    result.reason !== "abandoned" && forfeits(table, result, seat),
    winners.length > 0 &&
      rank > 1 &&
      table.players.length > 2 &&
      t("ui.result.came", { count: rank, ordinal: true }),
    result.millis && t("ui.result.playedIn", { time: duration(result.millis) }),
  ];
  return { headline: headline(table, result, seat), detail: sentences(...detail), won, lost };
}

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat
 */
function forfeits({ names }, { forfeits: gone = [] }, seat) {
  const count = gone.length;
  if (!count) return undefined;
  if (count === 1 && gone[0] === seat) return t("ui.result.youForfeited");
  if (count > 3) return t("ui.result.manyForfeited", { count });
  const args = { count, names: youFirst(gone, names, seat) };
  return t(gone.includes(seat) ? "ui.result.youAllForfeited" : "ui.result.forfeited", args);
}

/**
 * @param {number[]} seats
 * @param {string[]} names
 * @param {number} seat
 * @returns {string} "You, Mia and Jo". In many languages the verb changes with "you", so its texts have their own keys.
 */
function youFirst(seats, names, seat) {
  const others = seats.filter((one) => one !== seat).map((one) => names[one] ?? "");
  return listed(seats.includes(seat) ? [t("ui.result.you"), ...others] : others);
}

/**
 * Whether a team reached its goal, or a lone player, who always ranks first, got to the end with something.
 * @param {Table} table
 * @param {Result} result
 */
function beatTheGame({ cooperative, scores }, { winners = [], reason }) {
  if (!winners.length) return false;
  return Boolean(cooperative) || (reason === "played" && scores.length === 1 && (scores[0] ?? 0) > 0);
}

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat
 */
function headline(table, result, seat) {
  const { names, unscored, cooperative } = table;
  const { winners = [], reason } = result;
  if (unscored) return t("ui.result.allDone");
  if (beatTheGame(table, result))
    return cooperative
      ? t(winners.includes(seat) ? "ui.result.youDidIt" : "ui.result.theyDidIt")
      : t("ui.result.finished");
  if (cooperative && (reason === "played" || reason === "time")) return t("ui.result.notThisTime");
  if (!winners.length || names.length === 1) return t("ui.result.gameOver");
  if (winners.length === names.length) return t("ui.result.tie");
  if (winners.length > 3) return t("ui.result.manyShare", { count: winners.length });
  const [mine, who] = [winners.includes(seat), youFirst(winners, names, seat)];
  if (winners.length > 1) return t(mine ? "ui.result.youShare" : "ui.result.share", { names: who });
  return mine ? t("ui.result.youWin") : t("ui.result.wins", { name: names[winners[0]] ?? "" });
}
