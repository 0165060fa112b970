// The buttons and keys that drop a ball.

import { h } from "../../lib/dom.js";
import { isKeyTaken } from "../../lib/keys.js";
import { liveText } from "../../lib/live.js";
import { changed, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { ballIcon } from "./ball.js";
import { colours, isMyTurn } from "./data.js";
import { colourLabel, colourName, keyFor } from "./look.js";

/** @import {Colour, Frame} from "./data.js" */

export class Controls {
  /** The inlet that a key drops a ball into. */
  inlet = 0;

  #signal;
  #stage;
  #frame;
  #inlets;

  /**
   * @param {AbortSignal} signal
   * @param {import("../../lib/game.js").Stage} stage
   * @param {() => Frame} frame
   */
  constructor(signal, stage, frame) {
    this.#signal = signal;
    this.#stage = stage;
    this.#frame = frame;
    this.#inlets = frame().view.machine.inlets.length;
    const groups = Array.from({ length: this.#inlets }, (_, inlet) => this.#group(inlet));
    // The buttons stand in the order of the machine's inlets, whatever the page's direction.
    this.element = h("div", { class: "jukebox-controls", dir: "ltr" }, groups);
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** @param {number} inlet */
  #group(inlet) {
    const several = this.#inlets > 1;
    const aim = () => this.#aimAt(inlet);
    const group = h(
      "div",
      { class: several ? "jukebox-inlet" : "jukebox-pair", onpointerenter: aim, onfocusin: aim },
      several && h("span", { "aria-hidden": "true" }, t("games.jukebox.inlet", { inlet: inlet + 1 })),
      colours.map((colour) => this.#button(colour, inlet, several)),
    );
    watch(
      this.#signal,
      () => inlet === this.inlet,
      (aimed) => group.classList.toggle("aimed", aimed),
    );
    return group;
  }

  /** @type {(colour: Colour, inlet: number, several: boolean) => HTMLElement} */
  #button(colour, inlet, several) {
    const signal = this.#signal;
    const button = h(
      "button",
      {
        type: "button",
        class: "jukebox-drop",
        "data-colour": colour,
        onclick: () => this.#drop(colour, inlet),
      },
      ballIcon(colour),
      !several && [
        liveText(signal, () => colourLabel(colour)),
        h(
          "kbd",
          {},
          liveText(signal, () => keyFor(colour)),
        ),
      ],
    );
    watch(
      signal,
      () => [colourName(colour), isMyTurn(this.#frame())],
      () => {
        const args = { colour: colourName(colour), inlet: inlet + 1 };
        button.setAttribute("aria-label", t(several ? "games.jukebox.dropInto" : "games.jukebox.drop", args));
        button.setAttribute("aria-keyshortcuts", keyFor(colour));
        // Unlike `disabled`, this keeps the keyboard's place between turns.
        button.setAttribute("aria-disabled", String(!isMyTurn(this.#frame())));
      },
    );
    return button;
  }

  /** @param {number} inlet */
  #aimAt(inlet) {
    this.inlet = inlet;
    changed();
  }

  /** @type {(colour: Colour, inlet: number) => void} */
  #drop(colour, inlet) {
    if (!isMyTurn(this.#frame())) return;
    this.#stage.sound("tap");
    this.#stage.move({ drop: colour, inlet }).catch((refusal) => this.#stage.notify(refusal.message));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.repeat || isKeyTaken(event)) return;
    // On a layout without Latin letters, the keys in their usual places do.
    const key = /^[a-z1-9]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
    const colour = colours.find((one) => keyFor(one) === key.toUpperCase());
    if (colour) this.#drop(colour, this.inlet);
    else if (Number(key) >= 1 && Number(key) <= this.#inlets) this.#aimAt(Number(key) - 1);
  }
}
