// Light or dark. The page loads this before it first paints, so that the wrong one never flashes.

import { recall, remember } from "./prefs.js";

/** @returns {string} "auto", "light" or "dark". */
export function theme() {
  return recall("theme", "auto");
}

/** @param {string} name */
export function setTheme(name) {
  remember("theme", name);
  document.documentElement.dataset.theme = name;
}

document.documentElement.dataset.theme = theme();
