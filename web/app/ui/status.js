// Says at all times whether the page is connected, and how well.

import { h } from "../lib/dom.js";
import { announce } from "./announce.js";
import { openDialog } from "./dialog.js";

/** @import { Connection } from "../net/connection.js" */

const GOOD_MILLIS = 100;
// The most that a race forgives.
const FAIR_MILLIS = 200;

/**
 * @param {Connection} link
 * @returns {HTMLElement} A small signal for the bar, which explains itself when pressed.
 */
export function connectionStatus(link) {
  const label = h("span", { class: "status-label" });
  const element = h(
    "button",
    {
      type: "button",
      class: "status",
      onclick: () => openDialog("Your connection", h("p", {}, describe(link).help)),
    },
    h("span", { class: "signal", "aria-hidden": "true" }, h("i"), h("i"), h("i")),
    label,
  );
  let troubled = false;

  function update() {
    const { bars, text } = describe(link);
    Object.assign(element.dataset, { state: link.state, bars });
    label.textContent = text;
    element.ariaLabel = `Connection: ${text}`;
    const trouble = link.state === "reconnecting" || link.stalled;
    element.classList.toggle("trouble", trouble);
    if (trouble !== troubled && link.state !== "closed") announce(trouble ? text : "Connected again.");
    troubled = trouble;
  }

  link.on("state", update);
  update();
  return element;
}

/**
 * @param {Connection} link
 * @returns {{bars: number, text: string, help: string}}
 */
function describe({ state, stalled, roundTrip }) {
  if (state === "closed") return { bars: 0, text: "Disconnected", help: "You are no longer in this room." };
  if (state === "connecting") return { bars: 0, text: "Connecting…", help: "This page is reaching the hub." };
  const kept = "Your seat is kept, and a move that you have made is sent as soon as it can be.";
  if (state === "reconnecting")
    return { bars: 0, text: "Reconnecting…", help: `The hub is out of reach. ${kept}` };
  if (stalled)
    return { bars: 0, text: "Waiting for the hub…", help: `The hub can't save moves just now. ${kept}` };
  if (state === "http") {
    const help =
      "This network blocks live connections, so the game is using plain web requests. Everything works, " +
      "but your delay can't be measured, so close races forgive you none of it.";
    return { bars: 1, text: "Slow lane", help };
  }
  if (!roundTrip) return { bars: 3, text: "Live", help: "You see every move as it happens." };
  return {
    bars: 1 + Number(roundTrip <= FAIR_MILLIS) + Number(roundTrip <= GOOD_MILLIS),
    text: `${roundTrip} ms`,
    help:
      `A message takes ${roundTrip} ms to reach the hub and come back. In a close race, up to ` +
      `${FAIR_MILLIS} ms of that is forgiven, so whoever saw it first wins.`,
  };
}
