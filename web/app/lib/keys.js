/**
 * For boards that listen for keys on the whole page.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key belongs to a field, a dialog or one of the browser's shortcuts.
 */
export function isKeyTaken({ target, ctrlKey, metaKey, altKey }) {
  const inField = target instanceof Element && target.closest("input, select, textarea, dialog") !== null;
  return inField || ctrlKey || metaKey || altKey;
}
