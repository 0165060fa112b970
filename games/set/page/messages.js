// Works out what has happened between two frames, and how to tell the player.

import { sentences } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { describeEvent, describeVerdict, nameOf } from "./describe.js";
import { turnedUp } from "./selection.js";

/** @import { Card, Frame } from "./types.js" */

/**
 * `text` is a function so that its words can follow a change of palette.
 * @typedef {{text: () => string, tone: "plain" | "good" | "bad", sound?: import("../../lib/game.js").Sound, shaken?: Card[]}} Message
 */

/**
 * What to say of a table that has only just been opened.
 * @param {Frame} frame
 * @returns {Message}
 */
export function openingMessage({ view, over }) {
  const goal = view.target && t("games.set.target", { score: view.target });
  const text = over ? t("games.set.over") : sentences(t(`games.set.prompt.${view.mode}`), goal);
  return { text: () => text, tone: "plain" };
}

/**
 * @param {Frame} before
 * @param {Frame} frame
 * @returns {Message | undefined}
 */
export function messageBetween(before, frame) {
  const verdict = frame.private?.verdict;
  if (verdict && verdict.kind !== "set" && verdict.number !== before.private?.verdict?.number) {
    const shaken = verdict.kind === "wrong" ? verdict.cards : [];
    return { text: () => describeVerdict(verdict, frame), tone: "bad", sound: "bad", shaken };
  }
  const event = frame.view.last;
  if (!event || event.number === before.view.last?.number) return flipMessage(before, frame);
  const text = () => describeEvent(event, frame);
  if (frame.view.turn === before.view.turn) return { text, tone: "plain" };
  return event.seat >= 0 && event.seat === frame.seat
    ? { text, tone: "good", sound: "good" }
    : { text, tone: "plain", sound: "deal" };
}

/**
 * @param {Frame} before
 * @param {Frame} frame
 * @returns {Message | undefined}
 */
function flipMessage(before, frame) {
  const { cards, unfinished } = turnedUp(frame);
  const card = cards.at(-1)?.card;
  if (!card || frame.private?.flips === before.private?.flips) return undefined;
  const key = unfinished || frame.private?.pending ? "games.set.turnedUp" : "games.set.missed";
  return { text: () => t(key, { card: nameOf(card) }), tone: "plain" };
}
