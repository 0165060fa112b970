// Ties the board together: frames come in and are animated, and cards go out as moves.
import { fill, h } from "../../lib/dom.js";
import { reducedMotion } from "../../lib/prefs.js";
import { explain } from "../../lib/refusal.js";
import { sentences } from "../../lib/text.js";
import { changed } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { TableAnimation } from "./animation.js";
import { spoken, written } from "./cards.js";
import { flipButton, mayPlay } from "./controls.js";
import { describeRound } from "./describe.js";
import { Hand } from "./hand.js";
import { header } from "./header.js";
import { Table } from "./table.js";

/** @import { Frame, Stage } from "./types.js" */

/** A game that began longer ago than this is shown without its deal. */
const JUST_DEALT_MILLIS = 1500;

export class Board {
  #verdict = h("p", { class: "war-verdict" });
  /** @type {TableAnimation | undefined} The one that the table is waiting for. */
  #animation;
  /** The round for which a move is on its way. */
  #sending = 0;
  /** What the table shows, which is older than `frame` while a round is animated. */
  #drawn;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   * @param {Frame} frame
   */
  constructor(root, stage, frame) {
    const { signal, compact } = stage;
    this.stage = stage;
    this.frame = frame;
    this.#drawn = frame;
    this.#table = new Table(stage, frame);
    const control =
      frame.seat >= 0 && !compact && (frame.private ? new Hand(this).element : flipButton(this));
    const parts = [header(stage, () => this.#drawn), this.#table.element, this.#verdict, control];
    fill(root, h("div", { class: compact ? "war war-compact" : "war", "data-mode": frame.view.mode }, parts));
    signal.addEventListener("abort", () => this.#animation?.stop());

    this.#draw(frame);
    if (!frame.view.last && !frame.over && stage.now() - frame.view.since < JUST_DEALT_MILLIS) {
      this.#table.layOut();
      this.#animate((animation) => animation.deal());
    }
  }

  /** @param {Frame} frame */
  update(frame) {
    const before = this.frame;
    this.frame = frame;
    const { last, prize } = frame.view;
    const rounds = (last?.round ?? 0) - (before.view.last?.round ?? 0);
    if (rounds > 0 && !frame.jump) {
      const next = prize && !frame.over && t("games.war.nextPrize", { prize });
      this.stage.announce(sentences(describeRound(frame, spoken), next));
    }

    if (frame.jump || rounds < 0 || rounds > 1) {
      this.#draw(frame);
    } else if (last && rounds === 1) {
      this.#draw(before);
      fill(this.#verdict);
      const showVerdict = () => fill(this.#verdict, describeRound(frame, written));
      this.#animate((animation) => animation.round(frame, last, showVerdict));
    } else if (!this.#animation || (mayPlay(before) && !mayPlay(frame) && !last?.wars)) {
      // A player who has already moved again isn't kept watching, unless it is a war.
      this.#catchUp();
    }
    return this.#animation?.decided;
  }

  /** @param {string} [card] */
  async play(card) {
    const { round } = this.frame.view;
    if (!mayPlay(this.frame) || this.#sending === round) return;
    this.#sending = round;
    this.stage.sound("tap");
    try {
      await this.stage.move({ round, card });
    } catch (error) {
      if (this.#sending === round) this.#sending = 0;
      this.stage.notify(explain(error));
    }
  }

  /** @param {(animation: TableAnimation) => Promise<void>} run */
  async #animate(run) {
    if (reducedMotion() || document.hidden) return this.#draw(this.frame);
    this.#animation = new TableAnimation(this.#table, this.stage);
    await run(this.#animation);
    this.#catchUp();
    changed();
  }

  /** Draws the newest frame, and slides out the cards that have been played since the last. */
  #catchUp() {
    const waiting = this.#table.seats.filter((seat) => !seat.ready || this.#animation);
    this.#draw(this.frame);
    if (reducedMotion()) return;
    const animation = new TableAnimation(this.#table, this.stage);
    for (const seat of waiting) if (seat.ready) animation.playCard(seat);
  }

  /** @param {Frame} frame */
  #draw(frame) {
    this.#animation?.stop();
    this.#animation = undefined;
    this.#drawn = frame;
    this.#table.draw(frame);
    fill(this.#verdict, describeRound(frame, written));
  }
}
