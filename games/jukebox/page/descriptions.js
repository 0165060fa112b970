// The machine and its drops in words, for the status line and for screen readers.

import { sentences } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { colourOf, colours, isBucket, sides } from "./data.js";
import { colourName } from "./look.js";

/** @import {Ball, Drop, Pocket, Position, Side} from "./data.js" */

/** @type {(name: string) => string} As it is written in a sentence. */
export const placeName = (name) =>
  isBucket(name)
    ? t("games.jukebox.place.bucket", { colour: colourName(name) })
    : t("games.jukebox.place.switch", { name: name.toUpperCase() });

/** @type {(name: string) => string} As it is written by itself. */
export const placeLabel = (name) =>
  isBucket(name)
    ? t("games.jukebox.place.bucket.label", { colour: colourName(name) }).replace(/^./, (first) =>
        first.toUpperCase(),
      )
    : t("games.jukebox.place.switch.label", { name: name.toUpperCase() });

/**
 * @param {Position} position
 * @returns {string[]} A line for each inlet, switch and bucket.
 */
export function describeMachine({ machine, switches, buckets }) {
  return [
    ...machine.inlets.map((to, i) =>
      t("games.jukebox.machine.inlet", { inlet: i + 1, place: placeName(to) }),
    ),
    ...switches.map(({ name, points, balls = [] }) =>
      sentences(
        t(`games.jukebox.machine.points.${points}`, { name: name.toUpperCase() }),
        ...sides.map((side) =>
          describePocket(side, machine.switches[name][side], side === points ? balls : []),
        ),
      ),
    ),
    ...colours.map((colour) =>
      t("games.jukebox.machine.bucket", { colour: colourName(colour), ...buckets[colour] }),
    ),
  ];
}

/**
 * @param {Side} side
 * @param {Pocket} pocket
 * @param {Ball[]} balls At most two, since a third fills any pocket.
 */
function describePocket(side, { size, to }, balls) {
  const [first, second] = balls.map(colourOf).map(colourName);
  const held = ["empty", "oneBall", "twoBalls"][balls.length];
  return t(`games.jukebox.machine.pocket.${side}.${held}`, { size, first, second, place: placeName(to) });
}

/** @param {Drop} drop */
export function describeDrop({ path, random }) {
  const landed = path.filter((leg) => isBucket(leg.to));
  const right = landed.filter((leg) => colourOf(leg.ball) === leg.to).length;
  const wrong = landed.length - right;
  const outcome = right && wrong ? "both" : right ? "right" : wrong ? "wrong" : "none";
  const colour = colourName(colourOf(path[0].ball));
  return t(`games.jukebox.dropped.${random ? "random" : "chosen"}.${outcome}`, { colour, right, wrong });
}

/**
 * What marks each seat's balls: an initial where that tells everyone apart, or else the seat's number.
 * @param {string[]} names
 * @returns {string[]}
 */
export function ownerTags(names) {
  const initials = [0, -1].map((word) =>
    names.map((name) => [...(name.split(" ").at(word) || "?")][0].toUpperCase()),
  );
  return (
    initials.find((tags) => new Set(tags).size === tags.length) ?? names.map((_, seat) => String(seat + 1))
  );
}
