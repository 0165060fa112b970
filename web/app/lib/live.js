// The commonest uses of `watch`.

import { removeKeepingFocus } from "./dom.js";
import { watch } from "./watch.js";

/**
 * @param {AbortSignal} signal
 * @param {() => string} write
 * @returns {Text} Text that keeps up with what write returns.
 */
export function liveText(signal, write) {
  const node = new Text();
  watch(signal, write, (text) => {
    node.data = text;
  });
  return node;
}

/**
 * @param {AbortSignal} signal
 * @param {() => unknown} test
 * @param {...ChildNode} nodes
 * @returns {DocumentFragment} Wherever it is put, the nodes are there only while the test holds.
 */
export function showWhen(signal, test, ...nodes) {
  const place = new Comment();
  const fragment = new DocumentFragment();
  fragment.append(place);
  watch(
    signal,
    () => Boolean(test()),
    (shown) => (shown ? place.after(...nodes) : nodes.forEach(removeKeepingFocus)),
  );
  return fragment;
}

/**
 * @template {Element} E
 * @param {AbortSignal} signal
 * @param {() => unknown} test
 * @param {string} name
 * @param {E} element
 * @returns {E} The element, which has the class only while the test holds.
 */
export function classWhen(signal, test, name, element) {
  watch(
    signal,
    () => Boolean(test()),
    (holds) => element.classList.toggle(name, holds),
  );
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {number} millis
 * @param {() => void} action
 */
export function every(signal, millis, action) {
  if (signal.aborted) return;
  const timer = setInterval(action, millis);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * @param {AbortSignal} signal
 * @param {Element} element
 * @param {() => void} action Called once the element has a size, and whenever that changes.
 */
export function onResize(signal, element, action) {
  if (signal.aborted) return;
  const observer = new ResizeObserver(action);
  // A scroll bar that the action brings or takes away is no change.
  observer.observe(element, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());
}
