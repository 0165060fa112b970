// Puts together messages that came as differences. docs/programmers/deltas.md spells them.

import { translateNames } from "../lib/names.js";

/** @import { Message } from "../lib/protocol.js" */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz~";

/** @returns {(frame: string) => Message[]} Reads the frames of one socket, in order, into whole messages. */
export function frameReader() {
  /** @type {Map<string, string>} */
  const texts = new Map();

  /**
   * @param {string} key
   * @param {string | undefined} delta
   */
  function update(key, delta) {
    if (delta) texts.set(key, apply(texts.get(key) ?? "", delta));
    return texts.get(key) ?? "";
  }

  /** @param {{type: string, slot?: number, delta?: string, privateDelta?: string}} message */
  function restore(message) {
    const { slot, delta, privateDelta, ...header } = message;
    if (!delta || !["room", "table"].includes(message.type)) return message;
    const whole = { ...header, ...JSON.parse(update(`${slot}`, delta)) };
    const privateText = update(`${slot} private`, privateDelta);
    if (privateText) whole.private = JSON.parse(privateText);
    return whole;
  }

  return (frame) => JSON.parse(frame).map(restore);
}

// A proxy may send each request to another hub, and each hub knows only what it sent.
const VERSIONS_KEPT = 4;

/**
 * Returns a function that fetches a large answer, one call at a time, and is sent only what has changed.
 * @param {(since: string) => Promise<{version: string, from: string, delta: string}>} ask
 * @returns {() => Promise<any>}
 */
export function changesReader(ask) {
  /** @type {[version: string, text: string][]} The newest first. */
  let known = [];
  return async () => {
    const { version, from, delta } = await ask(known.map(([name]) => name).join());
    const text = apply(new Map(known).get(from) ?? "", delta);
    known = known.filter(([name]) => name !== from).slice(0, VERSIONS_KEPT - 1);
    known.unshift([version, text]);
    return translateNames(JSON.parse(text));
  };
}

/**
 * Applies a delta in Fossil's format: the new length, then pieces to copy or insert, then a checksum.
 * @param {string} old
 * @param {string} delta
 */
function apply(old, delta) {
  let at = 0;
  /** Reads a number, and steps over the sign that ends it. */
  function number() {
    let value = 0;
    for (; DIGITS.includes(delta[at]); at++) value = value * 64 + DIGITS.indexOf(delta[at]);
    at++;
    return value;
  }

  let text = "";
  const length = number();
  while (at < delta.length) {
    const count = number();
    const sign = delta[at - 1];
    if (sign === "@") {
      const from = number();
      text += old.slice(from, from + count);
    } else if (sign === ":") {
      text += delta.slice(at, at + count);
      at += count;
    }
  }
  if (text.length !== length) throw new Error("A difference doesn't fit the text before it.");
  return text;
}
