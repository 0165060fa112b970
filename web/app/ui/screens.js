// Whole screens: putting one up, and those that only say something.

import { fill, h } from "../lib/dom.js";
import { explain, Refusal } from "../lib/refusal.js";
import { t } from "../lib/words.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * Fills main, names the tab, and moves the focus to the new content, as loading a page would.
 * @param {HTMLElement} main
 * @param {{title: string, layout?: string}} screen The layout is main's class and the root's data-page:
 *   "page" is a column that scrolls, "page narrow" a slim one, "full" fills the window exactly, "bare" hides
 *   the bar, and "docked" ends in a dock.
 * @param {...Child} content
 */
export function present(main, { title, layout = "page" }, ...content) {
  // An open dialog outlives a change of screen.
  for (const child of [...main.childNodes]) if (!(child instanceof HTMLDialogElement)) child.remove();
  const holder = h("div");
  fill(holder, ...content);
  main.prepend(...holder.childNodes);
  main.className = layout;
  if (!main.isConnected) return;
  document.documentElement.dataset.page = layout;
  setTitle(title);
  focusOnScreen();
}

export function focusOnScreen() {
  // A frame that took the focus would scroll the page that holds it.
  if (window.top !== window) return;
  focusOn(document.querySelector("main [autofocus]") ?? document.querySelector("main h1"));
}

/** @param {string} title What the browser's tab says. */
export function setTitle(title) {
  document.title = title ? t("ui.tabTitle", { title }) : "Recess";
}

/** @param {Element | null} element Given the focus, even if it isn't a control. */
export function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** @returns {HTMLElement} Three bouncing shapes, for anything that is being waited for. */
export function bouncer() {
  return h("div", { class: "bouncer", "aria-hidden": "true" }, h("i"), h("i"), h("i"));
}

/**
 * @param {HTMLElement} main
 * @param {{title: string, text?: string, waiting?: boolean}} message
 * @param {...Child} actions
 */
export function showMessage(main, { title, text, waiting }, ...actions) {
  present(
    main,
    { title, layout: "page message" },
    h("div", { class: waiting ? "" : "resting" }, bouncer()),
    h("h1", {}, title),
    text && h("p", { class: "soft" }, text),
    h("div", { class: "row" }, ...actions),
  );
}

/**
 * @param {HTMLElement} main
 * @param {unknown} error
 */
export function showFailure(main, error) {
  const missing = error instanceof Refusal && error.status === 404;
  showMessage(
    main,
    { title: missing ? t("ui.errors.missing") : t("ui.errors.failed"), text: explain(error) },
    !missing &&
      h(
        "button",
        { class: "button primary", type: "button", onclick: () => location.reload() },
        t("ui.tryAgain"),
      ),
    h("a", { class: missing ? "button primary" : "button", href: "/" }, t("ui.backToGames")),
  );
}
