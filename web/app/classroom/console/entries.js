// The Entries tab of an event's console: who has signed up, and who has come.

import { fill, h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { changed, list, watch } from "../../lib/watch.js";
import { loadWords, t } from "../../lib/words.js";
import { hubInfo } from "../../net/hub.js";
import { button } from "../../ui/buttons.js";
import { loadStyles } from "../styles.js";
import { alphabetically, dotted } from "../text.js";
import { addDialog, entryDialog } from "./entry-dialog.js";
import { eventSummary } from "./event-summary.js";
import { commandButton, nameOf } from "./host.js";

/** @import { Host, Pupil } from "./host.js" */

const ROWS_SHOWN = 200;
const SEARCH_FROM = 12;

/** What the tab needs before it is shown. */
export const ready = () =>
  Promise.all([loadWords("entries", "eventForm", "signUp"), loadStyles("event"), hubInfo()]);

/** @param {Pupil} entrant */
function stateOf({ entry, status }) {
  if (status === "removed") return status;
  if (entry !== "checkedIn") return entry;
  return status === "here" || status === "away" ? status : "noDevice";
}

/**
 * Those with a place come first, by name, so that no row moves when someone checks in.
 * @param {Pupil[]} entrants In order of signing up, which is the waiting list's.
 */
function inOrder(entrants) {
  const having = (/** @type {string[]} */ ...states) =>
    entrants.filter((entrant) => states.includes(stateOf(entrant) ?? ""));
  const placed = having("entered", "noDevice", "here", "away");
  return [
    ...placed.sort((a, b) => alphabetically(nameOf(a), nameOf(b))),
    ...having("waiting"),
    ...having("withdrawn", "removed"),
  ];
}

/**
 * @param {Host} host
 * @param {(member: string) => void} showTableOf
 */
export function entriesTab(host, showTableOf) {
  const { connection, room, signal } = host;
  const label = t("entries.search");
  const search = h("input", { type: "search", placeholder: label, "aria-label": label, oninput: changed });
  /** @type {{id: string, waitingAt: number}[]} */
  let found = [];
  /** @type {string[]} Of the rows on show alone, so that no name is approved unseen. */
  let unapproved = [];
  watch(
    signal,
    () => ({ members: host.class().members, query: search.value.trim().toLowerCase() }),
    ({ members, query }) => {
      const waiting = members.filter((entrant) => stateOf(entrant) === "waiting");
      const matching = inOrder(members).filter(({ realName, name, club, division }) =>
        dotted(realName, name, club, division).toLowerCase().includes(query),
      );
      found = matching.map((entrant) => ({ id: entrant.member, waitingAt: waiting.indexOf(entrant) + 1 }));
      unapproved = matching
        .slice(0, ROWS_SHOWN)
        .filter(awaitsApproval)
        .map(({ member }) => member);
      search.hidden = members.length < SEARCH_FROM && !query;
    },
  );
  const rows = h("ul", { class: "entries" });
  list(
    signal,
    rows,
    () => found.slice(0, ROWS_SHOWN),
    (item, signal) => entryRow({ ...host, signal }, item, showTableOf),
  );
  const approveAll = button(
    liveText(signal, () => t("entries.approveAll", { count: unapproved.length })),
    () => connection.send({ type: "approve", members: unapproved }),
    "small",
  );
  const none = liveText(signal, () => t(search.value ? "entries.noMatch" : "entries.none"));
  const more = liveText(signal, () =>
    found.length > ROWS_SHOWN ? t("entries.more", { count: found.length - ROWS_SHOWN }) : "",
  );
  return [
    eventSummary(host),
    h(
      "div",
      { class: "row ruled" },
      button(t("entries.add"), () => addDialog(host), "small"),
      showWhen(signal, () => room().event?.ownNames && unapproved.length > 1, approveAll),
    ),
    search,
    rows,
    showWhen(signal, () => !found.length, h("p", { class: "empty" }, none)),
    h("small", {}, more),
  ];
}

/** @param {Pupil} entrant */
const awaitsApproval = ({ approved, realName, status }) => !approved && realName && status !== "removed";

/**
 * @param {Host} host
 * @param {() => {id: string, waitingAt: number}} item
 * @param {(member: string) => void} showTableOf
 */
function entryRow(host, item, showTableOf) {
  const { room, signal } = host;
  const member = item().id;
  let latest = /** @type {Pupil} */ (host.pupil(member));
  function entrant() {
    latest = host.pupil(member) ?? latest;
    return latest;
  }
  const [name, details] = [h("bdi"), h("small")];
  const open = button(
    [h("b", {}, name), details],
    () => entryDialog(host, entrant(), showTableOf),
    "pupil-row",
  );
  const state = h("span", { class: "chip" });
  const approve = commandButton(host, t("entries.approve"), { type: "approve", members: [member] });
  const checkIn = commandButton(host, t("entries.checkIn"), { type: "checkIn", member });
  const row = h(
    "li",
    {},
    open,
    h(
      "div",
      { class: "row" },
      state,
      showWhen(signal, () => room().event?.ownNames && awaitsApproval(entrant()), approve),
      showWhen(signal, () => stateOf(entrant()) === "entered" && room().phase !== "over", checkIn),
    ),
  );
  watch(
    signal,
    () => ({ ...entrant(), ...item(), ownNames: room().event?.ownNames }),
    (now) => {
      const aliased = now.realName && !(now.ownNames && now.approved);
      name.textContent = nameOf(now);
      approve.setAttribute("aria-label", t("entries.approveName", { name: nameOf(now) }));
      checkIn.setAttribute("aria-label", t("entries.checkInName", { name: nameOf(now) }));
      fill(details, dotted(aliased && now.name, now.division, now.club));
      state.textContent = t(`entries.states.${stateOf(now)}`, { place: now.waitingAt });
      row.dataset.state = stateOf(now);
    },
  );
  return row;
}
