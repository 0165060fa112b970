// Ties the board together: frames come in, presses go out as moves.

import { h } from "../../lib/dom.js";
import { explain } from "../../lib/refusal.js";
import { sentences } from "../../lib/text.js";
import { changed, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { isBack } from "./card.js";
import { namesOf } from "./describe.js";
import { Grid } from "./grid.js";
import { listenForKeys } from "./keys.js";
import { logOfSets } from "./log.js";
import { messageBetween, openingMessage } from "./messages.js";
import { modeOf } from "./modes.js";
import { createPanel } from "./panel.js";
import { Selection, turnedUp } from "./selection.js";

/** @import { Card, Frame, Stage } from "./types.js" */
/** @import { Message } from "./messages.js" */

const TICK_MILLIS = 250;

export class Board {
  #selection = new Selection();
  #grid;
  #timer = 0;

  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   * @param {Frame} frame
   */
  constructor(root, stage, frame) {
    const { signal, compact } = stage;
    this.stage = stage;
    this.frame = frame;
    this.message = openingMessage(frame);
    const log = compact ? undefined : logOfSets(signal, () => this.frame);
    const cards = {
      stateOf: (/** @type {Card} */ card) => this.#stateOf(card),
      press: (/** @type {Card} */ card) => this.#press(card),
    };
    this.#grid = new Grid(signal, cards, modeOf(frame.view), log);
    const element = h("div", { class: compact ? "set compact" : "set", inert: compact }, this.#grid.element);
    const { goal, claimSize } = modeOf(frame.view);
    element.classList.toggle("whole-log", goal > 0);
    element.classList.toggle("fours", claimSize === 4);
    root.append(element);
    if (log) element.append(...this.#controls(), log);
    watch(
      signal,
      () => [this.playing, this.lockout > 0],
      ([playing, locked]) => {
        element.classList.toggle("playing", playing);
        element.classList.toggle("locked", locked);
      },
    );
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    this.update({ ...frame, jump: true });
  }

  get playing() {
    return this.frame.seat >= 0 && !this.frame.over;
  }

  /** The milliseconds that are left of my penalty. */
  get lockout() {
    const until = this.frame.over ? 0 : this.frame.private?.lockedUntil;
    return until ? Math.max(0, until - this.stage.now()) : 0;
  }

  /** @param {Frame} frame */
  update(frame) {
    const before = frame.jump ? undefined : this.frame;
    const found = before ? (frame.view.found ?? []).slice(before.view.found?.length) : [];
    this.frame = frame;
    this.#selection.dropMissing(frame.view);
    this.#grid.show(frame.view, !before, found);
    if (this.stage.compact) return;
    this.#scheduleTick();
    const message = before ? messageBetween(before, frame) : openingMessage(frame);
    const dealt = frame.view.board.filter((card) => before && !before.view.board.includes(card));
    if (message) this.#report(message, modeOf(frame.view).faceDown ? [] : dealt);
  }

  /** @param {object} move */
  async send(move) {
    try {
      await this.stage.move(move);
    } catch (error) {
      const text = explain(error);
      this.#report({ text: () => text, tone: "bad" }, []);
      changed();
    }
  }

  #controls() {
    const { elements, call, hint } = createPanel(this, this.#grid);
    const clear = () => {
      this.#selection.selected = [];
      changed();
    };
    listenForKeys(this.stage.signal, this.#grid.shape.depth, {
      call,
      hint,
      clear,
      press: (slot) => this.#grid.press(slot),
    });
    return elements;
  }

  /**
   * @param {Card} card
   * @returns {import("./slot.js").CardState}
   */
  #stateOf(card) {
    const { view, private: mine } = this.frame;
    const up = turnedUp(this.frame);
    const shown = up.cards.find(({ back }) => back === card)?.card ?? card;
    const held = shown !== card && up.unfinished;
    const claimed = [...this.#selection.sent, ...(mine?.pending ?? [])]
      .flat()
      .some((one) => one === card || one === shown);
    return {
      shown,
      claimed,
      playable: this.playing && !this.lockout && !claimed && !held,
      selected: this.playing && (held || this.#selection.selected.includes(card)),
      hinted: Boolean(view.hint?.includes(card)),
      chained: Boolean(view.chain?.includes(card)),
    };
  }

  /** @param {Card} card */
  async #press(card) {
    // A face-down card goes to the hub by itself, since only the hub knows its face.
    const claim = isBack(card) ? [card] : this.#selection.toggle(card, this.frame.view);
    this.stage.sound("tap");
    if (claim) {
      this.#selection.sent.add(claim);
      changed();
      await this.send(isBack(card) ? { flip: card } : { claim });
      this.#selection.sent.delete(claim);
    }
    changed();
  }

  /**
   * @param {Message} message
   * @param {Card[]} dealt
   */
  #report(message, dealt) {
    this.message = message;
    this.#grid.shake(message.shaken ?? []);
    const cards = dealt.length > 0 && t("games.set.dealt", { cards: namesOf(dealt) });
    this.stage.announce(sentences(message.text(), cards));
    if (message.sound) this.stage.sound(message.sound);
  }

  /** Runs the clock, and ends a lockout on time. */
  #scheduleTick() {
    clearTimeout(this.#timer);
    if (this.frame.over) return;
    const tick = () => {
      // In this order, a lockout that ends between the two is seen at once.
      this.#scheduleTick();
      changed();
    };
    this.#timer = setTimeout(tick, Math.min(this.lockout || TICK_MILLIS, TICK_MILLIS));
  }
}
