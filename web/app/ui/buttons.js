import { h, setAttributes } from "../lib/dom.js";
import { explain } from "../lib/refusal.js";
import { notify } from "./announce.js";
import { icon } from "./icons.js";

/**
 * A button that ignores clicks while its action runs, and shows why if that fails.
 * @param {import("../lib/dom.js").Child} label
 * @param {() => unknown} action
 * @param {string} [kind] More classes: "primary", "small", "danger".
 * @returns {HTMLButtonElement}
 */
export function button(label, action, kind = "") {
  const element = h("button", { type: "button", class: `button ${kind}` }, label);
  element.addEventListener("click", () => whileBusy(element, action));
  return element;
}

/**
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {() => unknown} action
 * @returns {HTMLButtonElement}
 */
export function iconButton(name, label, action) {
  return setAttributes(button(icon(name), action, "plain"), { "aria-label": label, title: label });
}

/**
 * A form that is submitted once at a time, and shows a refusal in place, keeping what was typed.
 * @param {string} className
 * @param {(submitter: HTMLElement | null) => unknown} submit
 * @param {...import("../lib/dom.js").Child} children
 * @returns {HTMLFormElement}
 */
export function form(className, submit, ...children) {
  const problem = h("p", { class: "problem", role: "alert" });
  const element = h("form", { class: className, novalidate: true }, ...children, problem);
  /** @param {string} text */
  const report = (text) => {
    problem.textContent = text;
    problem.scrollIntoView({ block: "nearest" });
  };
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    problem.textContent = "";
    if (showInvalid(element)) return;
    whileBusy(element, () => submit(event.submitter), report);
  });
  return element;
}

/**
 * The browser's own check refuses a form without a word if the field at fault is out of sight.
 * This unfolds such a field, and passes over one that is hidden because it doesn't apply.
 * @param {HTMLFormElement} form
 * @returns {boolean} Whether there was one to show.
 */
function showInvalid(form) {
  const control = /** @type {HTMLInputElement | null} */ (
    form.querySelector(":is(input, select, textarea):invalid:not([hidden], [hidden] *)")
  );
  control?.closest("details")?.setAttribute("open", "");
  control?.reportValidity();
  return control !== null;
}

/**
 * @param {HTMLElement} element Marked busy rather than disabled, which would lose the focus.
 * @param {() => unknown} action
 * @param {(text: string) => void} [report]
 */
async function whileBusy(element, action, report = notify) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (error) {
    report(explain(error));
  } finally {
    element.removeAttribute("aria-busy");
  }
}
