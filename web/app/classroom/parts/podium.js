// How a competition ended: the top five, each division's winner, the best team and the most improved.

import { fill, h } from "../../lib/dom.js";
import { teamName } from "../../lib/names.js";
import { listed, number } from "../../lib/text.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icons.js";
import { pointsWithUnit, tiesOf } from "../text.js";

/** @param {import("../competition.js").Competition} competition */
export function podium({ room, signal }) {
  const element = h("div", { class: "podium" });
  function winners() {
    const { teams = [], divisions = [], improved } = room();
    const leaders = withoutPartOfATie(room().leaders);
    const best = teams
      .filter(({ points }) => points && points === teams[0]?.points)
      .map(({ name }) => teamName(name));
    return { leaders, best, divisions, improved, ties: tiesOf({ ...room(), leaders }) };
  }
  watch(signal, winners, ({ leaders, best, divisions, improved, ties }) =>
    fill(
      element,
      leaders.length
        ? h("ol", { class: leaders.length < 4 && "few" }, leaders.map(step))
        : h("p", {}, t("classroom.podium.thanks")),
      ties && h("small", {}, ties),
      h(
        "div",
        { class: "awards" },
        divisions.map(({ name, leaders }) => award(name, firstOf(leaders))),
        award(t("classroom.podium.bestTeam"), listed(best)),
        award(t("classroom.podium.mostImproved"), improved?.name),
      ),
    ),
  );
  return element;
}

/**
 * Below the medals, a shared place is shown for all who share it or for none.
 * @param {import("../../lib/protocol.js").Room["leaders"]} leaders
 */
function withoutPartOfATie(leaders = []) {
  const { rank = 0, more } = leaders.at(-1) ?? {};
  return more && rank > 3 ? leaders.filter((leader) => leader.rank < rank) : leaders;
}

/** @param {import("../../lib/protocol.js").Room["leaders"]} leaders */
function firstOf(leaders = []) {
  const first = leaders.filter(({ rank }) => rank === 1);
  const more = first.at(-1)?.more;
  return listed([
    ...first.map(({ name }) => name),
    ...(more ? [t("classroom.podium.more", { count: more })] : []),
  ]);
}

/** @param {{name: string, rank: number, points?: number}} leader */
function step({ name, rank, points }) {
  return h(
    "li",
    { "data-rank": rank, style: { "--rank": rank } },
    rank === 1 && icon("crown"),
    h("bdi", {}, name),
    h("div", {}, h("b", {}, number(rank)), h("span", {}, pointsWithUnit(points))),
  );
}

/**
 * @param {string} title
 * @param {string} [winner]
 */
const award = (title, winner) =>
  winner && h("p", { class: "panel" }, h("span", {}, title), h("bdi", {}, winner));
