// What fills the wall in each phase.

import { h } from "../../lib/dom.js";
import { confetti } from "../../ui/confetti.js";
import { icon } from "../../ui/icons.js";
import { bouncer } from "../../ui/screens.js";
import { leaderBars, raceBars, teamBars } from "../parts/bars.js";
import { nextGame } from "../parts/next-game.js";
import { podium } from "../parts/podium.js";
import { tiles } from "../parts/tiles.js";
import { every, liveText, roomOf } from "../visit.js";
import { headCount, progressOf } from "../words.js";
import { lateQR, lobby } from "./joining.js";

/** @import { Visit } from "../visit.js" */

const TILES = 6;
const PAGE_MILLIS = 12_000;

/** @type {Record<string, (visit: Visit, home: string) => import("../../lib/dom.js").Leaf[]>} */
export const SCENES = {
  lobby,
  playing: (visit, home) => [
    roomOf(visit).format === "same-deal" ? race(visit) : tables(visit),
    h(
      "div",
      { class: "wall-side" },
      nextGame(visit),
      leaderBars(visit),
      teamBars(visit),
      lateQR(visit, home),
      liveText(visit, "p", progressOf),
    ),
  ],
  paused: () => [
    h(
      "div",
      { class: "wall-pause" },
      icon("pause"),
      h("h2", {}, "Eyes up"),
      h("p", {}, "The clock has stopped."),
    ),
  ],
  between: (visit, home) => [
    h("div", { class: "wall-large" }, leaderBars(visit)),
    h(
      "div",
      { class: "wall-side" },
      nextGame(visit),
      teamBars(visit),
      lateQR(visit, home),
      liveText(visit, "p", headCount),
    ),
  ],
  over(visit) {
    const element = podium(visit);
    requestAnimationFrame(() => confetti(element));
    return [element];
  },
};

/** @param {Visit} visit */
function tables(visit) {
  const { element, turn } = tiles(visit, { perPage: TILES });
  every(PAGE_MILLIS, () => turn(1), visit.signal);
  return element;
}

/** @param {Visit} visit */
function race(visit) {
  const start = h(
    "div",
    { class: "wall-pause" },
    bouncer(),
    h("p", {}, "Everyone has the same deal. Who will score first?"),
  );
  return h("div", { class: "wall-race" }, raceBars(visit), start);
}
