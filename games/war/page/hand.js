// A hand to choose from. A mouse or a key shows which card it is on before it plays it. A finger
// can't, so its first tap only raises the card.
import { h, setAttributes } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { isSettling, settle } from "../../lib/presses.js";
import { sentences } from "../../lib/text.js";
import { changed, list, scenes, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { spoken, tile, written } from "./cards.js";
import { mayPlay } from "./controls.js";
import { describeWait } from "./describe.js";

/** @import { Board } from "./board.js" */

/** A raised card is played this long before time runs out, or the hub would play the lowest instead. */
const AUTO_PLAY_MILLIS = 600;
/** Cards this small are easy to miss with a mouse too. */
const small = matchMedia("(width < 40rem)");

export class Hand {
  /** @type {{card: string, round: number} | undefined} */
  #tapped;
  #lastFocused = "";
  #byMouse = false;
  #board;
  #numbered;

  /** @param {Board} board */
  constructor(board) {
    const { signal } = board.stage;
    this.#board = board;
    this.#numbered = board.frame.view.mode === "bids";
    const prompt = liveText(signal, () => {
      const sealed = board.frame.private?.chosen && !board.frame.over;
      return sentences(sealed && t("games.war.sealed"), describeWait(board.frame));
    });
    const ask = h(
      "div",
      { class: "war-ask" },
      h("p", { class: "war-prompt" }, prompt),
      this.#confirmButton(),
    );
    this.element = h("div", { class: "war-choice" }, ask, this.#row());
  }

  get #cards() {
    return this.#board.frame.private?.hand ?? [];
  }

  get #raised() {
    const { frame } = this.#board;
    return mayPlay(frame) && this.#tapped?.round === frame.view.round ? this.#tapped.card : undefined;
  }

  #confirmButton() {
    const button = h("button", {
      type: "button",
      class: "button primary small war-confirm",
      "data-rapid": true,
      onclick: () => this.#raised && this.#board.play(this.#raised),
    });
    scenes(
      this.#board.stage.signal,
      () => this.#raised,
      (card, signal) => {
        button.hidden = !card;
        if (!card) return;
        button.textContent = t("games.war.play", { card: written(card, this.#numbered) });
        this.#playBeforeDeadline(card, signal);
      },
    );
    return button;
  }

  /**
   * @param {string} card
   * @param {AbortSignal} signal
   */
  #playBeforeDeadline(card, signal) {
    const { stage, frame } = this.#board;
    const left = frame.view.deadline - stage.now() - stage.roundTrip() - AUTO_PLAY_MILLIS;
    if (left <= 0) return void this.#board.play(card);
    // The room's clock is read again when the time comes, since a pause stops it.
    const timer = setTimeout(() => this.#playBeforeDeadline(card, signal), left);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  #row() {
    const { stage, frame: first } = this.#board;
    const row = h("div", {
      class: "war-hand",
      dir: "ltr",
      role: "toolbar",
      "aria-label": t("games.war.hand"),
      style: shapesOf(first.view.rounds ?? 1),
      onkeydown: moveFocus,
      onpointerdown: (event) => {
        this.#byMouse = event.pointerType === "mouse";
      },
    });
    const cards = () => this.#cards.map((id) => ({ id }));
    list(stage.signal, row, cards, (card, signal) => this.#cardButton(card().id, signal));
    watch(
      stage.signal,
      () => this.#board.frame.view.round,
      (round) => round !== first.view.round && settle(row),
    );
    return row;
  }

  /**
   * @param {string} card
   * @param {AbortSignal} signal
   */
  #cardButton(card, signal) {
    const name = spoken(card, this.#numbered);
    const button = h(
      "button",
      {
        type: "button",
        "aria-label": this.#numbered ? t("games.war.bid", { bid: name }) : name,
        onclick: (event) => this.#press(card, event),
        onfocus: () => {
          this.#lastFocused = card;
          changed();
        },
      },
      tile(card, this.#numbered),
    );
    const state = () => {
      const { frame } = this.#board;
      const tabStop = this.#cards.includes(this.#lastFocused) ? this.#lastFocused : this.#cards[0];
      return {
        "aria-pressed": String(card === (frame.private?.chosen ?? this.#raised)),
        "aria-disabled": String(!mayPlay(frame)),
        tabindex: card === tabStop ? "0" : "-1",
      };
    };
    watch(signal, state, (attributes) => setAttributes(button, attributes));
    return button;
  }

  /**
   * @param {string} card
   * @param {MouseEvent & {currentTarget: HTMLElement}} event
   */
  #press(card, { detail, currentTarget: button }) {
    const { frame } = this.#board;
    if (!mayPlay(frame) || isSettling(button)) return;
    const aimed = detail === 0 || (this.#byMouse && !small.matches);
    if (aimed || card === this.#raised) return void this.#board.play(card);
    this.#tapped = { card, round: frame.view.round };
    settle(button);
    changed();
  }
}

/**
 * The hand's rows and columns for each of the widths that the style sheet chooses between.
 * @param {number} dealt
 */
function shapesOf(dealt) {
  const shapes = [13, 9, 7].flatMap((most) => {
    const rows = Math.ceil(dealt / most);
    return [
      [`--rows-of-${most}`, rows],
      [`--columns-of-${most}`, Math.ceil(dealt / rows)],
    ];
  });
  return Object.fromEntries(shapes);
}

/** @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLButtonElement}} event */
function moveFocus(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to % buttons.length)?.focus();
}
