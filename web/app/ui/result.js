// How a finished table is put into words.

import { duration, listed, ordinal } from "../lib/text.js";

/** @import { Mode, Result, Table } from "../lib/protocol.js" */

/** @type {Record<string, string>} */
const REASONS = {
  stopped: "The game was ended early.",
  time: "Time ran out.",
  abandoned: "Nobody was playing any more.",
  fault: "Something went wrong in this game's rules, so it had to stop.",
};

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat Mine, or -1.
 * @param {Mode} [mode]
 * @returns {{headline: string, detail: string, won: boolean}}
 */
export function describeResult(table, result, seat, mode) {
  const winners = result.winners ?? [];
  const beatSomeone = winners.length < table.players.length;
  const beatTheGame =
    result.reason === "played" && (table.players.length === 1 || Boolean(mode?.cooperative));
  const won = winners.includes(seat) && (beatSomeone || beatTheGame);
  const rank = result.ranks[seat] ?? 0;
  const detail = [
    REASONS[result.reason],
    rank > 1 && table.players.length > 2 && `You came ${ordinal(rank)}.`,
    result.millis && `Played in ${duration(result.millis)}.`,
  ];
  return { headline: headline(table, result, seat, mode), detail: detail.filter(Boolean).join(" "), won };
}

/**
 * @param {Table} table
 * @param {Result} result
 * @param {number} seat
 * @param {Mode} [mode]
 */
function headline({ names }, { winners = [], reason }, seat, mode) {
  if (mode?.unscored) return "All done";
  if (mode?.cooperative && reason === "played") {
    if (!winners.length) return "Not this time";
    return seat < 0 ? "They did it!" : "You did it!";
  }
  if (names.length === 1 && winners.length) return reason === "played" ? "Finished!" : "Game over";
  if (!winners.length) return "Game over";
  if (winners.length === names.length) return "It's a tie";
  const who = winners.map((winner) => (winner === seat ? "You" : (names[winner] ?? "")));
  if (who.length > 3) return `${who.length} players share the win`;
  if (who.length > 1) return `${listed(who)} share the win`;
  return winners[0] === seat ? "You win!" : `${who[0]} wins`;
}
