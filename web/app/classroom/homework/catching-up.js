// Letting those who missed same-deal rounds play them afterwards.

import { h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { listed, number } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { copy, publicLink } from "../../ui/invite.js";
import { inPlay } from "../competition.js";
import { nameOf } from "../console/host.js";
import { alphabetically } from "../text.js";
import { reachWarning } from "./reach.js";

/** @import { Host, Pupil } from "../console/host.js" */

const MOST_SHOWN = 200;

/**
 * @param {Host} host
 * @param {Pupil} pupil
 * @returns {number[]} The rounds that they missed, and haven't made up.
 */
export function missedRounds(host, { marks, bot, status, seatCode, pupil, withdrawn }) {
  const room = host.room();
  const hasCard = seatCode || (pupil && !withdrawn); // A steward isn't shown a class's codes.
  if (room.format !== "same-deal" || bot || status === "removed" || !hasCard) return [];
  const past = (host.class().rounds ?? []).filter(({ round }) => !inPlay(room) || round !== room.round);
  return past
    .filter((round) => !round.void && !round.knockout && marks?.[round.round - 1] == null)
    .map(({ round }) => round);
}

/** @param {Host} host */
export function catchingUp(host) {
  const { signal } = host;
  /** @type {{id: string, name: string, missed: number[], allowed: boolean}[]} */
  let absent = [];
  watch(
    signal,
    () => [host.class().members, host.room().phase],
    () => {
      const all = host.class().members.map((pupil) => {
        const missed = missedRounds(host, pupil);
        return {
          id: pupil.member,
          name: nameOf(pupil),
          missed,
          allowed: pupil.mayMakeUp?.length === missed.length,
        };
      });
      absent = all
        .filter(({ missed }) => missed.length > 0)
        .sort((a, b) => alphabetically(a.name, b.name))
        .slice(0, MOST_SHOWN);
    },
  );
  const rows = h("ul", { class: "catching-up" });
  list(
    signal,
    rows,
    () => absent,
    (pupil, signal) => absentRow({ ...host, signal }, pupil),
  );
  const copyLink = async () => copy(await publicLink(`/r/${host.code}`));
  const summary = liveText(signal, () => t("homework.catchUp.summary", { count: absent.length }));
  const body = h(
    "div",
    { class: "stack" },
    h("small", {}, t("homework.catchUp.help")),
    reachWarning(),
    rows,
    h("div", { class: "row" }, button([icon("copy"), t("homework.copyLink")], copyLink, "small")),
  );
  return showWhen(signal, () => absent.length, h("details", {}, h("summary", {}, summary), body));
}

/**
 * @param {Host} host
 * @param {() => {id: string, name: string, missed: number[], allowed: boolean}} pupil
 */
function absentRow({ connection, signal }, pupil) {
  async function toggle() {
    const { id: member, missed, allowed } = pupil();
    for (const round of missed) await connection.send({ type: "makeUp", member, round, withdraw: allowed });
  }
  const [name, rounds, allow] = [h("b"), h("small"), button([], toggle, "small")];
  watch(signal, pupil, ({ name: text, missed, allowed }) => {
    const which = { count: missed.length, rounds: listed(missed.map(number)) };
    name.textContent = text;
    rounds.textContent = t(allowed ? "homework.catchUp.allowed" : "homework.catchUp.missed", which);
    allow.textContent = t(allowed ? "homework.catchUp.withdraw" : "homework.catchUp.allow");
    allow.setAttribute(
      "aria-label",
      t("homework.catchUp.forPupil", { action: allow.textContent, name: text }),
    );
  });
  return h("li", {}, h("p", {}, name, rounds), allow);
}
