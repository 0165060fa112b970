// A player's side of the draw mode: write, run, watch, hand in.

import { fill, h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { reducedMotion } from "../../lib/prefs.js";
import { changed, watch } from "../../lib/watch.js";
import { richText, t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { GridTabs } from "./grid-tabs.js";
import { showHelp } from "./help.js";
import { createKeypad } from "./keypad.js";
import { bestResult, hintOf, lineMessage, runMessage, titleOf } from "./messages.js";
import { Playback } from "./playback.js";
import { statesOf } from "./states.js";
import { createVariables } from "./variables.js";

/**
 * @import { Child } from "../../lib/dom.js"
 * @import { Refusal, Stage } from "../../lib/game.js"
 * @import { DrawFrame, LineMessage, Report } from "./types.js"
 */

/** Up to this level, commands, for and def are enough. */
const LAST_BASIC_LEVEL = 12;

/** @param {Refusal} refusal */
const mistakeIn = ({ code, args }) =>
  code === "bad_program" ? /** @type {LineMessage} */ (/** @type {unknown} */ (args)) : undefined;

/** @param {Refusal} refusal */
function explain(refusal) {
  const mistake = mistakeIn(refusal);
  return h("span", {}, mistake ? lineMessage(mistake) : refusal.message);
}

export class Workspace {
  #stage;
  #level;
  #grids;
  #variables = createVariables();
  #draft;
  #editor;
  #playback;
  #status = h("p", { class: "buggles-status", role: "status" });
  /** @type {Report | undefined} */
  #report;
  #states = statesOf();
  /** Whether the editor still holds the program that ran, so that its lines can be marked. */
  #unchanged = false;
  #sent;
  /** Whether they have been told that what is on screen can't be handed in. */
  #warned = false;

  /**
   * @param {AbortSignal} signal
   * @param {Stage} stage
   * @param {() => DrawFrame} frame
   */
  constructor(signal, stage, frame) {
    const { view, private: report } = frame();
    this.#stage = stage;
    this.#level = view;
    this.#sent = report?.program ?? "";
    this.#grids = new GridTabs(view, () => this.#replay(true));
    this.#draft = new Draft(signal, stage, view, report);
    this.#editor = new Editor(signal, this.#draft.text, {
      change: (text) => this.#edited(text),
      run: () => this.#run(),
    });
    this.#playback = new Playback(signal, (step, millis) => this.#show(step, millis));
    const keypad = createKeypad(
      signal,
      () => this.#editor.value,
      (edit) => this.#editor.apply(edit),
      !view.word && (view.level ?? Infinity) > LAST_BASIC_LEVEL,
    );
    const run = h(
      "button",
      { class: "button small primary", title: t("games.buggles.run.shortcut"), onclick: () => this.#run() },
      t("games.buggles.run.button"),
    );
    const label = () => t(this.#warned ? "games.buggles.handIn.anyway" : "games.buggles.handIn.button");
    const handIn = button(liveText(signal, label), () => this.#handIn(), "small");
    const actions = h("div", { class: "buggles-actions" }, run, this.#playback.element, handIn);
    /** @type {HTMLElement} */
    this.element = h(
      "div",
      { class: "buggles-workspace" },
      h(
        "div",
        { class: "buggles-output" },
        this.#heading(),
        this.#grids.elements,
        this.#variables.element,
        this.#status,
      ),
      h("div", { class: "buggles-controls" }, this.#editor.element, keypad, actions),
    );
    this.#edited(this.#editor.value);
    this.#playback.load(0);
    this.#playback.seek(0);
    this.#say(hintOf(view));

    const me = () => frame().view.painters[frame().seat];
    watch(
      signal,
      () => frame().number,
      () => this.#draft.send(),
    );
    watch(
      signal,
      () => frame().private?.run,
      (run) => run && this.#load(frame()),
    );
    watch(
      signal,
      () => Boolean(me()?.done),
      (done) => {
        handIn.disabled = done;
        if (!done) return;
        // The run that went with it would talk over this.
        this.#playback.seek(this.#states.length - 1);
        this.#say(t("games.buggles.handIn.done", { result: bestResult(me()) }));
      },
    );
  }

  #heading() {
    const { budget, hint } = this.#level;
    const enlarge = h(
      "button",
      {
        class: "buggles-key buggles-enlarge",
        "aria-pressed": "false",
        onclick: ({ target }) =>
          target.setAttribute("aria-pressed", String(this.element.classList.toggle("enlarged"))),
      },
      t("games.buggles.zoom"),
    );
    return h(
      "div",
      { class: "buggles-heading" },
      h("strong", {}, titleOf(this.#level)),
      budget &&
        h(
          "span",
          { class: "chip", title: t("games.buggles.budget.help") },
          t("games.buggles.budget", { budget }),
        ),
      hint &&
        h(
          "button",
          { class: "buggles-key", onclick: () => this.#say(hintOf(this.#level)) },
          t("games.buggles.hint"),
        ),
      h("button", { class: "buggles-key", onclick: showHelp }, t("games.buggles.help.button")),
      enlarge,
    );
  }

  /** @param {string} text */
  #edited(text) {
    this.#unchanged = false;
    this.#warned = false;
    this.#draft.change(text);
  }

  async #run() {
    this.#sent = this.#editor.value;
    this.#draft.flush();
    const refusal = await this.#send({ program: this.#sent });
    if (refusal && mistakeIn(refusal)) this.#draft.noteTried();
    return refusal;
  }

  /** Runs what is on screen first, and stops once to say so if that can't be read. */
  async #handIn() {
    const text = this.#editor.value;
    const alreadyRun = text === this.#sent && this.#unchanged;
    const refusal = text.trim() && !alreadyRun && !this.#warned && (await this.#run());
    if (!refusal) return this.#send({ done: true });
    this.#say(richText("games.buggles.handIn.refused", { reason: explain(refusal) }), "bad");
    this.#warned = refusal.code === "bad_program";
    changed();
  }

  /**
   * @param {object} move
   * @returns {Promise<Refusal | void>} Any refusal, which has been shown.
   */
  #send(move) {
    return this.#stage.move(move).catch((refusal) => {
      if (refusal.code === "already_done") return;
      this.#playback.pause();
      this.#unchanged = false;
      this.#say(explain(refusal), "bad");
      this.#editor.mark(mistakeIn(refusal)?.line ?? 0, "fault");
      this.#stage.sound("bad");
      return refusal;
    });
  }

  /** @param {DrawFrame} frame One with a new run. */
  #load({ private: report, jump }) {
    this.#report = report;
    this.#unchanged = this.#editor.value === this.#sent;
    this.#grids.mark(report?.grids ?? []);
    this.#grids.choose(report?.matched ? this.#grids.at : (report?.grid ?? 0));
    this.#replay(jump || reducedMotion());
  }

  /** @param {boolean} atOnce Whether to go straight to the end of the run on the grid that is on show. */
  #replay(atOnce) {
    this.#states = statesOf(this.#report?.grids?.[this.#grids.at]);
    this.#variables.load(this.#states);
    const last = this.#states.length - 1;
    this.#playback.load(last);
    this.#playback.seek(atOnce ? last : 0);
    if (!atOnce && last > 0) this.#playback.play();
  }

  /**
   * @param {number} step
   * @param {number} millis
   */
  #show(step, millis) {
    const report = step === this.#states.length - 1 ? this.#report : undefined;
    this.#grids.show(this.#states.slice(0, step + 1), millis, Boolean(report));
    this.#variables.show(this.#states[step]);
    if (!this.#report) return;
    const run = report?.grids?.[this.#grids.at];
    const mistake = run?.error ?? run?.advice;
    if (this.#unchanged && mistake) this.#editor.mark(mistake.line, "fault");
    else if (this.#unchanged) this.#editor.mark(this.#states[step].line);
    if (!report) return this.#say(t("games.buggles.run.running"));
    const tone = report.matched ? "good" : "bad";
    this.#say(runMessage(report, this.#level, this.#grids.at), tone);
    if (millis) this.#stage.sound(tone);
  }

  /**
   * @param {Child} message
   * @param {string} [tone]
   */
  #say(message, tone = "") {
    const next = h("span", {}, message);
    // A screen reader would say "Running…" again at every step.
    if (next.textContent !== this.#status.textContent) fill(this.#status, next);
    this.#status.dataset.tone = tone;
    this.#status.classList.toggle("silent", !next.textContent);
  }
}
