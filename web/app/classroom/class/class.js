// A class, as the hub tells its teacher of it.

import { t } from "../../lib/words.js";
import { dotted } from "../text.js";

/**
 * @typedef {{pupil: string, name: string, id?: string, email?: string, team?: string, withdrawn?: boolean,
 *   seatCode?: string}} Pupil
 * @typedef {{code: string, title: string, created: number, over: boolean}} Lesson
 * @typedef {{guest: string, name: string, lesson: string}} Guest
 * @typedef {{class: string, name: string, owner: boolean, pupils: Pupil[], lessons: Lesson[]}} Class
 * @typedef {(path: string, request?: import("../../net/api.js").Request) => Promise<any>} ClassRequest
 *   A route of the class, or of one of its rooms.
 *
 * @typedef {object} OpenClass
 * @property {() => Class} class
 * @property {ClassRequest} request
 * @property {ClassRequest} change Is request, and then shows the class as it has become.
 * @property {AbortSignal} signal
 */

/** @param {{name: string}} named */
export const classTitle = ({ name }) => name || t("classPage.unnamed");

/** @param {Pupil} pupil */
export const describePupil = ({ name, id, email, team }) => dotted(name, id, email, team);

/**
 * Namesakes whom nothing else tells apart are told by their cards.
 * @param {Pupil[]} pupils
 */
export function pupilOptions(pupils) {
  const labels = pupils.map(describePupil);
  return pupils.map((pupil, at) => {
    const label = labels[at];
    const shared = labels.indexOf(label) !== labels.lastIndexOf(label);
    return { id: pupil.pupil, label: dotted(label, shared && pupil.seatCode) };
  });
}
