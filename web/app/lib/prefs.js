// What this device remembers. Storage can be blocked or full, and the app then remembers until it is closed.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`recess.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `undefined` forgets the key.
 */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(`recess.${key}`);
    else localStorage.setItem(`recess.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @returns {boolean} Whether to show changes at once instead of animating them. */
export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
