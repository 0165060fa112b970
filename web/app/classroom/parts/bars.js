// Standings as bars that grow, and overtake each other.

import { h } from "../../lib/dom.js";
import { reducedMotion } from "../../lib/prefs.js";
import { track } from "../../room/visit.js";
import { liveText } from "../visit.js";
import { pointsText, tiesOf } from "../words.js";

/**
 * @import { Room } from "../../lib/protocol.js"
 * @import { Visit } from "../visit.js"
 * @typedef {{id: string, name: string, rank?: number, points?: number}} Entry
 */

const RACERS = 10;
const COLOURS = 9;

/** @param {Visit} visit */
export function leaderBars(visit) {
  const element = bars(visit, "Leaders", (room) => room.leaders ?? []);
  element.append(liveText(visit, "small", tiesOf));
  return element;
}

/** @param {Visit} visit */
export function teamBars(visit) {
  return bars(visit, "Teams", ({ teams = [] }) => {
    const scoring = withoutLast(teams).filter(({ points }) => points);
    return scoring.slice(0, 3).map((team) => ({ ...team, id: team.name }));
  });
}

/**
 * The race of a same-deal round, whose boards mustn't be shown.
 * @param {Visit} visit
 */
export function raceBars(visit) {
  return bars(visit, "Out in front", ({ tables = [] }) => {
    const scoring = withoutLast(tables).filter(({ scores }) => (scores[0] ?? 0) > 0);
    return scoring.slice(0, RACERS).map(({ table, names, scores, phase }) => {
      return { id: table, name: `${names[0]}${phase === "over" ? " ✓" : ""}`, points: scores[0] };
    });
  });
}

/**
 * Nobody is ever shown to be last.
 * @template T
 * @param {T[]} ranked
 */
const withoutLast = (ranked) => ranked.slice(0, Math.max(1, ranked.length - 1));

/**
 * @param {Visit} visit
 * @param {string} title
 * @param {(room: Room) => Entry[]} entriesOf
 * @returns {HTMLElement} Hidden while there are none.
 */
function bars(visit, title, entriesOf) {
  const list = h("ol");
  const element = h("section", { class: "bars" }, h("h2", {}, title), list);
  /** @type {Map<string, {top: number, share: string}>} */
  let before = new Map();
  track(visit, entriesOf, (room) => {
    const entries = entriesOf(room);
    const best = Math.max(...entries.map(({ points = 0 }) => points)) || 1;
    const rows = entries.map((entry) => ({ entry, ...row(entry, `${(100 * (entry.points ?? 0)) / best}%`) }));
    element.hidden = !entries.length;
    list.replaceChildren(...rows.map(({ item }) => item));
    for (const { entry, item, bar, share } of reducedMotion() ? [] : rows) {
      const { top = list.clientHeight, share: from = "0%" } = before.get(entry.id) ?? {};
      const timing = { duration: 600, easing: "ease-out" };
      item.animate({ translate: [`0 ${top - item.offsetTop}px`, "0 0"] }, timing);
      bar.animate({ width: [from, share] }, timing);
    }
    before = new Map(rows.map(({ entry, item, share }) => [entry.id, { top: item.offsetTop, share }]));
  });
  return element;
}

/**
 * @param {Entry} entry
 * @param {string} share
 */
function row({ id, name, rank, points }, share) {
  // A bar keeps its colour, so that the eye can follow it up and down.
  const colour = [...id].reduce((sum, letter) => 10 * sum + letter.charCodeAt(0), 0) % COLOURS;
  const bar = h("i", { style: { width: share, "--tint": `var(--seat-${colour})` } });
  const place = rank ? h("span", { class: "place", "data-rank": rank }, rank) : undefined;
  return { item: h("li", {}, bar, place, h("bdi", {}, name), h("b", {}, pointsText(points))), bar, share };
}
