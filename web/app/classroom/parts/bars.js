// Standings as bars that grow, and overtake each other.

import { fill, h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { teamName } from "../../lib/names.js";
import { reducedMotion } from "../../lib/prefs.js";
import { number } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { scoreText, tiesOf } from "../text.js";

/**
 * @import { Competition } from "../competition.js"
 * @typedef {{id: string, name: string, rank?: number, points?: number}} Entry
 */

const RACERS = 10;
const COLOURS = 9;
const TIMING = { duration: 600, easing: "ease-out" };

/** @param {Competition} competition */
export function leaderBars({ room, signal }) {
  const element = bars(signal, t("classroom.leaders"), () => room().leaders ?? []);
  const ties = liveText(signal, () => tiesOf(room()));
  element.append(h("small", {}, ties));
  return element;
}

/** @param {Competition} competition */
export function teamBars({ room, signal }) {
  return bars(signal, t("classroom.teams"), () => topTeams(room()));
}

/** @param {import("../../lib/protocol.js").Room} room */
export function topTeams({ teams }) {
  const scoring = withoutLast(teams).filter(({ points }) => points);
  return scoring.slice(0, 3).map((team) => ({ ...team, id: team.name, name: teamName(team.name) }));
}

/**
 * The race of a same-deal round, whose boards mustn't be shown.
 * @param {Competition} competition
 */
export function raceBars({ room, signal }) {
  return bars(signal, t("classroom.race"), () => {
    const scoring = withoutLast(room().tables).filter(({ scores }) => (scores[0] ?? 0) > 0);
    return scoring.slice(0, RACERS).map(({ table, names, scores, phase }) => {
      return { id: table, name: `${names[0]}${phase === "over" ? " ✓" : ""}`, points: scores[0] };
    });
  });
}

/**
 * Nobody is ever shown to be last.
 * @template T
 * @param {T[]} [ranked]
 */
const withoutLast = (ranked = []) => ranked.slice(0, Math.max(1, ranked.length - 1));

/**
 * @param {AbortSignal} signal
 * @param {string} title
 * @param {() => Entry[]} select
 * @returns {HTMLElement} Hidden while there are none.
 */
export function bars(signal, title, select) {
  const rows = h("ol");
  const element = h("section", { class: "bars" }, h("h2", {}, title), rows);
  function measure() {
    const entries = select();
    const best = Math.max(...entries.map(({ points = 0 }) => points)) || 1;
    return entries.map((entry, index) => ({
      ...entry,
      index,
      width: `${(100 * (entry.points ?? 0)) / best}%`,
    }));
  }
  list(signal, rows, measure, row);
  watch(
    signal,
    () => select().length,
    (count) => element.toggleAttribute("hidden", !count),
  );
  return element;
}

/**
 * @param {() => Entry & {index: number, width: string}} entry
 * @param {AbortSignal} signal
 */
function row(entry, signal) {
  // A bar keeps its colour, so that the eye can follow it up and down.
  const colour = [...entry().id].reduce((sum, letter) => 10 * sum + letter.charCodeAt(0), 0) % COLOURS;
  const bar = h("i", { style: { "--tint": `var(--seat-${colour})` } });
  const element = h("li");
  let before = { index: Infinity, width: "0%" };
  watch(signal, entry, ({ name, rank, points, index, width }) => {
    const place = rank ? h("span", { class: "place", "data-rank": rank }, number(rank)) : undefined;
    fill(
      element,
      bar,
      place,
      h("span", { class: "bars-name" }, h("bdi", {}, name)),
      h("b", {}, scoreText(points)),
    );
    bar.style.width = width;
    if (!reducedMotion()) {
      // A bar that climbs fades in at its new place, since one that slid there would cover the others.
      if (index < before.index) element.animate({ opacity: [0.2, 1] }, TIMING);
      bar.animate({ width: [before.width, width] }, TIMING);
    }
    before = { index, width };
  });
  return element;
}
