// A player's side of the draw mode: write, run, watch, hand in.

import { h } from "../../lib/dom.js";
import { recall, reducedMotion, remember } from "../../lib/prefs.js";
import { beatsOf } from "./beats.js";
import { createEasel } from "./easel.js";
import { Editor } from "./editor.js";
import { createKeypad } from "./keypad.js";
import { Playback } from "./playback.js";
import { verdict } from "./verdict.js";

/** @typedef {import("../../lib/game.js").Frame<import("./types.js").DrawView, import("./types.js").Report>} Frame */

const DRAFT = "buggles.draft";

export class Workbench {
  #stage;
  #level;
  #easel;
  /** Tells this table's draft from an older one. */
  #draftId;
  /** @type {import("./types.js").Report | undefined} */
  #report;
  #beats = beatsOf("");
  /** Whether the editor still holds the program that ran, so that its lines can be marked. */
  #inStep = false;
  #sent = "";
  #done = false;

  #editor = new Editor({ change: (text) => this.#edited(text), run: () => this.#run() });
  #keypad = createKeypad((edit) => this.#editor.apply(edit));
  #playback = new Playback((beat, glide) => this.#show(beat, glide));
  #status = h("p", { class: "buggles-status", role: "status" });
  #handIn = h("button", { class: "button small", onclick: () => this.#send({ done: true }) }, "Hand in");

  /**
   * @param {import("../../lib/game.js").Stage} stage
   * @param {Frame} frame
   */
  constructor(stage, { view, seat, private: report }) {
    this.#stage = stage;
    this.#level = view;
    this.#easel = createEasel(view);
    this.#draftId = [view.title, view.startedAt, seat].join();
    const run = h(
      "button",
      { class: "button small primary", title: "Ctrl+Enter", onclick: () => this.#run() },
      "Run",
    );
    /** @type {HTMLElement} */
    this.element = h(
      "div",
      { class: "buggles-workbench" },
      h("div", { class: "buggles-studio" }, this.#brief(), this.#easel.element, this.#status),
      h(
        "div",
        { class: "buggles-desk" },
        this.#editor.element,
        this.#keypad.element,
        h("div", { class: "buggles-actions" }, run, this.#playback.element, this.#handIn),
      ),
    );
    const draft = recall(DRAFT, { id: "", text: "" });
    this.#sent = report?.program ?? "";
    this.#editor.value = draft.id === this.#draftId ? draft.text : this.#sent;
    this.#playback.load(0);
    this.#playback.seek(0);
    this.#say(view.hint);
  }

  /** @param {Frame} frame */
  update({ view, seat, private: report, jump }) {
    if (report && report.run !== this.#report?.run) this.#load(report, jump || reducedMotion());
    const done = Boolean(view.painters[seat].done);
    if (done && !this.#done)
      this.#say("Handed in. While the others finish, you can still run a better program.");
    this.#done = done;
    this.#handIn.disabled = done;
  }

  destroy() {
    this.#playback.pause();
  }

  #brief() {
    const { title, budget, hint } = this.#level;
    const enlarge = h(
      "button",
      {
        class: "buggles-key buggles-enlarge",
        "aria-pressed": "false",
        onclick: ({ target }) =>
          target.setAttribute("aria-pressed", String(this.element.classList.toggle("enlarged"))),
      },
      "Zoom",
    );
    return h(
      "div",
      { class: "buggles-brief" },
      h("strong", {}, title),
      budget &&
        h("span", { class: "chip", title: "The most statements that a match may have" }, `Budget: ${budget}`),
      h("button", { class: "buggles-key", onclick: () => this.#say(hint) }, "Hint"),
      enlarge,
    );
  }

  /** @param {string} text */
  #edited(text) {
    this.#inStep = false;
    this.#keypad.offerCalls(text);
    remember(DRAFT, { id: this.#draftId, text });
  }

  #run() {
    this.#sent = this.#editor.value;
    this.#send({ program: this.#sent });
  }

  /** @param {object} move */
  #send(move) {
    this.#stage.move(move).catch((refusal) => {
      this.#playback.pause();
      this.#say(refusal.message, "bad");
      this.#editor.mark(Number(/^Line (\d+)/.exec(refusal.message)?.[1] ?? 0), "fault");
      this.#stage.sound("bad");
    });
  }

  /**
   * @param {import("./types.js").Report} report
   * @param {boolean} atOnce
   */
  #load(report, atOnce) {
    this.#report = report;
    this.#beats = beatsOf(report.steps);
    this.#inStep = this.#editor.value === this.#sent;
    const last = this.#beats.length - 1;
    this.#playback.load(last);
    this.#playback.seek(atOnce ? last : 0);
    if (!atOnce && last > 0) this.#playback.play();
  }

  /**
   * @param {number} beat
   * @param {number} glide
   */
  #show(beat, glide) {
    const report = beat === this.#beats.length - 1 ? this.#report : undefined;
    this.#easel.show(this.#beats.slice(0, beat + 1), glide, Boolean(report));
    if (this.#inStep && report?.error) this.#editor.mark(report.error.line, "fault");
    else if (this.#inStep) this.#editor.mark(this.#beats[beat].line);
    if (!report) return this.#say("Running…");
    const tone = report.matched ? "good" : "bad";
    this.#say(verdict(report, this.#level), tone);
    if (glide) this.#stage.sound(tone);
  }

  /**
   * @param {string} text
   * @param {string} [tone]
   */
  #say(text, tone = "") {
    if (this.#status.textContent !== text) this.#status.textContent = text;
    this.#status.dataset.tone = tone;
  }
}
