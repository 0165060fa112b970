// The table of marks, in which a score or a round is pressed to correct it.

import { fill, h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { number } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { alphabetically, pointsText } from "../text.js";
import { roundDialog, scoreDialog } from "./corrections.js";
import { fullMarksButton } from "./full-marks.js";
import { nameOf } from "./host.js";

/** @import { Host, Pupil, Round } from "./host.js" */

export const ROWS_SHOWN = 200;

/** @type {Record<string, (pupil: Pupil) => import("../../lib/dom.js").Leaf>} The columns before the rounds. */
const SUMMARY = {
  name: nameOf,
  rank: ({ rank }) => (rank ? number(rank) : ""),
  mark: ({ mark }) => typeof mark === "number" && h("b", {}, pointsText(mark)),
  points: ({ rank, points }) => (rank ? pointsText(points) : ""),
};

/** @param {Host} host */
export function marksTable(host) {
  const { signal } = host;
  /** @type {{id: string}[]} */
  let ranked = [];
  watch(
    signal,
    () => host.class().members,
    (members) => {
      const last = members.length + 1;
      const sorted = members.toSorted(
        (a, b) => (a.rank || last) - (b.rank || last) || alphabetically(nameOf(a), nameOf(b)),
      );
      ranked = sorted.slice(0, ROWS_SHOWN).map(({ member }) => ({ id: member }));
    },
  );
  /** Each is a key of SUMMARY, or a round's number. */
  const columns = () =>
    [...Object.keys(SUMMARY), ...(host.class().rounds ?? []).map(({ round }) => round)].map((id) => ({ id }));

  const head = h("tr");
  list(signal, head, columns, (column, signal) => {
    const { id } = column();
    return h(
      "th",
      { scope: "col" },
      typeof id === "number"
        ? [roundButton({ ...host, signal }, id), fullMarksButton({ ...host, signal }, id)]
        : t(`console.results.columns.${id}`),
    );
  });
  const body = h("tbody");
  list(
    signal,
    body,
    () => ranked,
    (item, signal) => {
      const pupil = () => /** @type {Pupil} */ (host.pupil(item().id));
      const row = h("tr");
      list(signal, row, columns, (column, signal) => {
        const { id } = column();
        if (typeof id === "number") return scoreCell({ ...host, signal }, pupil, id);
        const cell = id === "name" ? h("th", { scope: "row" }) : h("td");
        watch(signal, pupil, (latest) => fill(cell, SUMMARY[id]?.(latest)));
        return cell;
      });
      return row;
    },
  );
  const table = h("table", {}, h("thead", {}, head), body);
  return h(
    "div",
    { class: "data-table", role: "region", "aria-label": t("console.results.marks"), tabindex: 0 },
    table,
  );
}

/**
 * @param {Host} host
 * @param {number} round
 */
function roundButton(host, round) {
  const played = () => /** @type {Round} */ (host.class().rounds?.[round - 1]);
  const key = () =>
    played().void
      ? "console.results.voidRound"
      : played().knockout
        ? "knockout.results.round"
        : played().luck
          ? "console.results.luckRound"
          : "console.round";
  const label = liveText(host.signal, () => t(key(), { round }));
  return button(label, () => roundDialog(host, played()), "cell");
}

/**
 * @param {Pupil} pupil
 * @param {number} round One in which they have no result.
 */
function blankText({ open, mayMakeUp }, round) {
  if (open) return t("homework.toDo");
  return t(mayMakeUp?.includes(round) ? "homework.catchUp.owed" : "console.results.absent");
}

/**
 * @param {Host} host
 * @param {() => Pupil} pupil
 * @param {number} round
 */
function scoreCell(host, pupil, round) {
  const cell = h("td");
  const correct = button([], () => scoreDialog(host, pupil(), round), "cell");
  function select() {
    const { rounds = [] } = host.class();
    return {
      name: nameOf(pupil()),
      points: (pupil().marks ?? pupil().rounds)?.[round - 1] ?? undefined,
      knockout: rounds[round - 1]?.knockout,
      match: pupil().matches?.[round - 1],
      isVoid: rounds[round - 1]?.void,
      playing: pupil().playingRound === round || (pupil().playing && round === rounds.length),
      madeUp: pupil().madeUp?.includes(round),
      blank: blankText(pupil(), round),
    };
  }
  watch(host.signal, select, ({ name, points, isVoid, playing, knockout, match, madeUp, blank }) => {
    if (isVoid) return fill(cell, t("console.results.void"));
    if (knockout) return fill(cell, match && t(`knockout.results.${match}`));
    if (playing)
      return fill(
        cell,
        points === undefined ? "…" : t("console.results.soFar", { points: pointsText(points) }),
      );
    const mark = points === undefined ? blank : pointsText(points);
    const score = madeUp ? t("homework.catchUp.madeUp", { mark }) : mark;
    correct.textContent = score;
    correct.setAttribute("aria-label", t("console.results.score", { score, name, round }));
    correct.classList.toggle("soft", points === undefined);
    if (!correct.parentNode) fill(cell, correct);
  });
  return cell;
}
