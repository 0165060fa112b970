// An entrant's own part of the event's page: how far they have got, and their way back to it.

import { h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { explain } from "../../lib/refusal.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { api } from "../../net/api.js";
import { takeSeat } from "../../net/pupil-seat.js";
import { notify } from "../../ui/announce.js";
import { button } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { copy } from "../../ui/invite.js";
import { navigate, refresh } from "../../ui/router.js";
import { dotted, seatCodeText } from "../text.js";
import { calendarLink } from "./calendar.js";
import { forgetEntry, keptEntries, whenText } from "./entries.js";

/**
 * @import { Entry, Event } from "./entries.js"
 * @typedef {{code: string, address: string, event: () => Event, signal: AbortSignal}} Page
 */

/** @param {Event} event */
function stepOf({ entry, phase, checkInOpen }) {
  const { status } = /** @type {Entry} */ (entry);
  if (status === "removed" || status === "withdrawn") return status;
  if (phase === "over") return status === "checkedIn" ? "played" : "missed";
  return status === "entered" && checkInOpen ? "checkIn" : status;
}

/**
 * @param {Page} page
 * @param {Entry} first As it was first read, with the name.
 */
export function myEntry(page, first) {
  const { code, event, signal } = page;
  const { member, seatCode, name } = first;
  const entry = () => /** @type {Entry} */ (event().entry);
  const step = () => stepOf(event());
  /** @param {...string} steps */
  const at = (...steps) => steps.includes(step());

  async function sitDown() {
    await takeSeat(code, { seatCode });
    if (!signal.aborted) navigate(`/r/${code}`, { replace: true });
  }
  // The organiser has checked them in. A device with several entries can't tell who is holding it.
  watch(
    signal,
    () => at("checkedIn") && !entry().seated && keptEntries(code).length === 1,
    (due) => due && sitDown().catch((error) => notify(explain(error))),
  );

  /** @param {"heading" | "advice"} part */
  const say = (part) =>
    liveText(signal, () =>
      t(`signUp.steps.${step()}.${part}`, {
        count: entry().waitingAt ?? 1,
        ordinal: true,
        time: whenText(event().checkInAt),
      }),
    );
  const details = liveText(signal, () => dotted(entry().division, entry().club));
  const shown = liveText(signal, () =>
    entry().shown === name ? "" : t("signUp.shownAs", { name: entry().shown }),
  );
  const action = liveText(signal, () =>
    t(at("checkIn") ? "signUp.checkIn" : at("played") ? "signUp.seeResult" : "signUp.takeSeat"),
  );
  async function withdraw() {
    const question = t("signUp.withdraw.question", { name });
    if (!(await confirmAction(question, t("signUp.withdraw.effect"), t("signUp.withdraw.button")))) return;
    await api(`/rooms/${code}/entries/${member}`, { method: "DELETE", token: seatCode });
    notify(t("signUp.steps.withdrawn.heading"));
    forget();
  }
  function forget() {
    forgetEntry(code, seatCode);
    refresh();
  }
  const standing = () => at("waiting", "entered", "checkIn", "checkedIn");
  return [
    h(
      "section",
      { class: "panel stack" },
      h(
        "div",
        { "aria-live": "polite" },
        h("h2", {}, say("heading")),
        h("p", { class: "soft" }, say("advice")),
      ),
      name &&
        h(
          "div",
          { class: "badge" },
          h("b", {}, h("bdi", {}, name)),
          h("small", {}, details),
          h("small", {}, shown),
        ),
      showWhen(signal, () => at("checkIn", "checkedIn", "played"), button(action, sitDown, "primary big")),
    ),
    showWhen(signal, standing, wayBack(page, first)),
    h(
      "div",
      { class: "row" },
      showWhen(signal, standing, button(t("signUp.withdraw.button"), withdraw, "small")),
      button(t("signUp.forget"), forget, "small"),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function wayBack({ code, address, event }, { member, seatCode }) {
  const link = `${address}/e/${code}#${seatCode}`;
  const { title, watchId, startsAt } = event();
  const calendar = { id: `${watchId}-${member}`, title: title || t("signUp.untitled"), startsAt, link };
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("signUp.wayBack.title")),
    h("p", { class: "soft" }, t("signUp.wayBack.help")),
    h("p", { class: "own-code" }, seatCodeText(seatCode)),
    h(
      "div",
      { class: "row" },
      button([icon("copy"), t("signUp.wayBack.copy")], () => copy(link), "small"),
      calendarLink(t("signUp.wayBack.calendar"), calendar),
    ),
  );
}
