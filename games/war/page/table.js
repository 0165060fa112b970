// The table at rest: everyone's pile and played card, and the pot or prize between them.
import { seatColour } from "../../lib/colours.js";
import { fill, h } from "../../lib/dom.js";
import { onResize } from "../../lib/live.js";
import { commaList, number } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { back, face, prize } from "./cards.js";
import { decidingCards } from "./describe.js";
import { arrange } from "./layout.js";

/** @import { Frame, Stage, View } from "./types.js" */

const BIDS = Array.from({ length: 13 }, (_, i) => i + 1);

export class Table {
  middle = h("div", { class: "war-middle", role: "img" });
  element = h("div", { class: "war-table", dir: "ltr" });
  /** @type {Seat[]} */
  seats = [];

  /**
   * @param {Stage} stage
   * @param {Frame} frame
   */
  constructor({ compact, signal }, { names, seat: mine }) {
    this.compact = compact;
    this.seats = names.map((_, seat) => new Seat(seat));
    // I sit nearest, and the others follow in their order.
    const first = Math.max(mine, 0);
    const ring = [...this.seats.slice(first), ...this.seats.slice(0, first)].map((seat) => seat.element);
    const near = Math.floor(ring.length / 2);
    fill(
      this.element,
      h("div", { class: "war-side war-near" }, ring.slice(0, near)),
      this.middle,
      h("div", { class: "war-side war-far" }, ring.slice(near)),
    );
    onResize(signal, this.element, () => this.layOut());
  }

  /** Call it before an animation that can't wait for the first resize. */
  layOut() {
    const space = this.element.getBoundingClientRect();
    const { name, cardWidth } = arrange(this.seats.length, space, this.compact);
    this.element.dataset.layout = name;
    this.element.style.setProperty("--card-width", `${Math.floor(cardWidth)}px`);
  }

  /** @param {Frame} frame */
  draw(frame) {
    for (const seat of this.seats) seat.draw(frame);
    const { prize: value, pot = 0 } = frame.view;
    if (value && !frame.over) {
      this.middle.setAttribute("aria-label", t("games.war.prizeIs", { prize: value }));
      fill(this.middle, prize(value));
    } else {
      this.middle.setAttribute("aria-label", t("games.war.pot", { count: pot }));
      fill(this.middle, pot > 0 ? stack(pot) : h("span", { class: "war-versus" }, t("games.war.versus")));
    }
  }
}

export class Seat {
  name = h("div", { class: "war-name" });
  pile = h("div", { class: "war-pile" });
  slot = h("div", { class: "war-slot" });
  element = h("div", { class: "war-seat", role: "img" }, this.name, this.pile, this.slot);
  /** Whether a sealed card lies in the slot. */
  ready = false;

  /** @param {number} index */
  constructor(index) {
    this.index = index;
    this.element.style.setProperty("--back", seatColour(index));
  }

  /** @param {Frame} frame */
  draw({ view, names, seat, over }) {
    const { index } = this;
    const held = view.counts[index];
    const name = index === seat ? t("games.war.you") : names[index];
    const bids = view.mode === "bids" ? bidsLeft(view, index) : undefined;
    this.ready = view.ready[index] && !over;

    fill(this.name, h("bdi", {}, name), this.ready && h("span", {}, "✓"));
    fill(this.pile, bids ? tally(bids) : stack(held - Number(this.ready)));
    const shown = view.last && decidingCards(view.last)[index];
    const past = shown && h("div", { class: over ? "war-laid" : "war-past" }, face(shown, Boolean(bids)));
    fill(this.slot, this.ready ? h("div", { class: "war-laid" }, back()) : past);

    this.element.classList.toggle("war-out", held === 0 && !over);
    this.element.classList.toggle("war-winner", over && view.last?.winner === index);
    const args = { name, count: held, bids: commaList(bids?.map(number) ?? []) };
    const label = t(bids?.length ? "games.war.seat.bids" : "games.war.seat.cards", args);
    this.element.setAttribute("aria-label", this.ready ? t("games.war.seat.ready", { seat: label }) : label);
  }
}

/**
 * Face-down cards, which thicken with their number.
 * @param {number} count
 */
function stack(count) {
  if (count <= 0) return [];
  const layers = Array.from({ length: Math.min(1 + Math.floor(count / 6), 5) }, (_, layer) =>
    h("div", { class: "war-layer", style: { "--layer": layer } }, back()),
  );
  return [...layers, h("span", { class: "war-count" }, number(count))];
}

/** @type {(view: View, seat: number) => number[]} */
const bidsLeft = (view, seat) => BIDS.filter((bid) => !view.history?.some((past) => past.bids[seat] === bid));

/** @type {(view: View) => number[]} */
export const prizesToCome = (view) =>
  BIDS.filter((value) => value !== view.prize && !view.history?.some((past) => past.prize === value));

/** @param {number[]} left */
function tally(left) {
  return h(
    "div",
    { class: "war-tally" },
    BIDS.map((bid) => h("span", {}, left.includes(bid) ? number(bid) : "·")),
  );
}
