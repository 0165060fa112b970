// One rule for every page and game: a control that has just appeared, changed its label or slid under
// the finger ignores presses for a moment, since they were meant for what was there before.
// Within `data-rapid`, as on a keypad, every press counts.

import { isDrawn } from "./dom.js";

const MOMENT_MILLIS = 400;
const CONTROLS = "button, a[href], summary, label, select, [type=checkbox], [type=radio], [role=button]";

/** @type {Map<Element, Animation>} The controls that ignore presses, each with its moment. */
const settling = new Map();
/** @type {WeakMap<Element, string>} */
const labels = new WeakMap();
/** @type {{x: number, y: number, on: EventTarget[], ignored: boolean, lifted?: Animation} | undefined} */
let lastTap;
/** @type {{key: string, on: Element, moment: Animation, ignored: boolean} | undefined} */
let lastKey;

/** Puts the rule in force. */
export function guardPresses() {
  addEventListener("pointerdown", onPointerDown, true);
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => lastTap && Object.assign(lastTap, { lifted: startMoment() }), true);
  }
  // A finger that came down too early can lift after the moment has passed.
  addEventListener("click", (event) => event.detail && tapInHand()?.ignored && ignore(event), true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", (event) => lastKey?.ignored && ignore(event), true);
  addEventListener("input", onInput, true);
  new MutationObserver(onChanges).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["hidden", "open", "aria-label"],
    attributeOldValue: true,
  });
}

/**
 * Call it for a control that looks the same but now means something else, as when a new round begins.
 * @param {Element} control
 */
export function settle(control, moment = startMoment()) {
  settling.set(control, moment);
  control.toggleAttribute("data-settling", true);
  return moment.finished.then(() => {
    if (settling.get(control) !== moment) return;
    settling.delete(control);
    control.removeAttribute("data-settling");
  });
}

/**
 * For a board that must also stop the keys that press a control.
 * @param {Element} control
 */
export function isSettling(control) {
  return control.closest("[data-settling]") !== null;
}

/** An animation of nothing. Unlike a timer, it starts when the change is on the screen, however slow the device. */
export function startMoment() {
  const moment = new Animation(new KeyframeEffect(null, null, MOMENT_MILLIS));
  moment.play();
  return moment;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { clientX: x, clientY: y } = event;
  const on = event.composedPath();
  // What is settling takes no pointer events, so the press arrives at what holds it.
  const ignored = [...settling.keys()].some((control) => {
    if (!(event.target instanceof Element) || !event.target.contains(control)) return false;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom;
  });
  lastTap = { x, y, on, ignored };
  lastKey = undefined;
  if (ignored) ignore(event);
}

/**
 * Only the same key again is suspect: whoever pressed another in between has looked where they are.
 * @param {KeyboardEvent} event
 */
function onKeyDown(event) {
  const { key, target: on, repeat } = event;
  if (!(on instanceof Element)) return;
  const before = lastKey;
  const again = (key === "Enter" || key === " ") && before?.key === key && !isRapid(on);
  const hurried = again && before.moment.playState !== "finished";
  const ignored =
    (again && repeat && on.matches(CONTROLS)) ||
    (hurried && (isSettling(on) || (on !== before.on && !isDrawn(before.on))));
  lastKey = ignored ? { ...before, ignored } : { key, on, ignored, moment: startMoment() };
  if (ignored) ignore(event);
}

/**
 * Whoever has put text in a field, even by pasting or dictating it, has looked where they are.
 * @param {Event} event
 */
function onInput(event) {
  if (event instanceof InputEvent && lastKey) lastKey = { ...lastKey, key: "" };
}

/** @param {MutationRecord[]} changes */
function onChanges(changes) {
  // A control that is redrawn under the same label is the same control to whoever is pressing it.
  const gone = changes.flatMap(({ removedNodes }) => [...removedNodes].flatMap(controlsIn));
  const redrawn = new Map(gone.map((control) => [labels.get(control), settling.get(control)]));
  /** @type {Animation | undefined} */
  let moment;
  /** @param {Element} control */
  const guard = (control) => {
    // There is no second press without a first.
    if (!(lastTap || lastKey) || isRapid(control)) return;
    moment ??= startMoment();
    settle(control, moment);
  };

  for (const { target: node, addedNodes, attributeName, oldValue } of changes) {
    const target = node instanceof Text ? node.parentElement : node;
    if (!(target instanceof Element)) continue;
    for (const control of [...addedNodes].flatMap(controlsIn)) {
      const label = labelOf(control);
      labels.set(control, label);
      if (!redrawn.has(label)) guard(control);
      else if (redrawn.get(label)) settle(control, redrawn.get(label));
    }
    const revealed = attributeName === "hidden" && oldValue !== null && !target.hasAttribute("hidden");
    if (revealed) controlsIn(target).forEach(guard);
    const holder = target.closest(CONTROLS);
    if (holder && labels.get(holder) !== labelOf(holder)) {
      labels.set(holder, labelOf(holder));
      guard(holder);
    }
  }
  guardUnderFinger();
}

/** Catches what was there all along: a row that moves up a list, or a board behind a dialog that closes. */
function guardUnderFinger() {
  const tap = tapInHand();
  if (!tap) return;
  const { x, y, on } = tap;
  const hit = document.elementFromPoint(x, y);
  const under = hit?.closest(CONTROLS) ?? hit?.closest(".board");
  if (!under || [under, under.closest("[data-rapid]")].some((part) => part && on.includes(part))) return;
  on.push(under);
  if (under.matches(CONTROLS)) return void settle(under);
  // The rest of a board stays in play.
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "press-shield";
  shield.style.translate = `${x}px ${y}px`;
  startMoment().finished.then(() => shield.remove());
}

/** The last tap, until a moment after the finger has lifted. */
function tapInHand() {
  return lastTap?.lifted?.playState === "finished" ? undefined : lastTap;
}

/** @param {Node} node */
function controlsIn(node) {
  if (!(node instanceof Element)) return [];
  return [...(node.matches(CONTROLS) ? [node] : []), ...node.querySelectorAll(CONTROLS)];
}

/**
 * Without its numbers, since a count that ticks changes no meaning.
 * @param {Element} control
 */
function labelOf(control) {
  return (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\p{Nd}+/gu, "");
}

/** @param {Element} element */
function isRapid(element) {
  return element.closest("[data-rapid]") !== null;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}
