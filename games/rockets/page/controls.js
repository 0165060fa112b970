// Turns arrow keys, WASD and a touch pad into one of nine thrusts.

import { h, svg } from "../../lib/dom.js";
import { keyLetters, rememberLabel } from "../../lib/key-labels.js";
import { isKeyTaken } from "../../lib/keys.js";
import { t } from "../../lib/words.js";

/** @typedef {import("./physics.js").Vector} Vector */

/** Right, down, left and up, by physical position. */
const KEYS = [
  ["ArrowRight", "KeyD"],
  ["ArrowDown", "KeyS"],
  ["ArrowLeft", "KeyA"],
  ["ArrowUp", "KeyW"],
];
/** The share of the pad's radius in which a thumb is at rest. */
const DEAD_ZONE = 0.2;

/**
 * @param {AbortSignal} signal
 * @param {(thrust: Vector) => void} want
 */
export function createControls(signal, want) {
  /** @type {Set<string>} */
  const held = new Set();
  const arrows = KEYS.map((_, i) => svg("path", { d: "M30-10L42 0L30 10z", transform: `rotate(${90 * i})` }));
  const knob = svg("circle", { class: "rockets-knob", r: 19 });
  /** @type {SVGSVGElement} */
  const pad = svg(
    "svg",
    {
      class: "rockets-pad",
      viewBox: "-52 -52 104 104",
      role: "img",
      "aria-label": t("games.rockets.pad"),
      onpointerdown: (event) => {
        pad.setPointerCapture(event.pointerId);
        point(event);
      },
      onpointermove: (event) => pad.hasPointerCapture(event.pointerId) && point(event),
      onlostpointercapture: () => change([0, 0]),
      oncontextmenu: (event) => event.preventDefault(),
    },
    svg("circle", { r: 50 }),
    arrows,
    knob,
  );

  /** @param {Vector} thrust */
  function change([x, y]) {
    for (const [i, lit] of [x > 0, y > 0, x < 0, y < 0].entries()) arrows[i].classList.toggle("lit", lit);
    knob.style.translate = `${x * 9}px ${y * 9}px`;
    want([x, y]);
  }

  /** @param {PointerEvent} event */
  function point({ clientX, clientY }) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const x = clientX - left - width / 2;
    const y = clientY - top - height / 2;
    const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
    const resting = Math.hypot(x, y) < (DEAD_ZONE * Math.min(width, height)) / 2;
    change(resting ? [0, 0] : [Math.round(Math.cos(angle)) | 0, Math.round(Math.sin(angle)) | 0]);
  }

  const keysText = () => t("games.rockets.keys", { keys: keyLetters("W A S D") });
  const hint = h("small", {}, keysText());

  function readKeys() {
    const [right, down, left, up] = KEYS.map((codes) => Number(codes.some((code) => held.has(code))));
    change([right - left, down - up]);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (isKeyTaken(event) || !KEYS.flat().includes(event.code)) return;
    event.preventDefault();
    if (!event.repeat) {
      rememberLabel(event);
      hint.textContent = keysText();
    }
    held.add(event.code);
    readKeys();
  }

  function letGo() {
    held.clear();
    readKeys();
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", (event) => held.delete(event.code) && readKeys(), { signal });
  addEventListener("blur", letGo, { signal });

  return h("div", { class: "rockets-controls" }, pad, hint);
}
