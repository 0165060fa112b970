// The sets taken so far, newest first: who found each, and how fast.

import { seatColour } from "../../lib/colours.js";
import { fill, h } from "../../lib/dom.js";
import { inTenths } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { face } from "./card.js";
import { namesOf } from "./describe.js";
import { look } from "./look.js";
import { modeOf } from "./modes.js";

/** @import { Card, Frame } from "./types.js" */

/**
 * @param {AbortSignal} signal
 * @param {() => Frame} frame
 */
export function logOfSets(signal, frame) {
  const element = h("ol", {
    class: "set-log",
    reversed: true,
    tabindex: 0,
    "aria-label": t("games.set.log"),
  });
  element.classList.toggle("whole", modeOf(frame().view).goal > 0);
  const sets = () => (frame().view.found ?? []).map((set) => ({ ...set, id: set.cards.join() })).reverse();
  list(signal, element, sets, (set, rowSignal) => {
    const { cards, seat, millis } = set();
    const item = h("li", { style: { "--finder": seatColour(seat) } });
    const time = h("span", {}, t("games.set.seconds", { seconds: inTenths(millis) }));
    watch(
      rowSignal,
      () => ({ name: frame().names[seat], look: look.chosen }),
      ({ name }) =>
        fill(item, cardRow(cards), h("span", { class: "set-credit" }, h("b", {}, name), " ", time)),
    );
    return item;
  });
  return element;
}

/**
 * A few cards side by side, as one picture.
 * @param {Card[]} cards
 */
export function cardRow(cards) {
  const faces = cards.map((card) => face(card, { upright: true }));
  return h("span", { class: "set-row", role: "img", "aria-label": namesOf(cards) }, faces);
}
