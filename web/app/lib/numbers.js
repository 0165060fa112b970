/**
 * @param {number} value
 * @param {number} least
 * @param {number} most Wins if it is below `least`.
 * @returns {number}
 */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
