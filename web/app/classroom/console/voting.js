// Letting the class choose the next game.

import { showWhen } from "../../lib/live.js";
import { t } from "../../lib/words.js";
import { candidateFor } from "../../net/hub.js";
import { button } from "../../ui/buttons.js";
import { votePanel } from "../../ui/vote.js";
import { commandButton } from "./host.js";
import { fittingGames, fittingModes } from "./pick-dialog.js";

/** @import { Host } from "./host.js" */

/** @param {Host} host */
export function openVoteButton(host) {
  const candidates = fittingGames(host).map(candidateFor);
  function offered() {
    const { vote, phase, final, knockout } = host.room();
    if (final && knockout) return false; // A vote changes the plan, which a final is no part of.
    return !vote && candidates.length > 1 && (phase === "lobby" || phase === "between");
  }
  return showWhen(
    host.signal,
    offered,
    commandButton(host, t("console.vote.open"), { type: "openVote", candidates }),
  );
}

/** @param {Host} host */
export function gameVote(host) {
  const { connection, room, signal } = host;
  /** @param {import("../../lib/protocol.js").Game} game */
  async function playNext(game) {
    const pick = { game: game.id, options: { mode: fittingModes(host, game)[0]?.id || undefined } };
    await host.setPlan(host.plan().toSpliced(room().round ?? 0, 1, pick));
    await connection.send({ type: "closeVote" });
  }
  /** @param {string} winner */
  function follow(winner) {
    const game = fittingGames(host).find((one) => candidateFor(one) === winner);
    return (
      game && button(t("console.vote.playNext", { game: game.title }), () => playNext(game), "small primary")
    );
  }
  return votePanel(connection, { follow, signal });
}
