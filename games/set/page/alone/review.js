// A finished solo game, looked back on: its boards, and the kinds of set that were taken and passed over.

import { h } from "../../../lib/dom.js";
import { loadStyle } from "../../../lib/load.js";
import { number } from "../../../lib/text.js";
import { richText, t } from "../../../lib/words.js";
import { api } from "../../../net/api.js";
import { openDialog } from "../../../ui/dialog.js";
import { familyOf, modeOf } from "../modes.js";
import { boardBrowser } from "./board-browser.js";
import { boardsOf } from "./boards.js";
import { nameOfKind, overlooked, tallyOf, withRecent } from "./kinds.js";
import { inSeconds } from "./times.js";

/** @param {string} path That of the game's replay. */
export async function reviewOf(path) {
  const [{ frames }] = await Promise.all([api(path), loadStyle(new URL("./review.css", import.meta.url))]);
  const [mode, family] = [modeOf(frames[0].view), familyOf(frames[0].view)];
  const boards = boardsOf(frames);
  const showBoards = (/** @type {Node[]} */ ...more) =>
    openDialog(t("games.set.review.title"), figures(boards, mode), boardBrowser(boards, mode), ...more);
  // A set that lay face down wasn't overlooked, so it says nothing about kinds.
  if (mode.faceDown) return { open: () => showBoards(), advice: () => undefined };
  const { tally, games } = withRecent(family, path, tallyOf(boards, mode));
  const missed = overlooked(tally);

  /** @type {(kind: string, look?: string) => HTMLElement} */
  const drill = (kind, look) =>
    h(
      "a",
      {
        class: look,
        href: `/games/set/drill?mode=${family}&kind=${kind}`,
        "aria-label": t("games.set.review.drillOn", { kind: nameOfKind(kind) }),
      },
      t("games.set.review.drill"),
    );

  /** @param {string} kind */
  function kindRow(kind) {
    const { there, taken, millis } = tally[kind];
    const facts = { count: there, taken, time: inSeconds(millis / taken) };
    const isMissed = missed.includes(kind);
    return h(
      "li",
      { class: isMissed && "missed" },
      h(
        "b",
        {},
        nameOfKind(kind),
        " ",
        isMissed && h("span", { class: "chip" }, t("games.set.review.overlooked")),
      ),
      h("small", {}, t(taken ? "games.set.review.taken" : "games.set.review.neverTaken", facts)),
      drill(kind, isMissed ? "button small primary" : "button small"),
    );
  }

  const open = () =>
    showBoards(
      h("h3", {}, t("games.set.review.kinds")),
      h("p", { class: "soft" }, t("games.set.review.kinds.help", { count: games })),
      h("ul", { class: "set-kinds" }, [...new Set([...missed, ...Object.keys(tally).sort()])].map(kindRow)),
    );
  const [worst] = missed;
  const advice = () =>
    worst && [...richText("games.set.review.advice", { kind: nameOfKind(worst) }), " ", drill(worst)];
  return { open, advice };
}

/**
 * @param {import("./boards.js").PlayedBoard[]} boards
 * @param {import("../modes.js").Mode} mode
 */
function figures(boards, { faceDown }) {
  const times = boards.flatMap(({ taken, millis }) => (taken < 0 ? [] : millis)).sort((a, b) => a - b);
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  const rows = [
    [t("games.set.review.median"), inSeconds(median)],
    [t("games.set.review.quickest"), inSeconds(times[0])],
  ];
  const slips = boards.reduce((sum, { mistakes }) => sum + mistakes, 0);
  if (!faceDown) rows.push([t("games.set.review.mistakes"), number(slips)]);
  return h(
    "dl",
    { class: "figures set-figures" },
    rows.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}
