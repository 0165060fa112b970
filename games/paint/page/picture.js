// Reads a view's picture, and draws it on a canvas in units of one dot.

import { INK } from "../../lib/colours.js";
import { setAttributes } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";
import { commaList } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { COLOURS, ERASER, PAPER, STAMPS } from "./shapes.js";

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {[x: number, y: number, colour: number, seat: number, what: number | string]} Mark
 * @typedef {{dots: string, marks: Mark[], captions: boolean, endsAt: number}} View
 * @typedef {import("../../lib/game.js").Frame<View>} Frame
 * @typedef {{colour: number, dots: Point[]} | {colour: number, at: Point, what: number | string}} Edit
 *   Something of mine that isn't in a view yet: dots, or a stamp's number or a caption's text.
 */

export const WIDTH = 64;
export const HEIGHT = 40;
const STAMP_SCALE = 0.26;
const CAPTION_SCALE = 0.13;
const NEIGHBOURS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** @type {(point: number[]) => boolean} */
export const onPaper = ([x, y]) => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

/** @type {(view: View, point: number[]) => number} */
export function colourAt({ dots }, [x, y]) {
  const at = y * WIDTH + x;
  const pair = dots.charCodeAt(at >> 1) - "a".charCodeAt(0);
  return at % 2 ? pair % COLOURS.length : Math.floor(pair / COLOURS.length);
}

/**
 * Returns a canvas's context, set up so that a dot's middle is at its whole-number place.
 * @param {HTMLCanvasElement} canvas
 */
export function contextOf(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = canvas.width / WIDTH;
  context.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);
  return Object.assign(context, { lineCap: "round", lineJoin: "round", globalAlpha: 1 });
}

/** @type {(canvas: HTMLCanvasElement, view: View) => void} */
export function drawPicture(canvas, view) {
  const context = contextOf(canvas);
  context.fillStyle = PAPER;
  context.fillRect(-1, -1, WIDTH + 2, HEIGHT + 2);

  const painted = COLOURS.map(() => /** @type {Point[]} */ ([]));
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) painted[colourAt(view, [x, y])].push([x, y]);
  }
  for (const [colour, dots] of painted.entries()) if (colour !== ERASER) drawDots(context, colour, dots);
  for (const [x, y, colour, , what] of view.marks) drawEdit(context, { colour, at: [x, y], what });
}

/** @type {(context: CanvasRenderingContext2D, edit: Edit) => void} */
export function drawEdit(context, edit) {
  context.save();
  if ("dots" in edit) drawDots(context, edit.colour, edit.dots);
  else if (typeof edit.what === "string") drawCaption(context, edit.colour, edit.at, edit.what);
  else drawStamp(context, edit.colour, edit.at, STAMPS[edit.what]);
  context.restore();
}

/**
 * Joins each dot to its neighbours, so that a row of them reads as one stroke.
 * @type {(context: CanvasRenderingContext2D, colour: number, dots: Point[]) => void}
 */
function drawDots(context, colour, dots) {
  /** @type {(x: number, y: number) => number} */
  const key = (x, y) => y * 2 * WIDTH + x;
  const all = new Set(dots.map(([x, y]) => key(x, y)));
  context.beginPath();
  for (const [x, y] of dots) {
    for (const [right, down] of NEIGHBOURS) {
      if (!all.has(key(x + right, y + down))) continue;
      context.moveTo(x, y);
      // Some browsers draw nothing for a line of no length.
      context.lineTo(x + right + 0.001, y + down);
    }
  }
  Object.assign(context, { strokeStyle: COLOURS[colour].fill, lineWidth: 1.06 });
  context.stroke();
}

/** @type {(context: CanvasRenderingContext2D, colour: number, at: Point, stamp: {body: string, details: string}) => void} */
function drawStamp(context, colour, [x, y], { body, details }) {
  context.transform(STAMP_SCALE, 0, 0, STAMP_SCALE, x, y);
  Object.assign(context, { fillStyle: COLOURS[colour].fill, strokeStyle: INK, lineWidth: 1.1 });
  context.fill(new Path2D(body));
  context.stroke(new Path2D(body + details));
}

/** @type {(context: CanvasRenderingContext2D, colour: number, at: Point, text: string) => void} */
function drawCaption(context, colour, [x, y], text) {
  const family = getComputedStyle(document.documentElement).getPropertyValue("--font") || "sans-serif";
  Object.assign(context, { font: `800 20px ${family}`, textAlign: "center", textBaseline: "middle" });
  // A caption near an edge is moved in, so that all of it can be read.
  const half = Math.min((context.measureText(text).width * CAPTION_SCALE) / 2, WIDTH / 2 - 1);
  const across = clamp(x, half, WIDTH - 1 - half);
  context.transform(CAPTION_SCALE, 0, 0, CAPTION_SCALE, across, clamp(y, 1, HEIGHT - 2));
  const { name, fill } = COLOURS[colour];
  Object.assign(context, {
    fillStyle: fill,
    strokeStyle: name === "yellow" || name === "green" ? INK : PAPER,
    lineWidth: 4,
  });
  const widest = (2 * half) / CAPTION_SCALE;
  context.strokeText(text, 0, 0, widest);
  context.fillText(text, 0, 0, widest);
}

/** @param {View} view */
export const isBlank = ({ dots, marks }) => marks.length === 0 && /^a*$/.test(dots);

/** @param {View} view */
export function describe(view) {
  const marks = view.marks
    .slice(-5)
    .map(([, , colour, , what]) =>
      typeof what === "string"
        ? t("games.paint.quoted", { text: what })
        : t(`games.paint.marks.${STAMPS[what].name}.${COLOURS[colour].name}`),
    );
  if (marks.length > 0) return t("games.paint.picture.withMarks", { marks: commaList(marks) });
  return t(isBlank(view) ? "games.paint.picture.blank" : "games.paint.picture.painted");
}

/** @param {View} view */
export function toCanvas(view) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH * 24, height: HEIGHT * 24 });
  drawPicture(canvas, view);
  return setAttributes(canvas, { role: "img", "aria-label": describe(view) });
}

/** @param {View} view */
export function save(view) {
  Object.assign(document.createElement("a"), {
    href: toCanvas(view).toDataURL(),
    download: "recess-picture.png",
  }).click();
}
