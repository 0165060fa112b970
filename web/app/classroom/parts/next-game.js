import { fill, h } from "../../lib/dom.js";
import { track } from "../../room/visit.js";
import { gameArt } from "../../ui/art.js";
import { inPlay, pickName } from "../words.js";

/**
 * @param {import("../visit.js").Visit} visit
 * @returns {HTMLElement} The game in play, or else the one to come.
 */
export function nextGame(visit) {
  const element = h("div", { class: "next-game" });
  track(
    visit,
    (room) => [room.game, room.options, room.round, inPlay(room)],
    (room) => {
      const when = inPlay(room) ? "Playing now" : room.round ? "Next up" : "First up";
      const name = pickName(visit.gameOf(room), room.options);
      fill(element, gameArt(room.game), h("p", {}, h("small", {}, when), h("b", {}, name)));
    },
  );
  return element;
}
