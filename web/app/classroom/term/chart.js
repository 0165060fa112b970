// Marks from 0 to 100, lesson by lesson.

import { h, svg } from "../../lib/dom.js";
import { number } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { dayOf, markText } from "./term.js";

/**
 * @import { Lesson } from "./term.js"
 * @typedef {(number | null | undefined)[]} Marks One for each lesson.
 */

/** More dots than this would hide the line. */
const MOST_DOTS = 12;

/**
 * @param {Lesson[]} lessons
 * @returns {number[]} The indexes of those that make up the mean.
 */
const counted = (lessons) =>
  [...lessons.entries()].flatMap(([index, { marked, leftOut }]) => (marked && !leftOut ? [index] : []));

/**
 * The line passes over an absence, which is no zero.
 * @param {Marks} marks Only those that are charted.
 * @param {string} kind
 */
function line(marks, kind) {
  const x = (/** @type {number} */ at) => (marks.length > 1 ? (100 * at) / (marks.length - 1) : 50);
  const points = marks.flatMap((mark, at) => (mark == null ? [] : [`${x(at)},${100 - mark}`]));
  const dots = marks.length > MOST_DOTS ? points.slice(-1) : points;
  return svg(
    "g",
    { class: kind },
    svg("polyline", { points: points.join(" ") }),
    svg("path", { d: dots.map((point) => `M${point}h0`).join("") }),
  );
}

/**
 * @param {Lesson[]} lessons
 * @param {Marks} marks
 * @param {Marks} [beside] Drawn faintly, to compare with.
 * @returns {SVGSVGElement | undefined} Nothing if there is no mark to show.
 */
export function sparkline(lessons, marks, beside) {
  const charted = (/** @type {Marks} */ all) => counted(lessons).map((index) => all[index]);
  const known = charted(marks).filter((mark) => mark != null);
  if (!known.length) return undefined;
  const label = t("term.chart.label", {
    count: known.length,
    first: markText(known[0]),
    last: markText(known.at(-1)),
  });
  return svg(
    "svg",
    {
      class: "sparkline",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    beside && line(charted(beside), "beside"),
    line(charted(marks), "own"),
  );
}

/**
 * A sparkline with its scales.
 * @param {string} caption
 * @param {Lesson[]} lessons
 * @param {Marks} marks
 * @param {Marks} [beside]
 */
export function chart(caption, lessons, marks, beside) {
  const picture = sparkline(lessons, marks, beside);
  const days = counted(lessons).map((index) => dayOf(/** @type {Lesson} */ (lessons[index])));
  /** @type {(kind: string, labels: (string | undefined)[]) => HTMLElement} */
  const scale = (kind, labels) =>
    h(
      "div",
      { class: kind, "aria-hidden": "true" },
      labels.map((label) => h("small", {}, h("bdi", {}, label))),
    );
  return (
    picture &&
    h(
      "figure",
      { class: "term-chart" },
      h("figcaption", {}, caption),
      h("div", {}, scale("marks", [100, 50, 0].map(number)), picture, scale("days", [days[0], days.at(-1)])),
    )
  );
}
