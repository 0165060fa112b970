// A seat card: /s#SEATCODE, or /s to type the code.

import { h } from "../../lib/dom.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { api } from "../../net/api.js";
import { takeSeat } from "../../net/pupil-seat.js";
import { button } from "../../ui/buttons.js";
import { navigate, takeSeatCode } from "../../ui/router.js";
import { present } from "../../ui/screens.js";
import { askForSeatCode } from "../pupil/sign-in.js";
import { loadStyles } from "../styles.js";
import { dateText, VERBATIM } from "../text.js";

/** @typedef {{code: string, title: string, created: number, due?: number, inPlay: boolean, gathering: boolean}} OpenLesson */

/** @param {HTMLElement} main */
export async function show(main) {
  const scanned = takeSeatCode();
  await loadStyles("parts", "pupil");
  // A profile's code looks just like a seat's, so the front page sends it here too.
  const toProfile = h("a", { href: "/me", hidden: true }, t("pupil.code.profile"));
  /** @param {unknown} error */
  function refuse(error) {
    toProfile.hidden = !(error instanceof Refusal && error.code === "bad_seat_code");
    throw error;
  }
  /** @param {string} seatCode */
  async function join(seatCode) {
    /** @type {{code: string, lessons: OpenLesson[]}} */
    const { code, lessons } = await api("/seats", { body: { seatCode } }).catch(refuse);
    const inPlay = lessons.filter((lesson) => lesson.inPlay);
    const obvious = lessons.length <= 1 || (inPlay.length === 1 && !lessons.some(({ due }) => due));
    return obvious ? enter(code, seatCode) : offerChoice(main, lessons, seatCode);
  }
  const { input, form } = askForSeatCode(main, join, toProfile);
  input.value = scanned;
  if (scanned) form.requestSubmit();
}

/**
 * @param {string} code
 * @param {string} seatCode
 */
async function enter(code, seatCode) {
  await takeSeat(code, { seatCode });
  navigate(`/r/${code}`, { replace: true });
}

/**
 * @param {HTMLElement} main
 * @param {OpenLesson[]} lessons The likeliest first.
 * @param {string} seatCode
 */
function offerChoice(main, lessons, seatCode) {
  const title = t("pupil.choice.title");
  const choices = lessons.map((lesson) => {
    const label = [
      h("b", { translate: "no" }, lesson.title),
      h("small", {}, describe(lesson), " · ", h("span", VERBATIM, lesson.code)),
    ];
    return button(
      label,
      () => enter(lesson.code, seatCode),
      `lesson-choice ${lesson.gathering ? "primary" : ""}`,
    );
  });
  const card = h(
    "div",
    { class: "panel join-card" },
    h("h1", {}, title),
    h("div", { class: "stack" }, choices),
    button(t("pupil.marks"), async () => {
      const { ownRecordDialog } = await import("../term/record.js");
      await ownRecordDialog(seatCode);
    }),
  );
  present(main, { title, layout: "page narrow" }, card);
}

/** @param {OpenLesson} lesson */
function describe({ inPlay, gathering, due, created }) {
  if (inPlay) return t("pupil.choice.inPlay");
  if (gathering) return t("pupil.choice.gathering");
  const date = dateText(due ?? created, { dateStyle: "medium", timeStyle: "short" });
  return t(due ? "pupil.choice.due" : "pupil.choice.made", { date });
}
