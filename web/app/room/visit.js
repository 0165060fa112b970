/**
 * @import { Game, Room } from "../lib/protocol.js"
 *
 * @typedef {object} Visit What every part of the room's page works from.
 * @property {import("../net/connection.js").Connection} link
 * @property {Game[]} games
 * @property {(room: Room) => Game} gameOf
 * @property {AbortSignal} signal Aborts when the part is no longer shown.
 */

/**
 * Calls draw now, and whenever the part of the room that it depends on changes.
 * @param {Visit} visit
 * @param {(room: Room) => unknown} part
 * @param {(room: Room) => void} draw
 */
export function track({ link, signal }, part, draw) {
  /** @type {string | undefined} */
  let drawn;
  /** @param {Room} room */
  const update = (room) => {
    const drawing = JSON.stringify([part(room)]);
    if (drawing !== drawn) draw(room);
    drawn = drawing;
  };
  link.on("change", update, signal);
  if (link.room) update(link.room);
}
