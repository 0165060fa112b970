// The playing field: stars, pellets, ships and the seconds left.

import { seatColour } from "../../lib/colours.js";
import { h, svg } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { reducedMotion } from "../../lib/prefs.js";
import { commaList, number } from "../../lib/text.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { pelletFigure } from "./figures.js";
import { between, PELLET_RADIUS, SHIP_RADIUS, STEP_MILLIS } from "./physics.js";
import { createSprite, layer, place } from "./sprite.js";

/** @typedef {import("../../lib/game.js").Frame<import("./prediction.js").View>} Frame */

export class Arena {
  #frame;
  #sprites;
  #pellets;
  #seconds = h("div", { class: "rockets-seconds" });

  /**
   * @param {AbortSignal} signal
   * @param {Frame} frame
   */
  constructor(signal, frame) {
    const { view, seat } = frame;
    this.#frame = frame;
    this.#sprites = view.ships.map((_, i) => {
      const name = () => (i === seat ? t("games.rockets.you") : this.#frame.names[i]);
      return createSprite(i, i === seat, view.wrap, () => liveText(signal, name));
    });
    this.#pellets = view.pellets.map(() =>
      h("div", { class: "rockets-pellet" }, layer("", pelletFigure(), [-28, -28, 56, 56])),
    );
    this.element = h(
      "div",
      { class: `rockets-arena ${view.wrap ? "wrap" : ""}`, dir: "ltr", role: "img" },
      stars(),
      this.#seconds,
      this.#pellets,
      this.#sprites.map((sprite) => sprite.elements),
    );
    watch(
      signal,
      () => this.#frame.names,
      (names) => {
        this.element.setAttribute(
          "aria-label",
          t("games.rockets.arena", {
            count: view.pellets.length,
            names: commaList(names),
          }),
        );
      },
    );
  }

  /** @param {Frame} frame */
  update(frame) {
    const [before, { view, scores, jump }] = [this.#frame, frame];
    this.#frame = frame;
    const animated = !jump && !reducedMotion();
    for (const [i, pellet] of this.#pellets.entries()) {
      place(pellet, view.pellets[i]);
      if (!animated || String(view.pellets[i]) === String(before.view.pellets[i])) continue;
      pellet.firstElementChild?.animate({ scale: [0, 1.3, 1] }, 350);
      const scorer = scores.findIndex((score, rival) => score > before.scores[rival]);
      if (scorer >= 0) this.#showPoint(before.view.pellets[i], scorer);
    }
  }

  /**
   * @param {import("./physics.js").Ship[]} ships
   * @param {number} now
   * @param {number} elapsed
   */
  draw(ships, now, elapsed) {
    const { wrap, pellets, startedAt, last } = this.#frame.view;
    for (const [seat, ship] of ships.entries()) this.#sprites[seat].draw(ship, elapsed);
    // A pellet shrinks at a touch, but it is gone only when the hub says so.
    for (const [i, pellet] of this.#pellets.entries()) {
      const touched = ships.some(
        ({ at }) => Math.hypot(...between(wrap, at, pellets[i])) <= SHIP_RADIUS + PELLET_RADIUS,
      );
      pellet.classList.toggle("touched", touched);
    }
    const left = number(
      Math.max(0, Math.ceil((startedAt + last * STEP_MILLIS - Math.max(now, startedAt)) / 1000)),
    );
    if (this.#seconds.textContent !== left) this.#seconds.textContent = left;
  }

  /**
   * @param {import("./physics.js").Vector} at
   * @param {number} seat
   */
  #showPoint(at, seat) {
    const point = h("span", {}, `+${number(1)}`);
    const holder = h("div", { class: "rockets-point", style: { color: seatColour(seat) } }, point);
    place(holder, at);
    this.element.append(holder);
    const rise = point.animate(
      { translate: ["-50% -50%", "-50% -200%"], opacity: [1, 1, 0] },
      { duration: 700, easing: "ease-out" },
    );
    rise.onfinish = () => holder.remove();
  }
}

function stars() {
  /** @type {(count: number, seed: number) => string} A scatter that is the same every time. */
  const scatter = (count, seed) =>
    Array.from(
      { length: count },
      (_, i) => `M${((i + seed) ** 3 * 37) % 1193} ${((i + seed) ** 2 * 71) % 887}h0`,
    ).join("");
  return svg(
    "svg",
    { class: "rockets-stars", viewBox: "0 0 1200 900" },
    svg("path", { d: scatter(70, 11), "stroke-width": 3 }),
    svg("path", { d: scatter(18, 101), "stroke-width": 6 }),
  );
}
