// A text area with numbered lines, one of which can be marked as running or at fault.

import { h, isComposing } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";
import { changed, list } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { INDENT, indentAfter, outdent } from "./edits.js";

export class Editor {
  #text = h("textarea", {
    "aria-label": t("games.buggles.editor.label"),
    "aria-description": t("games.buggles.editor.keys"),
    placeholder: t("games.buggles.editor.placeholder"),
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    oninput: () => this.#edited(),
    onkeydown: (event) => this.#press(event),
    onkeyup: () => this.#markCaret(),
    onclick: () => this.#markCaret(),
  });
  #lines = h("div", { class: "buggles-rows", "aria-hidden": "true" });
  #scroller = h("div", { class: "buggles-editor", dir: "ltr" }, h("div", {}, this.#lines, this.#text));
  element = h(
    "div",
    { class: "buggles-writing" },
    this.#scroller,
    h("small", { "aria-hidden": "true" }, t("games.buggles.editor.leave")),
  );
  #escaped = false;
  #on;

  /**
   * @param {AbortSignal} signal
   * @param {string} text
   * @param {{change: (text: string) => void, run: () => void}} on
   */
  constructor(signal, text, on) {
    this.#on = on;
    this.#text.value = text;
    list(
      signal,
      this.#lines,
      () => this.value.split("\n").map((_, id) => ({ id })),
      // A tap on a number picks the line without calling up a phone's keyboard.
      (line) => h("div", {}, h("span", { onclick: () => this.#moveCaret(line().id) }, line().id + 1)),
    );
    this.#markCaret();
  }

  get value() {
    return this.#text.value;
  }

  /** @param {import("./edits.js").Edit} edit */
  apply(edit) {
    const source = {
      lines: this.value.split("\n"),
      at: this.#caretLine(),
      before: this.#beforeCaret().at(-1) === "",
    };
    edit(source);
    this.#text.value = source.lines.join("\n");
    this.#moveCaret(source.at);
    this.#edited();
    this.#reveal(source.at);
  }

  /**
   * @param {number} line From 1, or 0 for none.
   * @param {"running" | "fault"} [why]
   */
  mark(line, why = "running") {
    this.#lines.querySelector("[data-mark]")?.removeAttribute("data-mark");
    this.#lines.children[line - 1]?.setAttribute("data-mark", why);
    this.#reveal(line - 1);
  }

  #edited() {
    this.#on.change(this.value);
    changed();
    this.mark(0);
    this.#markCaret();
  }

  #beforeCaret() {
    return this.value.slice(0, this.#text.selectionStart).split("\n");
  }

  #caretLine() {
    return this.#beforeCaret().length - 1;
  }

  /** @param {number} at */
  #moveCaret(at) {
    const end = this.value.split("\n", at + 1).join("\n").length;
    this.#text.setSelectionRange(end, end);
    this.#markCaret();
  }

  #markCaret() {
    this.#lines.querySelector(".current")?.classList.remove("current");
    this.#lines.children[this.#caretLine()]?.classList.add("current");
  }

  /** @param {number} at */
  #reveal(at) {
    const row = this.#lines.children[at];
    if (!(row instanceof HTMLElement)) return;
    const lowest = row.offsetTop + 1.5 * row.offsetHeight - this.#scroller.clientHeight;
    this.#scroller.scrollTop = clamp(this.#scroller.scrollTop, lowest, row.offsetTop);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const leaving = this.#escaped;
    this.#escaped = event.key === "Escape" || (leaving && event.key === "Shift");
    if (event.key === "Tab") this.element.classList.add("typed");
    if (isComposing(event)) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#on.run();
    else if (event.key === "Enter") this.#type(`\n${indentAfter(this.#beforeCaret().at(-1) ?? "")}`);
    else if (event.key !== "Tab" || leaving) return;
    else if (event.shiftKey) this.apply(outdent);
    else this.#type(INDENT);
    event.preventDefault();
  }

  /** @param {string} text */
  #type(text) {
    // Only execCommand keeps the browser's undo history.
    document.execCommand("insertText", false, text);
    this.#reveal(this.#caretLine());
  }
}
