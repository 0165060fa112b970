// The wall's instructions for getting in.

import { h } from "../../lib/dom.js";
import { classWhen, liveText, showWhen } from "../../lib/live.js";
import { list } from "../../lib/watch.js";
import { richText, t } from "../../lib/words.js";
import { codeTiles, qrImage } from "../../ui/invite.js";
import { dueText } from "../homework/due.js";
import { nextGame } from "../parts/next-game.js";
import { addressText, headCount, progressOf, VERBATIM } from "../text.js";
import { fitted } from "./fit.js";

/**
 * @import { Room } from "../../lib/protocol.js"
 * @import { Competition } from "../competition.js"
 */

/** More names than these many letters make would be too small to read. */
const MOST_LETTERS = 400;

/**
 * @param {Competition} competition
 * @param {string} address The hub's, for pupils.
 */
export function lobby(competition, address) {
  const { room, signal } = competition;
  const count = liveText(signal, () => headCount(room()));
  const summary = h("div", { class: "wall-count" }, h("h2", {}, count), nextGame(competition));
  const names = h("div", { class: "wall-arrivals" }, summary, fitted(signal, "", arrivals(competition)));
  const nobody = () => (room().members ?? []).every(({ away }) => away);
  return [instructions(competition, address), classWhen(signal, nobody, "nameless", names)];
}

/**
 * For showing the class how to get to their homework. It names nobody.
 * @param {Competition} competition
 * @param {string} address
 */
export function homework(competition, address) {
  const { room, signal } = competition;
  const due = liveText(signal, () => t("homework.due", { time: dueText(room().due) }));
  const done = liveText(signal, () => progressOf(room()));
  const summary = h("div", { class: "wall-count" }, h("h2", {}, due), h("p", {}, done));
  return [instructions(competition, address), h("div", { class: "wall-arrivals" }, summary)];
}

/**
 * @param {Competition} competition
 * @param {string} address
 */
function instructions({ room, signal }, address) {
  const { code } = room();
  const advice = liveText(signal, () => cardAdvice(room()));
  return (
    code &&
    h(
      "div",
      { class: "panel wall-join" },
      h("p", { class: "wall-address" }, richText("wall.join.goTo", { address: addressText(address) })),
      h(
        "div",
        {},
        h("p", {}, t("wall.join.andType")),
        codeTiles(code),
        h("p", { class: "wall-advice" }, advice),
      ),
      qrImage(`${address}/r/${code}`),
    )
  );
}

/** @param {Room} room */
function cardAdvice({ listed, locked, event }) {
  if (event) return t("wall.join.checkIn");
  return t(listed ? "wall.join.card" : locked ? "wall.join.locked" : "wall.join.noAccount");
}

/**
 * The newest come first, so that everyone sees their own name pop in.
 * @param {Competition} competition
 */
function arrivals({ room, signal }) {
  const element = h("ul", { "aria-label": t("wall.whoIsHere") });
  /** @type {string[]} */
  const arrived = [];
  function newestFirst() {
    const here = (room().members ?? []).filter(({ away }) => !away);
    for (const { id } of here) if (!arrived.includes(id)) arrived.push(id);
    here.sort((a, b) => arrived.indexOf(b.id) - arrived.indexOf(a.id));
    let letters = 0;
    return here.filter(({ name }) => {
      letters += name.length;
      return letters <= MOST_LETTERS;
    });
  }
  list(signal, element, newestFirst, (member, signal) => {
    const name = liveText(signal, () => member().name);
    return h("li", { style: { background: `var(--seat-${arrived.indexOf(member().id) % 9})` } }, name);
  });
  return element;
}

/**
 * A reminder for latecomers.
 * @param {Room} room
 * @param {string} address
 */
export function joinLine({ code }, address) {
  return code && h("p", { class: "wall-late" }, addressText(address), h("b", VERBATIM, code));
}

/**
 * It gives way to the standings once there are any. Nobody can join a knockout that has begun.
 * @param {Room} room
 * @param {string} address
 */
export function lateQR({ code, event, knockout }, address) {
  const hint = h("p", {}, t(event ? "wall.join.checkIn" : "wall.join.late"));
  return (
    code && !knockout && h("div", { class: "wall-qr wall-late-qr" }, hint, qrImage(`${address}/r/${code}`))
  );
}

/**
 * @param {Competition} competition
 * @param {string} address
 */
export function standingsQR({ room, signal }, address) {
  const qr = qrImage(`${address}/standings/${room().watchId}`);
  return showWhen(
    signal,
    () => room().openStandings,
    h("div", { class: "wall-qr" }, h("p", {}, t("classroom.fullStandings")), qr),
  );
}
