// The machines that I have built, newest first, each as the fragment of its link.

import { h } from "../../../lib/dom.js";
import { liveText, showWhen } from "../../../lib/live.js";
import { recall } from "../../../lib/prefs.js";
import { changed, list, watch } from "../../../lib/watch.js";
import { t } from "../../../lib/words.js";
import { ownWork } from "../../../lib/work.js";
import { seatedPupil } from "../../../net/pupil-seat.js";
import { button } from "../../../ui/buttons.js";
import { confirmAction } from "../../../ui/dialog.js";

/** @typedef {{fragment: string, number: number, copied?: boolean}} Saved `copied` is from someone's link. */

export class SavedMachines {
  #pupil = seatedPupil();
  #work = ownWork("jukebox.machines", this.#pupil);
  /** @type {number | undefined} The one in the editor, once it has been saved. */
  #open;
  #copied = false;
  #load;

  /**
   * @param {AbortSignal} signal
   * @param {(fragment?: string) => void} load Opens a machine in the editor, or a plain one.
   */
  constructor(signal, load) {
    this.#load = load;
    const rows = h("ul");
    const newestFirst = () =>
      this.#all.map((saved) => ({ ...saved, id: saved.number })).sort((a, b) => b.id - a.id);
    list(signal, rows, newestFirst, (saved, rowSignal) => this.#row(rowSignal, saved));
    const section = h("div", { class: "jukebox-saved" }, h("h2", {}, t("games.jukebox.saved.title")), rows);
    this.element = showWhen(signal, () => this.#all.length > 0, section);
  }

  /** @returns {Saved[]} */
  get #all() {
    // A device may still hold a machine from when it had room for only one.
    const fragment = !this.#pupil && recall("jukebox.draft", "");
    return this.#work.read() ?? (fragment ? [{ fragment, number: 1 }] : []);
  }

  /** The machine to go on with: my own, and not a change that I made to someone else's. */
  get latest() {
    return this.#all.find(({ copied }) => !copied)?.fragment;
  }

  /** @param {string} [fragment] What is now in the editor, if not a plain machine. Changes to it replace no other. */
  begin(fragment) {
    const saved = this.#all.find((each) => each.fragment === fragment);
    this.#open = saved?.number;
    this.#copied = saved ? Boolean(saved.copied) : fragment !== undefined;
  }

  /** @param {string} fragment */
  keep(fragment) {
    const all = this.#all;
    this.#open ??= 1 + Math.max(0, ...all.map(({ number }) => number));
    const others = all.filter(({ number }) => number !== this.#open);
    this.#work.keep([{ fragment, number: this.#open, copied: this.#copied }, ...others]);
    changed();
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => Saved} saved
   */
  #row(signal, saved) {
    const { number } = saved();
    const about = () => {
      const count = saved().fragment.split("-").length - 1;
      return t(saved().copied ? "games.jukebox.saved.copiedSize" : "games.jukebox.saved.size", { count });
    };
    const open = button(
      t("games.jukebox.saved.name", { number }),
      () => this.#load(saved().fragment),
      "small",
    );
    watch(
      signal,
      () => String(number === this.#open),
      (current) => open.setAttribute("aria-current", current),
    );
    const discard = button(t("games.jukebox.saved.discard"), () => this.#discard(number), "small");
    discard.setAttribute("aria-label", t("games.jukebox.saved.discard.label", { number }));
    return h("li", {}, open, h("small", {}, liveText(signal, about)), discard);
  }

  /** @param {number} number */
  async #discard(number) {
    const question = t("games.jukebox.saved.discard.question", { number });
    const consequence = t("games.jukebox.saved.discard.consequence");
    if (!(await confirmAction(question, consequence, t("games.jukebox.saved.discard")))) return;
    this.#work.keep(this.#all.filter((each) => each.number !== number));
    if (number === this.#open) this.#load();
    else changed();
  }
}
