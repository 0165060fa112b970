// A class's term as the hub sends it, and how its parts are put into words.

import { ordinal } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { dateText, pointsText } from "../text.js";

/**
 * @typedef {{code?: string, title: string, created: number, format: string, marked: boolean, leftOut: boolean,
 *   damaged?: boolean, mean?: number}} Lesson
 * @typedef {{pupil: string, name: string, withdrawn?: boolean, marks: (number | null)[],
 *   places: (number | null)[], present: (boolean | null)[], madeUp?: number[], mean: number | null}} Pupil
 * @typedef {{name: string, lessons: Lesson[], pupils: Pupil[], mean?: number}} Term
 */

/** @param {Lesson} lesson */
export const titleOf = ({ title }) => title || t("term.untitled");

/** @param {Lesson} lesson */
export const dayOf = ({ created }) => dateText(created, { day: "numeric", month: "short" });

/** @param {number | null} [mark] */
export const markText = (mark) => (mark == null ? "" : pointsText(mark));

/** @param {Pupil} pupil */
export const absencesOf = ({ present }) => present.filter((came) => came === false).length;

/**
 * @param {Pupil} pupil
 * @param {number} index A lesson's.
 * @returns {string} Their mark, their place or that they were absent.
 */
export function resultText({ marks, places, present, madeUp }, index) {
  const place = places[index];
  if (present[index] === false) return t("term.absent");
  if (place) return t("term.place", { place: ordinal(place) });
  if (madeUp?.includes(index)) return t("term.madeUp", { mark: markText(marks[index]) });
  return markText(marks[index]) || (present[index] ? t("term.present") : "");
}
