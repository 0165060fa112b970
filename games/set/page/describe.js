// Puts cards and what happens to them into words, in the terms of the chosen palette.

import { inTenths, listed, sentences } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { isBack } from "./card.js";
import { look } from "./look.js";
import { modeOf } from "./modes.js";

/** @import { Card, Frame, TableEvent, Verdict } from "./types.js" */

/** The hub's names for the features, in the order of a card's digits. */
export const featureNames = ["number", "colour", "shading", "shape", "frame"];

/**
 * @param {Card} card
 * @returns {string[]} The catalogue's name for its value in each feature.
 */
function valuesOf(card) {
  const values = [
    ["one", "two", "three", "four"],
    look.palette.colours,
    ["solid", "striped", "open", "half"],
    ["oval", "diamond", "squiggle", "triangle"],
    ["unframed", "framed", "dashed"],
  ];
  return values.map((names, feature) => names[Number(card[feature])]);
}

/**
 * A colour has a word for each shape and count, for languages in which it must agree with them.
 * @param {Card} card
 */
export function nameOf(card) {
  if (isBack(card)) return t("games.set.faceDown");
  const [number, colour, shading, shape, frame] = valuesOf(card);
  const agreeing = t(`games.set.colourOf.${shape}.${colour}`, { count: Number(card[0]) + 1 });
  const name = t(`games.set.card.${shape}.${shading}.${number}`, { colour: agreeing });
  return frame ? t(`games.set.frame.${frame}`, { card: name }) : name;
}

/** @param {Card[]} cards */
export function namesOf(cards) {
  return listed(cards.map(nameOf));
}

/**
 * Says which features broke a claim, and how the first of them did.
 * @param {Card[]} cards
 * @param {string[]} broke
 * @param {import("./modes.js").Match} match
 */
export function whyNot(cards, broke, match) {
  const names = broke.map((name) => (name === "colour" ? look.palette.feature : name));
  if (match === "twoPairs") {
    return t("games.set.pairs", { features: listed(names.map((name) => t(`games.set.pairs.${name}`))) });
  }
  const check = t("games.set.check", { features: listed(names.map((name) => t(`games.set.check.${name}`))) });
  if (match !== "triple") return sentences(t(`games.set.whyNot.${match}`), check);
  const [first, pair, last] = cards.map((card) => valuesOf(card)[featureNames.indexOf(broke[0])]).sort();
  const why = t(`games.set.why.${pair}.${first === pair ? last : first}`);
  return sentences(why, check);
}

/**
 * @param {Verdict} verdict
 * @param {Frame} frame
 */
export function describeVerdict({ kind, cards = [], broke = [], lost }, { names, view }) {
  if (kind === "wrong") return whyNot(cards, broke, modeOf(view).match);
  if (lost) return t("games.set.tooLate", { name: names[lost.to], millis: lost.by });
  return t("games.set.keepLooking");
}

/**
 * @param {TableEvent} event
 * @param {Frame} frame
 */
export function describeEvent({ kind, seat }, { view, names, seat: mine }) {
  if (kind === "hint") {
    const hinted = view.hint?.at(-1) ?? "#";
    const place = view.board.indexOf(hinted) + 1;
    const card = isBack(hinted) ? t("games.set.cardAt", { place }) : nameOf(hinted);
    return t(view.hint?.[1] ? "games.set.event.nextHint" : "games.set.event.firstHint", { card });
  }
  if (seat < 0) return t("games.set.event.redealt");
  const args = { name: names[seat], seconds: inTenths(view.found?.at(-1)?.millis ?? 0) };
  return t(seat === mine ? `games.set.event.mine.${kind}` : `games.set.event.theirs.${kind}`, args);
}
