// A key for every slot, by its place on the keyboard, so that any layout works.

import { keyLabel, rememberLabel } from "../../lib/key-labels.js";
import { isKeyTaken } from "../../lib/keys.js";
import { look } from "./look.js";

/** In a list of keys, "No set" and "Hint" come before the slots. */
export const [CALL, HINT, FIRST_SLOT] = [0, 1, 2];

/** @type {Record<string, string>} */
const punctuation = {
  ",": "Comma",
  ".": "Period",
  ";": "Semicolon",
  "/": "Slash",
  "[": "BracketLeft",
  "]": "BracketRight",
  "'": "Quote",
  "-": "Minus",
  "=": "Equal",
  "`": "Backquote",
  "\\": "Backslash",
};

// Keys are written as a US keyboard prints them.
const everyKey = "QAZWSXEDCRFVTGBYHNUJMIK,OL.P;/12345678[]'-=`\\";

/** @type {Record<string, string>} The first slots' keys, which lie as the cards do on each shape of board. */
const firstKeys = {
  wide3: "",
  wide4: "1QAZ2WSX3EDC4RFV5TGB6YHN7UJM8IK,",
  tall3: "123QWEASDZXC456RTYFGHVBN",
  tall4: "1234QWERASDFZXCV5678TYUIGHJKBNM,",
};

/** @param {string} key */
const codeOf = (key) => punctuation[key] ?? (/\d/.test(key) ? `Digit${key}` : `Key${key}`);

const usualKeys = Object.fromEntries(
  Object.entries(firstKeys).map(([shape, first]) => [
    shape,
    [...new Set(`09${first}${everyKey}`)].map(codeOf),
  ]),
);

const usLabels = Object.fromEntries([...`09${everyKey}`].map((key) => [codeOf(key), key]));

/** @param {number} depth How many cards lie in a line. */
export const shapeOf = (depth) => `${look.chosen.board === "tall" ? "tall" : "wide"}${depth}`;

/**
 * @param {number} depth
 * @returns {string[]} The code of each key, as the player chose them or else as usual.
 */
export function keysFor(depth) {
  const shape = shapeOf(depth);
  return look.chosen.ownKeys[shape] ?? usualKeys[shape];
}

/**
 * @param {number} depth
 * @param {number} index
 * @returns {string} What is printed on that key, or nothing if keys are off.
 */
export function labelOf(depth, index) {
  const code = keysFor(depth)[index];
  return look.chosen.keys ? keyLabel(code, usLabels[code] ?? "") : "";
}

/**
 * @param {AbortSignal} signal
 * @param {number} depth
 * @param {{press: (slot: number) => void, clear: () => void, call: () => void, hint: () => void}} actions
 */
export function listenForKeys(signal, depth, actions) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const index = keysFor(depth).indexOf(event.code);
    const clears = event.code === "Escape" || event.code === "Backspace";
    if ((index < 0 && !clears) || !look.chosen.keys || event.repeat || isKeyTaken(event)) return;
    event.preventDefault();
    if (clears) return actions.clear();
    if (index === CALL) return actions.call();
    if (index === HINT) return actions.hint();
    rememberLabel(event);
    actions.press(index - FIRST_SLOT);
  };
  document.addEventListener("keydown", onKey, { signal });
}
