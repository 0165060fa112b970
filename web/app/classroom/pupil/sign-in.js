// The ways into a competition: a seat code, or a name.

import { h } from "../../lib/dom.js";
import { Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { tidyCode } from "../../net/seats.js";
import { button, form } from "../../ui/buttons.js";
import { field } from "../../ui/fields.js";
import { navigate } from "../../ui/router.js";
import { present } from "../../ui/screens.js";

/** @import { Child } from "../../lib/dom.js" */

export const seatCodeInput = () =>
  h("input", {
    class: "seat-code",
    dir: "ltr",
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

/**
 * @param {HTMLElement} main
 * @param {(seatCode: string) => Promise<void>} join
 * @param {Child} [otherWay]
 * @returns {{input: HTMLInputElement, form: HTMLFormElement}}
 */
export function askForSeatCode(main, join, otherWay) {
  const input = seatCodeInput();
  const question = field(t("pupil.code.label"), input, t("pupil.code.help"));
  async function submit() {
    const code = tidyCode(input.value);
    if (!/\/r\//i.test(input.value)) return join(code);
    if (location.pathname !== `/r/${code}`) return navigate(`/r/${code}`);
    throw new Refusal("bad_code", t("pupil.code.sameLink"));
  }
  return { input, form: showForm(main, t("pupil.code.title"), submit, question, otherWay) };
}

/**
 * @param {HTMLElement} main
 * @param {import("../../lib/protocol.js").Room} room
 * @param {(who: {name?: string, seatCode?: string}) => Promise<void>} join
 */
export function askToJoin(main, room, join) {
  function byCode() {
    const asGuest = !room.locked && button(t("pupil.code.none"), byName, "small");
    askForSeatCode(main, (seatCode) => join({ seatCode }), asGuest);
  }
  function byName() {
    const input = h("input", { autofocus: true, maxlength: 60, autocomplete: "off" });
    const help = t(room.typedNames ? "pupil.name.shown" : "pupil.name.private");
    const submit = () => join({ name: input.value.trim() || undefined });
    const withCode = button(t("pupil.name.haveCode"), byCode, "small");
    showForm(main, t("pupil.name.title"), submit, field(t("pupil.name.label"), input, help), withCode);
  }
  (room.listed || room.locked ? byCode : byName)();
}

/**
 * @param {HTMLElement} main
 * @param {string} title
 * @param {() => Promise<void>} submit
 * @param {HTMLElement} question
 * @param {Child} otherWay
 */
function showForm(main, title, submit, question, otherWay) {
  const element = form("stack", submit, question, h("button", { class: "button primary big" }, t("ui.join")));
  present(
    main,
    { title, layout: "page narrow" },
    h("div", { class: "panel join-card" }, h("h1", {}, title), element, otherWay),
  );
  return element;
}
