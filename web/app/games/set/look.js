// How this device shows cards: the palette, the trim that repeats each colour, and the keys.

import { recall, remember } from "../../lib/prefs.js";

/**
 * `feature` and `words` are what the second feature and its values are called.
 * @typedef {{label: string, inks: string[], feature: string, words: string[]}} Palette
 * @type {Record<string, Palette>}
 */
export const palettes = {
  clear: {
    label: "Clear",
    inks: ["#e56b00", "#00808f", "#4a1191"],
    feature: "colour",
    words: ["orange", "teal", "purple"],
  },
  classic: {
    label: "Classic",
    inks: ["#e0202c", "#0f9640", "#6a2c9e"],
    feature: "colour",
    words: ["red", "green", "purple"],
  },
  bold: {
    label: "Bold",
    inks: ["#ee4d8b", "#0b5fe0", "#16161d"],
    feature: "colour",
    words: ["pink", "blue", "black"],
  },
  ink: {
    label: "No colour",
    inks: ["#16161d", "#16161d", "#16161d"],
    feature: "trim",
    words: ["barred", "dotted", "zigzag"],
  },
};

const defaults = { palette: "clear", trim: true, keys: true };

/** @type {Set<() => void>} */
const watchers = new Set();

export const look = { ...defaults, ...recall("set.look", {}) };

export function palette() {
  return palettes[look.palette] ?? palettes.clear;
}

/** @param {Partial<typeof defaults>} change */
export function changeLook(change) {
  remember("set.look", Object.assign(look, change));
  for (const watcher of watchers) watcher();
}

/**
 * @param {() => void} watcher
 * @param {AbortSignal} signal
 */
export function watchLook(watcher, signal) {
  watchers.add(watcher);
  signal.addEventListener("abort", () => watchers.delete(watcher));
}
