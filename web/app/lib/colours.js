const SEAT_COLOURS = 12;

/** The outlines of the games' pieces and pictures, which are the same in both themes. */
export const INK = "#1f2340";

/**
 * @param {number} seat
 * @returns {string} The seat's colour, as CSS. It carries `--on-bright` text.
 */
export function seatColour(seat) {
  return `var(--seat-${seat % SEAT_COLOURS})`;
}
