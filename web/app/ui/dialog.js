// Modal dialogs. The browser traps the focus in one, and gives it back afterwards.

import { h } from "../lib/dom.js";
import { startMoment } from "../lib/presses.js";
import { within } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { button, form, iconButton } from "./buttons.js";
import { field } from "./fields.js";
import { pageSignal } from "./router.js";
import { focusOnScreen } from "./screens.js";

/**
 * @param {string} title
 * @param {...import("../lib/dom.js").Child} content
 * @returns {{element: HTMLElement, body: HTMLElement, close: () => void, closed: Promise<unknown>, signal: AbortSignal}}
 *   The signal aborts when the dialog closes, or the page is left.
 */
export function openDialog(title, ...content) {
  /** @returns {void} */
  const close = () => dialog.close();
  const body = h("div", { class: "dialog-body stack" }, ...content);
  const dialog = h(
    "dialog",
    // Keys pressed here aren't meant for the board behind.
    { "aria-label": title, onkeydown: (event) => event.stopPropagation() },
    h("div", { class: "dialog-head" }, h("h2", {}, title), iconButton("close", t("ui.close"), close)),
    body,
  );
  // Inside main, it goes when the page does.
  (document.querySelector("main") ?? document.body).append(dialog);
  dialog.showModal();
  // The foot is always in sight, but giving it the focus scrolls past all that is to be read.
  if (document.activeElement?.closest(".dialog-foot")) dialog.scrollTop = 0;
  // The backdrop has just appeared too.
  startMoment().finished.then(() => closeOnBackdrop(dialog));
  const life = within(pageSignal());
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve)).then(() => {
    life.abort();
    dialog.remove();
    // What had the focus before has gone, if the screen changed behind the dialog.
    if (document.activeElement === document.body) focusOnScreen();
  });
  return { element: dialog, body, close, closed, signal: life.signal };
}

/**
 * A drag that starts inside, as in selecting text, closes nothing.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  /** @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  let began = false;
  dialog.addEventListener("pointerdown", (event) => {
    began = isOutside(event);
  });
  dialog.addEventListener("click", (event) => began && isOutside(event) && dialog.close());
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {string} verb What the button that agrees says.
 * @returns {Promise<boolean>}
 */
export async function confirmAction(title, consequence, verb) {
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const choices = [button(verb, agree, "danger"), button(t("ui.cancel"), () => dialog.close())];
  const dialog = openDialog(title, h("p", {}, consequence), h("div", { class: "row" }, choices));
  await dialog.closed;
  return agreed;
}

/**
 * @param {{title: string, label: string, help?: string, type?: string, value?: string}} question
 * @returns {Promise<string | undefined>} Nothing if the dialog was dismissed.
 */
export async function askForText({ title, label, help, type = "text", value }) {
  /** @type {string | undefined} */
  let answer;
  const input = h("input", { type, value, required: true, autofocus: true, autocomplete: "off" });
  const submit = () => {
    answer = input.value.trim();
    dialog.close();
  };
  const go = h("button", { class: "button primary" }, t("ui.continue"));
  const dialog = openDialog(title, form("stack", submit, field(label, input, help), go));
  await dialog.closed;
  return answer;
}

/** Closes whatever is open, for something that can't wait behind it. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
