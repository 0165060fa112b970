// Letting the class choose the next game.

import { h } from "../../lib/dom.js";
import { track } from "../../room/visit.js";
import { button } from "../../ui/buttons.js";
import { votePanel } from "../../ui/vote.js";
import { order } from "./desk.js";
import { fittingModes } from "./pick-dialog.js";
import { playNext } from "./plan.js";

/** @param {import("./desk.js").Desk} desk */
export function voting(desk) {
  const { link, signal } = desk;
  const games = desk.games.filter((game) => fittingModes(desk, game).length);
  const open = order(
    desk,
    "Vote on the next game",
    { type: "openVote", candidates: games.map(({ title }) => title) },
    "small",
  );
  /** @param {import("../../lib/protocol.js").Room} room */
  const offered = ({ vote, phase }) =>
    !vote && games.length > 1 && (phase === "lobby" || phase === "between");
  track(desk, offered, (room) => {
    open.hidden = !offered(room);
  });
  /** @param {string} winner */
  function follow(winner) {
    const game = games.find(({ title }) => title === winner);
    return (
      game &&
      button(
        `Play ${winner} next`,
        () => playNext(desk, game).then(() => link.send({ type: "closeVote" })),
        "small primary",
      )
    );
  }
  return { open, panel: h("div", { class: "voting" }, votePanel(link, { follow, signal })) };
}
