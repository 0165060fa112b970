// Draws the field, in the hub's own coordinates.

import { seatColour } from "../../lib/colours.js";
import { svg } from "../../lib/dom.js";
import { keyLetters } from "../../lib/key-labels.js";
import { clamp } from "../../lib/numbers.js";
import { reducedMotion } from "../../lib/prefs.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { keyRows, size, zones } from "./aim.js";
import { drawDot } from "./art.js";

/**
 * @import { Point } from "./aim.js"
 * @import { Dot, Frame } from "./view.js"
 */

/**
 * @param {AbortSignal} signal
 * @param {() => Frame} frame
 * @param {(point: Point) => void} onPress
 */
export function createField(signal, frame, onPress) {
  const dots = svg("g");
  const showing = () => {
    const { view, jump } = frame();
    return (view.previous && !jump ? [view.previous, view.dot] : [view.dot]).map((dot) => ({
      ...dot,
      id: dot.number,
    }));
  };
  list(signal, dots, showing, (dot, dotSignal) => liveDot(dotSignal, dot, frame));
  const keys = zones.map(({ x, y }) => svg("text", { class: "dots-key", x, y }));
  const element = svg(
    "svg",
    {
      class: "dots-field",
      viewBox: `0 0 ${size} ${size}`,
      role: "application",
      tabindex: 0,
      onpointerdown: (event) => event.button === 0 && onPress(pointOf(event)),
    },
    zones.map(({ x, y }, at) => [
      svg("rect", { class: "dots-zone", x: x - 160, y: y - 160, width: 320, height: 320, rx: 28 }),
      keys[at],
    ]),
    dots,
  );

  function labelKeys() {
    element.setAttribute("aria-label", t("games.dots.field", keyRows()));
    for (const [at, key] of keys.entries()) key.textContent = keyLetters(zones[at].letter);
  }
  labelKeys();

  return {
    element,
    labelKeys,
    /** @param {Point} point */
    ripple({ x, y }) {
      if (reducedMotion()) return;
      const ring = element.appendChild(svg("circle", { class: "dots-ripple", cx: x, cy: y, r: 60 }));
      ring.animate({ scale: [0.2, 1], opacity: [1, 0] }, 300).onfinish = () => ring.remove();
    },
  };
}

/**
 * @param {AbortSignal} signal
 * @param {() => Dot} dot
 * @param {() => Frame} frame
 */
function liveDot(signal, dot, frame) {
  const element = drawDot(dot(), frame().view.radius);
  const select = () => {
    const [{ number, winner }, { view, names, private: mine }] = [dot(), frame()];
    const pending = Boolean(mine?.pending?.includes(number));
    return { gone: number !== view.dot.number, pending, winner, name: names[winner ?? -1] ?? "" };
  };
  watch(signal, select, ({ gone, pending, winner, name }) => {
    element.classList.toggle("gone", gone);
    element.classList.toggle("pending", pending);
    element.classList.toggle("caught", winner !== undefined);
    element.style.setProperty("--catcher", seatColour(winner ?? 0));
    element.querySelector("text")?.replaceChildren(shortened(name));
  });
  return element;
}

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > 9 ? `${letters.slice(0, 8).join("")}…` : name;
}

/**
 * @param {PointerEvent & {currentTarget: SVGSVGElement}} event
 * @returns {Point}
 */
function pointOf({ clientX, clientY, currentTarget: field }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(field.getScreenCTM()?.inverse());
  /** @param {number} value */
  const inside = (value) => clamp(Math.round(value), 0, size);
  return { x: inside(x), y: inside(y) };
}
