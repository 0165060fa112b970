/**
 * For boards that listen for keys on the whole page.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key belongs to a field, a dialog or one of the browser's shortcuts.
 */
export function isKeyTaken({ target, ctrlKey, metaKey, altKey }) {
  const inField = target instanceof Element && target.matches("input, select, textarea");
  // The focus can fall out of an open dialog, when what held it is removed.
  const inDialog = document.querySelector("dialog[open]") !== null;
  return inField || inDialog || ctrlKey || metaKey || altKey;
}
