// The wall's instructions for getting in.

import { fill, h } from "../../lib/dom.js";
import { track } from "../../room/visit.js";
import { codeTiles, qrImage } from "../../ui/invite.js";
import { nextGame } from "../parts/next-game.js";
import { liveText, roomOf } from "../visit.js";
import { bareAddress, headCount } from "../words.js";

/** @import { Visit } from "../visit.js" */

/**
 * @param {Visit} visit
 * @param {string} home The hub's address for pupils.
 */
export function lobby(visit, home) {
  const { code } = roomOf(visit);
  const how = h("div", { class: "panel wall-join" });
  if (code) {
    fill(
      how,
      h("p", { class: "wall-address" }, h("span", {}, "Go to "), h("b", {}, bareAddress(home))),
      h("div", {}, h("p", {}, "and type"), codeTiles(code), liveText(visit, "p", cardAdvice, "wall-advice")),
      qrImage(`${home}/r/${code}`),
    );
  }
  const count = h("div", { class: "wall-count" }, liveText(visit, "h2", headCount), nextGame(visit));
  return [code && how, h("div", { class: "wall-arrivals" }, count, arrivals(visit))];
}

/** @param {import("../../lib/protocol.js").Room} room */
function cardAdvice({ listed, locked }) {
  if (listed) return "Have a seat card? Scan it, or type its code.";
  return locked ? "The room is locked." : "No account needed.";
}

/**
 * Names pop in as they arrive, so those already there are left alone.
 * @param {Visit} visit
 */
function arrivals(visit) {
  const list = h("ul", { "aria-label": "Who is here" });
  /** @type {Map<string, HTMLElement>} */
  const chips = new Map();
  track(
    visit,
    (room) => room.members,
    ({ members = [] }) => {
      const here = members.filter(({ away }) => !away).map(({ name }) => name);
      for (const [name, chip] of chips) if (!here.includes(name) && chips.delete(name)) chip.remove();
      for (const name of here.filter((name) => !chips.has(name))) {
        const chip = h("li", { style: { background: `var(--seat-${chips.size % 9})` } }, name);
        chips.set(name, chip);
        list.prepend(chip);
      }
    },
  );
  return list;
}

/**
 * @param {Visit} visit
 * @param {string} home
 * @returns {HTMLElement | undefined} A reminder for latecomers.
 */
export function joinLine(visit, home) {
  const { code } = roomOf(visit);
  return code
    ? h("p", { class: "wall-late" }, h("span", {}, bareAddress(home)), h("b", {}, code))
    : undefined;
}

/**
 * @param {Visit} visit
 * @param {string} home
 * @returns {HTMLElement | undefined} It gives way to the standings once there are any.
 */
export function lateQR(visit, home) {
  const { code } = roomOf(visit);
  return code
    ? h(
        "div",
        { class: "wall-late-qr" },
        h("p", {}, "Just arrived? Scan to join."),
        qrImage(`${home}/r/${code}`),
      )
    : undefined;
}
