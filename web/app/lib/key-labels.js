// What is printed on a key that a game reads by its place. A page can only find out as keys are pressed,
// so until then it goes by the keyboard that is usual where the browser's language is spoken.

import { recall, remember } from "./prefs.js";

/** @type {Record<string, string>[]} Where each differs from a US keyboard. */
const [QWERTY, QWERTZ, AZERTY] = [
  {},
  { KeyY: "Z", KeyZ: "Y" },
  {
    KeyQ: "A",
    KeyW: "Z",
    KeyA: "Q",
    KeyZ: "W",
    Semicolon: "M",
    KeyM: ",",
    Comma: ";",
    Period: ":",
    Slash: "!",
  },
];

const spoken = globalThis.navigator?.language ?? "";
const usual = /^(de|cs|sk|hu|sl|hr)\b|-(CH|LU)/.test(spoken)
  ? QWERTZ
  : /^fr\b(?!-CA)|-BE/.test(spoken)
    ? AZERTY
    : QWERTY;

const printed = recall("set.keys", /** @type {Record<string, string>} */ ({}));

/** @param {Record<string, string>} layout Whether the keys pressed so far allow it. */
const fits = (layout) =>
  [..."QWAYZ"].every((us) => [undefined, layout[`Key${us}`] ?? us].includes(printed[`Key${us}`]));

/**
 * @param {string} code
 * @param {string} us What a US keyboard prints there.
 */
export function keyLabel(code, us) {
  return printed[code] ?? ([usual, QWERTY, QWERTZ, AZERTY].find(fits) ?? usual)[code] ?? us;
}

/** @param {string} letters As on a US keyboard, such as "W A S D". */
export const keyLetters = (letters) => letters.replace(/[A-Z]/g, (us) => keyLabel(`Key${us}`, us));

/** @param {KeyboardEvent} event */
export function rememberLabel({ code, key, shiftKey }) {
  if (shiftKey || key.length !== 1 || key.toUpperCase() === printed[code]) return;
  printed[code] = key.toUpperCase();
  remember("set.keys", printed);
}
