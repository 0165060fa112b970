// Builds elements from text and nodes. Nothing here parses markup, so a name can never become any.

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | Record<string, string | number>
 *   | ((event: any) => unknown)>} Attributes
 *   `onclick` and its kin take listeners, `style` takes an object of CSS properties,
 *   `true` sets an empty attribute, and `false`, `null` and `undefined` set none.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const leaves = children.flat(2).filter((leaf) => leaf !== false && leaf != null);
  element.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | null>} attributes `null` removes one.
 * @returns {E}
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  return element;
}

/**
 * Whether a key belongs to an input method, as for Japanese. Safari marks the last such key only by its code.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** @param {Element} element */
export const isDrawn = (element) => element.getClientRects().length > 0;

/**
 * Removes a node. If it had the focus, and nothing else claims that, the control that takes its place gets it.
 * @param {ChildNode} node
 */
export function removeKeepingFocus(node) {
  const [parent, focused] = [node.parentElement, document.activeElement];
  if (parent && node.contains(focused)) {
    const controls = () => [...parent.querySelectorAll("button, a")];
    const place = controls().indexOf(/** @type {Element} */ (focused));
    queueMicrotask(() => {
      if (document.activeElement !== document.body) return;
      const next = controls()[place] ?? controls().at(-1) ?? Object.assign(parent, { tabIndex: -1 });
      /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    });
  }
  node.remove();
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (typeof value === "object") {
      // The Content-Security-Policy forbids style attributes, but not the CSSOM.
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, String(setting));
      }
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}
