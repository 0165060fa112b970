// One place on the board. The button stays while cards come and go, so focus never jumps.

import { fill, h, setAttributes } from "../../lib/dom.js";
import { changed, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { face, isBack } from "./card.js";
import { nameOf } from "./describe.js";
import { FIRST_SLOT, labelOf } from "./keys.js";
import { look } from "./look.js";
import { flipIn } from "./motion.js";

/** @import { Card } from "./types.js" */

/** How long a slot ignores presses once its card has gone, since they were meant for that card. */
const guardMillis = 300;

/**
 * @typedef {{shown: Card, playable: boolean, selected: boolean, claimed: boolean, hinted: boolean, chained: boolean}} CardState
 *   `shown` is the card itself, unless it is a face-down one that I have turned up.
 * @typedef {{stateOf: (card: Card) => CardState, press: (card: Card) => void}} Cards
 */

export class Slot {
  /** @type {Card | undefined} */
  card;
  #cards;
  #index;
  #upright = false;
  #guard = 0;
  #key = h("kbd", { "aria-hidden": "true" });
  button = h("button", { type: "button", class: "set-card", "data-hint": t("games.set.hint") });
  element = h("div", { class: "set-slot" }, this.button);

  /**
   * @param {AbortSignal} signal
   * @param {number} index
   * @param {number} depth
   * @param {Cards} cards
   */
  constructor(signal, index, depth, cards) {
    this.#index = index;
    this.#cards = cards;
    // A pointer selects as it goes down. Its click is then passed over, but a keyboard's or a screen reader's isn't.
    let pointed = false;
    this.button.onpointerdown = (event) => {
      pointed = event.button === 0;
      if (pointed) this.press();
    };
    // A mouse leaves the focus alone, or the next letter key would ring this card as if it were picked.
    this.button.onmousedown = (event) => event.preventDefault();
    this.button.onkeydown = () => {
      pointed = false;
    };
    this.button.onclick = () => {
      if (!pointed) this.press();
      pointed = false;
    };
    const select = () => {
      if (!this.card) return undefined;
      const key = labelOf(depth, FIRST_SLOT + index);
      return {
        card: this.card,
        ...cards.stateOf(this.card),
        playable: this.#playable,
        key,
        look: look.chosen,
      };
    };
    watch(signal, select, (state) => state && this.#showState(state));
    signal.addEventListener("abort", () => clearTimeout(this.#guard));
  }

  get #playable() {
    return this.card !== undefined && this.#cards.stateOf(this.card).playable && !this.#guard;
  }

  press() {
    if (this.card && this.#playable) this.#cards.press(this.card);
  }

  get face() {
    return this.button.querySelector("svg");
  }

  /** @param {boolean} upright */
  draw(upright) {
    const shown = this.card && this.#cards.stateOf(this.card).shown;
    this.#upright = upright;
    this.button.hidden = !shown;
    this.element.classList.toggle("vacant", !shown);
    Object.assign(this.button.dataset, { card: this.card ?? "", shown: shown ?? "" });
    fill(this.button, shown && face(shown, { upright }), this.#key);
  }

  guard() {
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => {
      this.#guard = 0;
      changed();
    }, guardMillis);
  }

  /** @param {CardState & {card: Card, key: string}} state */
  #showState({ card, shown, key, playable, selected, claimed, hinted, chained }) {
    const { button } = this;
    if (button.dataset.shown !== shown) {
      this.draw(this.#upright);
      flipIn(this.face, 0);
    }
    this.#key.textContent = key;
    setAttributes(button, {
      "aria-keyshortcuts": key || null,
      "aria-disabled": String(!playable),
      "aria-pressed": String(selected || claimed),
    });
    button.classList.toggle("claimed", claimed);
    button.classList.toggle("hinted", hinted);
    let name = nameOf(shown);
    if (chained) name = t("games.set.chained", { card: name });
    if (isBack(card)) name = t("games.set.placed", { card: name, place: this.#index + 1 });
    button.setAttribute("aria-label", hinted ? t("games.set.hinted", { card: name }) : name);
  }
}
