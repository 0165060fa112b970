// Seat cards to print and cut up: /cards/<code>, or /class/<id>/cards. `?pupil=<id>` prints one.

import { h } from "../../lib/dom.js";
import { teamName } from "../../lib/names.js";
import { richText, t } from "../../lib/words.js";
import { api } from "../../net/api.js";
import { tidyCode } from "../../net/seats.js";
import { button } from "../../ui/buttons.js";
import { currentAddress } from "../../ui/invite.js";
import { present, showMessage } from "../../ui/screens.js";
import { secretQRs } from "../../ui/secret-qr.js";
import { hostTokenFor } from "../hosting.js";
import { loadStyles } from "../styles.js";
import { COOKIE } from "../teacher.js";
import { addressText, alphabetically, dotted, seatCodeText } from "../text.js";

/** @typedef {{pupil?: string, name: string, id?: string, team?: string, seatCode?: string, guest?: string}} Holder */

/**
 * @param {string} code
 * @returns {Promise<Holder[]>}
 */
async function holdersInRoom(code) {
  /** @type {import("../console/host.js").Class} */
  const { members } = await api(`/rooms/${code}/class`, { token: hostTokenFor(code) });
  return members
    .filter(({ status }) => status !== "removed")
    .map((member) => ({ ...member, name: member.realName || member.name }));
}

/**
 * @param {string} id
 * @returns {Promise<Holder[]>}
 */
const holdersInClass = async (id) => (await api(`/classes/${id}`, { token: COOKIE })).pupils;

/**
 * @param {HTMLElement} main
 * @param {{code?: string, id?: string}} params
 */
export async function show(main, { code: typed = "", id }) {
  const code = tidyCode(typed);
  const [holders, address] = await Promise.all([
    id ? holdersInClass(id) : holdersInRoom(code),
    currentAddress(),
    loadStyles("parts", "cards"),
  ]);
  const only = new URLSearchParams(location.search).get("pupil");
  const pupils = holders
    .filter(({ pupil, seatCode }) => seatCode && (!only || pupil === only))
    .sort((a, b) => alphabetically(a.name, b.name));
  const back = id
    ? h("a", { class: "button", href: `/class/${id}` }, t("cards.backToClass"))
    : h("a", { class: "button", href: `/console/${code}` }, t("cards.back"));
  if (!pupils.length)
    return showMessage(main, { title: t("cards.none.title"), text: t("cards.none.text") }, back);
  const qrs = await secretQRs(pupils.map(({ seatCode }) => `${address}/s#${seatCode}`));
  const cards = pupils.map(({ name, id, team, seatCode, guest }, index) =>
    h(
      "li",
      {},
      h("h2", {}, name),
      h(
        "small",
        {},
        dotted(id, team && t("classroom.team", { team: teamName(team) }), guest && t("cards.guest")),
      ),
      h("p", {}, richText("cards.howToJoin", { address: addressText(address) })),
      seatCodeText(seatCode),
      qrs[index],
    ),
  );
  const heading = h("h1", {}, t("cards.count", { count: pupils.length }));
  const intro = h(
    "p",
    { class: "soft" },
    t(pupils.some(({ guest }) => guest) ? "cards.introGuests" : "cards.intro"),
  );
  const printButton = button(t("cards.print"), () => print(), "primary");
  present(
    main,
    { title: t("cards.title"), layout: "page cards" },
    h(
      "div",
      { class: "row spread" },
      h("div", {}, heading, intro),
      h("div", { class: "row" }, printButton, back),
    ),
    h("ul", {}, cards),
  );
}
