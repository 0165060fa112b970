// The room's vote, live.

import { fill, h } from "../lib/dom.js";
import { liveText, showWhen } from "../lib/live.js";
import { gameTitle } from "../lib/names.js";
import { number } from "../lib/text.js";
import { list, watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { announce } from "./announce.js";
import { button } from "./buttons.js";

/**
 * @import { Vote } from "../lib/protocol.js"
 * @import { Connection } from "../net/connection.js"
 * @typedef {(winner: string) => Node | undefined} Follow Offers the host a way to act on the result.
 */

/**
 * Hidden while there is no vote. Members can vote, a host can close it, and others only look.
 * @param {Connection} connection
 * @param {{signal: AbortSignal, readOnly?: boolean, follow?: Follow}} options
 *   `readOnly` hides even the host's buttons, as on a wall.
 * @returns {HTMLElement}
 */
export function votePanel(connection, { signal, readOnly = false, follow }) {
  const vote = () => connection.room?.vote;
  const mayVote = () => !readOnly && connection.room?.you && !vote()?.closed;
  const mayClose = () => !readOnly && connection.room?.host && vote();
  const heading = h("h2");
  const rows = h("ul");
  const controls = showWhen(signal, mayClose, hostControls(connection, signal, follow));
  const element = h(
    "section",
    { class: "vote panel", "aria-label": t("ui.vote.title") },
    heading,
    rows,
    controls,
  );

  watch(
    signal,
    () => titleOf(vote()),
    (title) => {
      element.hidden = !title;
      heading.textContent = title;
      if (title) announce(vote()?.closed ? title : t("ui.vote.opened"));
    },
  );
  list(
    signal,
    rows,
    () => tally(vote()),
    (candidate, signal) => {
      const { id: choice } = candidate();
      const content = () => [
        h("span", {}, gameTitle(choice)),
        h(
          "b",
          {},
          liveText(signal, () => number(candidate().count)),
        ),
      ];
      const cast = button(content(), () => connection.send({ type: "vote", choice }), "candidate");
      const row = h(
        "li",
        {},
        showWhen(signal, mayVote, cast),
        showWhen(signal, () => !mayVote(), h("div", { class: "candidate" }, content())),
      );
      watch(signal, candidate, ({ share, mine }) => {
        row.style.setProperty("--share", `${100 * share}%`);
        cast.setAttribute("aria-pressed", String(mine));
      });
      return row;
    },
  );
  return element;
}

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 * @param {Follow} [follow]
 */
function hostControls(connection, signal, follow) {
  const vote = () => connection.room?.vote;
  const result = () => (vote()?.closed ? vote()?.result : undefined);
  /** @param {string} [choice] */
  const close = (choice) => () => connection.send({ type: "closeVote", choice });
  const label = liveText(signal, () => t(vote()?.closed ? "ui.vote.clear" : "ui.vote.close"));
  const [next, picks] = [h("div", { class: "contents" }), h("div", { class: "contents" })];
  watch(signal, result, (winner) => fill(next, winner && winner !== "tie" && follow?.(winner)));
  list(
    signal,
    picks,
    () => (result() === "tie" ? tally(vote()).filter(({ leads }) => leads) : []),
    (tied) => button(t("ui.vote.pick", { choice: gameTitle(tied().id) }), close(tied().id), "small"),
  );
  const closeButton = showWhen(signal, () => result() !== "tie", button(label, close(), "small"));
  return h("div", { class: "row" }, next, closeButton, picks);
}

/** @param {Vote} [vote] */
function titleOf(vote) {
  if (!vote) return "";
  if (!vote.closed) return t("ui.vote.title");
  return vote.result === "tie"
    ? t("ui.vote.tie")
    : t("ui.vote.won", { choice: gameTitle(vote.result ?? "") });
}

/** @param {Vote} vote The protocol knows a candidate by its text, which is therefore its id. */
function tally({ candidates, counts = [], mine } = { candidates: [] }) {
  const total = counts.reduce((sum, count) => sum + count, 0) || 1;
  return candidates.map((id, index) => {
    const count = counts[index] ?? 0;
    return { id, count, share: count / total, mine: id === mine, leads: count === Math.max(0, ...counts) };
  });
}
