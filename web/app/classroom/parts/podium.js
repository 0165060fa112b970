// How a competition ended: the top five, the best team and the most improved.

import { fill, h } from "../../lib/dom.js";
import { listed } from "../../lib/text.js";
import { track } from "../../room/visit.js";
import { icon } from "../../ui/icons.js";
import { tiesOf, withUnit } from "../words.js";

/** @param {import("../visit.js").Visit} visit */
export function podium(visit) {
  const element = h("div", { class: "podium" });
  track(
    visit,
    ({ leaders, teams, improved }) => [leaders, teams, improved],
    (room) => {
      const { leaders = [], teams = [], improved } = room;
      const best = teams
        .filter(({ points }) => points && points === teams[0]?.points)
        .map(({ name }) => name);
      fill(
        element,
        leaders.length ? h("ol", {}, leaders.map(step)) : h("p", {}, "Thank you for playing."),
        tiesOf(room) && h("small", {}, tiesOf(room)),
        h(
          "div",
          { class: "awards" },
          award("Best team", listed(best)),
          award("Most improved", improved?.name),
        ),
      );
    },
  );
  return element;
}

/** @param {{name: string, rank: number, points?: number}} leader */
function step({ name, rank, points }) {
  return h(
    "li",
    { "data-rank": rank, style: { "--rank": rank } },
    rank === 1 && icon("crown"),
    h("bdi", {}, name),
    h("div", {}, h("b", {}, rank), h("span", {}, withUnit(points))),
  );
}

/**
 * @param {string} title
 * @param {string} [winner]
 */
const award = (title, winner) =>
  winner && h("p", { class: "panel" }, h("span", {}, title), h("bdi", {}, winner));
