const SEAT_COLOURS = 12;

/**
 * @param {number} seat
 * @returns {string} The seat's colour, as CSS. It carries `--on-bright` text.
 */
export function seatColour(seat) {
  return `var(--seat-${seat % SEAT_COLOURS})`;
}
