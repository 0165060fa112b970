// The room's vote, live.

import { h } from "../lib/dom.js";
import { announce } from "./announce.js";
import { button } from "./buttons.js";
import { redraw } from "./screens.js";

/** @import { Room, Vote } from "../lib/protocol.js" */

/**
 * Hidden while there is no vote. Members can vote, a host can close it, and others only look.
 * @param {import("../net/connection.js").Connection} link
 * @param {{readOnly?: boolean, follow?: (winner: string) => Node | undefined, signal?: AbortSignal}} [how]
 *   `readOnly` hides even the host's buttons, as on a wall. `follow` offers the host a way to act on the result.
 * @returns {HTMLElement}
 */
export function votePanel(link, { readOnly = false, follow, signal } = {}) {
  const element = h("section", { class: "vote panel", "aria-label": "Vote", hidden: true });
  const heading = h("h2");
  const list = h("ul");
  const controls = h("div", { class: "row" });
  element.append(heading, list, controls);
  let drawn = "";

  /** @param {Room} room */
  function update({ vote, you, host }) {
    element.hidden = !vote;
    if (!vote) heading.textContent = drawn = "";
    if (!vote) return;
    const title = titleOf(vote);
    if (heading.textContent !== title) announce(vote.closed ? title : "A vote has opened.");
    heading.textContent = title;
    // Counts change under the voter's finger, so they are written in place.
    const drawing = JSON.stringify([vote.candidates, vote.closed, vote.result, you, host]);
    if (drawing !== drawn) {
      const mayVote = Boolean(you) && !vote.closed && !readOnly;
      redraw(list, ...vote.candidates.map((choice) => candidate(choice, mayVote)));
      redraw(controls, host && !readOnly && hostControls(vote));
    }
    drawn = drawing;
    showCounts(list, vote);
  }

  /**
   * @param {string} choice
   * @param {boolean} mayVote
   */
  function candidate(choice, mayVote) {
    const content = [h("span", {}, choice), h("b")];
    const cast = () => link.send({ type: "vote", choice });
    return h(
      "li",
      {},
      mayVote ? button(content, cast, "candidate") : h("div", { class: "candidate" }, content),
    );
  }

  /** @param {Vote} vote */
  function hostControls(vote) {
    /** @param {string} [choice] */
    const close = (choice) => () => link.send({ type: "closeVote", choice });
    if (!vote.closed) return [button("Close the vote", close(), "small")];
    if (vote.result !== "tie")
      return [follow?.(vote.result ?? ""), button("Clear the vote", close(), "small")];
    const most = Math.max(0, ...(vote.counts ?? []));
    const tied = vote.candidates.filter((_, index) => (vote.counts?.[index] ?? 0) === most);
    return tied.map((choice) => button(`Pick ${choice}`, close(choice), "small"));
  }

  link.on("room", update, signal);
  if (link.room) update(link.room);
  return element;
}

/** @param {Vote} vote */
function titleOf({ closed, result }) {
  if (!closed) return "Vote";
  return result === "tie" ? "It's a tie: the host decides" : `${result} wins the vote`;
}

/**
 * @param {HTMLElement} list
 * @param {Vote} vote
 */
function showCounts(list, { candidates, counts = [], mine }) {
  const total = counts.reduce((sum, count) => sum + count, 0) || 1;
  for (const [index, item] of [...list.querySelectorAll("li")].entries()) {
    const count = counts[index] ?? 0;
    item.style.setProperty("--share", `${(100 * count) / total}%`);
    item.querySelector("b")?.replaceChildren(String(count));
    item.querySelector("button")?.setAttribute("aria-pressed", String(candidates[index] === mine));
  }
}
