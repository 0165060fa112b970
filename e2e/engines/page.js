// What a person does in a browser that Playwright can't drive, with the browser's own mouse and keyboard.
//
// A driver has `version`, `goto(url)`, `evaluate(expression)`, `perform(source)` for one source of WebDriver's
// actions, `screenshot()`, which gives a PNG in base64, and `stop()`.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const KEYS = { "\n": "\uE007" };
const OFTEN = { intervals: [50] };

export class Page {
  /** Whether it is on its way to another address. */
  leaving = false;
  #driver;

  constructor(driver) {
    this.#driver = driver;
  }

  async goto(url) {
    this.leaving = true;
    await this.#driver.goto(url);
    this.leaving = false;
  }

  /** Calls a function in the page. Its arguments and its result go as JSON. */
  async run(action, ...args) {
    return JSON.parse(
      await this.#driver.evaluate(`JSON.stringify((${action})(...${JSON.stringify(args)}) ?? null)`),
    );
  }

  /** The texts of all that match the selector and are drawn. */
  texts(selector) {
    const read = (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((one) => one.getClientRects().length)
        .map((one) => one.textContent);
    return this.run(read, selector);
  }

  /** Waits until something that matches the selector shows the text. */
  sees(selector, text = "") {
    const wanted = text instanceof RegExp ? expect.stringMatching(text) : expect.stringContaining(text);
    return expect.poll(() => this.texts(selector), { ...OFTEN, message: selector }).toContainEqual(wanted);
  }

  /** Presses a button, link or choice by the start of its name. */
  press(name) {
    return this.click("button, a, label", name);
  }

  async click(selector, name) {
    await this.drag(await this.#middleOf(selector, name));
  }

  /** Puts the mouse down at the first point, and lifts it at the last. */
  drag(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
    }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.#driver.perform({
      type: "pointer",
      id: "mouse",
      parameters: { pointerType: "mouse" },
      actions,
    });
  }

  type(text) {
    const values = [...text].map((letter) => KEYS[letter] ?? letter);
    const actions = values.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.#driver.perform({ type: "key", id: "keyboard", actions });
  }

  /** Keeps a key down until `wait` is done. */
  async hold(value, wait) {
    const key = (type) => this.#driver.perform({ type: "key", id: "keyboard", actions: [{ type, value }] });
    await key("keyDown");
    await wait().finally(() => key("keyUp"));
  }

  /** Saves a picture among the test's results, and fails if the page scrolls sideways. */
  async shoot(name) {
    writeFileSync(test.info().outputPath(`${name}.png`), await this.#driver.screenshot(), "base64");
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.run(overflow), `${name} scrolls sideways`).toBe(0);
  }

  async #middleOf(selector, name = "") {
    let middle;
    const find = async () => {
      middle = await this.run(pressable, selector, name);
      return middle;
    };
    await expect.poll(find, { ...OFTEN, message: `to press ${name || selector}` }).not.toBeNull();
    return middle;
  }
}

/** Runs in the page. Finds the middle of the first match that is uncovered and would take a press. */
function pressable(selector, name) {
  for (const one of document.querySelectorAll(selector)) {
    const names = [one.getAttribute("aria-label"), one.title, one.textContent.trim()];
    if (!names.some((text) => text?.startsWith(name))) continue;
    if (one.closest(":disabled, [aria-disabled=true], [data-settling]")) continue;
    one.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = one.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (one.contains(document.elementFromPoint(...middle))) return middle;
  }
}
