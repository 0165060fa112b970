// Turns a pointer's place or a key into a click. The hub decides whether it hit.

import { keyLetters, rememberLabel } from "../../lib/key-labels.js";
import { isKeyTaken } from "../../lib/keys.js";

/**
 * @import { View } from "./view.js"
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {dot: number}} Click
 */

export const size = 1000;
const graceMillis = 200;
/** A dot this near the line between two ninths answers to the key of either. */
const slack = 40;

/** The field's ninths, each with the keys that lie in the same place on a keyboard and its number pad. */
export const zones = [..."QWEASDZXC"].map((letter, i) => ({
  letter,
  codes: [`Key${letter}`, `Numpad${"789456123"[i]}`],
  x: Math.round((((i % 3) + 0.5) * size) / 3),
  y: Math.round(((Math.floor(i / 3) + 0.5) * size) / 3),
}));

/** The arguments of a text that names the keys. */
export const keyRows = () => ({
  top: keyLetters("Q W E"),
  middle: keyLetters("A S D"),
  bottom: keyLetters("Z X C"),
});

/**
 * The dots that a player could mean, the one most worth hitting first.
 * @param {View} view
 * @param {number} now
 */
function targets({ dot, previous }, now) {
  if (!previous || now - dot.since > graceMillis) return [dot];
  return previous.winner === undefined ? [previous, dot] : [dot, previous];
}

/**
 * @param {View} view
 * @param {Point} point
 * @param {number} now
 * @returns {Click}
 */
export function aimAt(view, { x, y }, now) {
  const target = targets(view, now).find((dot) => Math.hypot(dot.x - x, dot.y - y) <= view.radius);
  return { dot: (target ?? view.dot).number, x, y };
}

/**
 * A key clicks a dot whose centre is in its ninth, or else the middle of that ninth.
 * @param {View} view
 * @param {KeyboardEvent} event
 * @param {number} now
 * @returns {Click | undefined}
 */
export function aimByKey(view, event, now) {
  const zone = zones.find(({ codes }) => codes.includes(event.code));
  if (!zone || event.repeat || isKeyTaken(event)) return undefined;
  rememberLabel(event);
  const reach = size / 6 + slack;
  const target = targets(view, now).find(
    ({ x, y }) => Math.abs(x - zone.x) <= reach && Math.abs(y - zone.y) <= reach,
  );
  return aimAt(view, target ?? zone, now);
}
