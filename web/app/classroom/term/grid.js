// The class's pupils by its lessons. The newest comes first, so that a year's worth needs no scrolling to it.

import { fill, h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { number } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { checkbox } from "../parts/inputs.js";
import { alphabetically } from "../text.js";
import { sparkline } from "./chart.js";
import { absencesOf, dayOf, markText, resultText, titleOf } from "./term.js";

/**
 * @import { Lesson, Pupil, Term } from "./term.js"
 * @typedef {object} Grid
 * @property {string} id The class's.
 * @property {() => Term} term
 * @property {(lesson: Lesson, leftOut: boolean) => unknown} leaveOut
 * @property {() => number} refusals How many changes the hub has refused.
 * @property {AbortSignal} signal
 */

const SUMMARY = ["pupil", "mean", "progress", "absences"];

/** @param {Grid} grid */
export function termGrid(grid) {
  const { term, signal } = grid;
  const head = h("tr");
  const columns = () => [
    ...SUMMARY.map((id) => ({ id, lesson: undefined })),
    ...term()
      .lessons.toReversed()
      .map((lesson) => ({ id: lesson.code ?? "", lesson })),
  ];
  list(signal, head, columns, (column, signal) =>
    column().lesson
      ? lessonHeading({ ...grid, signal }, () => /** @type {Lesson} */ (column().lesson))
      : h("th", { scope: "col" }, t(`term.columns.${column().id}`)),
  );

  const body = h("tbody");
  const pupils = () =>
    term()
      .pupils.map((pupil) => ({ ...pupil, id: pupil.pupil }))
      .filter(({ withdrawn, present }) => !withdrawn || present.includes(true))
      .sort(
        (a, b) =>
          Number(a.withdrawn ?? false) - Number(b.withdrawn ?? false) || alphabetically(a.name, b.name),
      );
  list(signal, body, pupils, (pupil, signal) => pupilRow({ ...grid, signal }, pupil));

  const foot = h("tr");
  watch(signal, term, ({ lessons, mean }) => {
    const means = lessons.map((lesson) => lesson.mean);
    fill(
      foot,
      h("th", { scope: "row" }, t("term.class")),
      h("td", {}, markText(mean)),
      h("td", {}, sparkline(lessons, means)),
      h("td"),
      lessons
        .toReversed()
        .map((lesson) => h("td", { class: lesson.leftOut && "left-out" }, markText(lesson.mean))),
    );
  });
  return h(
    "div",
    { class: "data-table term-grid", role: "region", "aria-label": t("term.grid"), tabindex: 0 },
    h("table", {}, h("thead", {}, head), body, h("tfoot", {}, foot)),
  );
}

/**
 * @param {Grid} grid
 * @param {() => Lesson} lesson
 */
function lessonHeading({ leaveOut, refusals, signal }, lesson) {
  const { code, marked, damaged } = lesson();
  const counts = checkbox(signal, {
    value: () => !lesson().leftOut,
    onChange: (on) => leaveOut(lesson(), !on),
    resets: refusals,
  });
  const title = () => titleOf(lesson());
  watch(signal, title, (title) => {
    counts.setAttribute("aria-label", t("term.countsLesson", { title, day: dayOf(lesson()) }));
  });
  return h(
    "th",
    { scope: "col", class: "lesson" },
    h("a", { href: `/console/${code}`, dir: "auto" }, liveText(signal, title)),
    h("small", {}, dayOf(lesson())),
    marked
      ? h("label", {}, counts, t("term.counts"))
      : h("small", {}, t(damaged ? "term.damaged" : "term.places")),
  );
}

/**
 * @param {Grid} grid
 * @param {() => Pupil} pupil
 */
function pupilRow({ id, term, signal }, pupil) {
  const name = liveText(signal, () => pupil().name);
  const remark = liveText(signal, () => (pupil().withdrawn ? t("term.withdrawn") : ""));
  const link = h("a", { href: `/class/${id}/term/${pupil().pupil}`, dir: "auto" }, name);
  const row = h("tr", {}, h("th", { scope: "row" }, link, " ", h("small", {}, remark)));
  watch(
    signal,
    () => ({ own: pupil(), lessons: term().lessons }),
    ({ own, lessons }) => {
      for (const cell of row.querySelectorAll("td")) cell.remove();
      row.append(
        h("td", {}, h("b", {}, markText(own.mean))),
        h("td", {}, sparkline(lessons, own.marks)),
        h("td", {}, number(absencesOf(own))),
        ...lessons
          .map(({ leftOut }, index) =>
            h(
              "td",
              { class: own.present[index] === false ? "absent" : leftOut && "left-out" },
              resultText(own, index),
            ),
          )
          .reverse(),
      );
    },
  );
  return row;
}
