// Says at all times whether the page is connected, how well, and how many are watching.

import { fill, h } from "../lib/dom.js";
import { number } from "../lib/text.js";
import { watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { announce } from "./announce.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

/** @import { Connection } from "../net/connection.js" */

const GOOD_MILLIS = 100;
// The most that a race forgives.
const FAIR_MILLIS = 200;

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 * @returns {HTMLElement} A small meter for the bar, which explains itself when pressed.
 */
export function connectionStatus(connection, signal) {
  const label = h("span", { class: "status-label" });
  const onclick = () => openDialog(t("ui.status.title"), h("p", {}, describe(connection).help));
  const element = h(
    "button",
    { type: "button", class: "status", onclick },
    h("span", { class: "signal", "aria-hidden": "true" }, h("i"), h("i"), h("i")),
    label,
  );
  watch(
    signal,
    () => [connection.state, connection.stalled, connection.roundTrip],
    () => {
      const { state, stalled } = connection;
      const { bars, text } = describe(connection);
      Object.assign(element.dataset, { state, bars });
      label.textContent = text;
      element.setAttribute("aria-label", t("ui.status.label", { status: text }));
      const trouble = state === "reconnecting" || stalled;
      if (trouble !== element.classList.contains("trouble") && state !== "closed")
        announce(trouble ? text : t("ui.status.back"));
      element.classList.toggle("trouble", trouble);
    },
  );
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {() => number | undefined} count
 * @returns {HTMLElement} Empty while there is no count.
 */
export function watcherCount(signal, count) {
  const element = h("span", { class: "watchers" });
  watch(signal, count, (now) =>
    fill(element, now !== undefined && [icon("eye", t("ui.watching")), number(now)]),
  );
  return element;
}

/** @param {Connection} connection */
function describe({ state, stalled, roundTrip }) {
  /** @type {(name: string, bars?: number) => {bars: number, text: string, help: string}} */
  const status = (name, bars = 0) => ({
    bars,
    text: t(`ui.status.${name}.text`, { roundTrip }),
    help: t(`ui.status.${name}.help`, { roundTrip, forgiven: FAIR_MILLIS }),
  });
  if (state !== "socket" && state !== "http") return status(state);
  if (stalled) return status("stalled");
  if (state === "http") return status("http", 1);
  if (!roundTrip) return status("live", 3);
  return status("measured", 1 + Number(roundTrip <= FAIR_MILLIS) + Number(roundTrip <= GOOD_MILLIS));
}
