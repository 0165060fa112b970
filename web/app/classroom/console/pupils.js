// Who is here and who is missing.

import { h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { teamName } from "../../lib/names.js";
import { duration } from "../../lib/text.js";
import { changed, list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { focusOn } from "../../ui/screens.js";
import { stuckPupils } from "../parts/stuck.js";
import { COOKIE } from "../teacher.js";
import { alphabetically, dotted } from "../text.js";
import { commandButton, nameOf } from "./host.js";
import { pupilDialog } from "./pupil-dialog.js";
import { rosterDialog } from "./roster.js";

/** @import { Host, Pupil } from "./host.js" */

/** Those who need the teacher come first. */
const GROUPS = ["stuck", "pending", "missing", "away", "left", "here", "removed"];
const SHOWN_A_GROUP = 120;
const SEARCH_FROM = 12;

/** @param {Pupil} pupil */
const groupOf = ({ pending, status }) => (pending && status !== "removed" ? "pending" : status);

/**
 * @param {Host} host
 * @param {(member: string) => void} showTableOf
 */
export function pupilsTab(host, showTableOf) {
  const { signal } = host;
  const label = t("console.pupils.search");
  const search = h("input", { type: "search", placeholder: label, "aria-label": label, oninput: changed });
  /** @type {Map<string, Pupil[]>} */
  let found = new Map();
  let hasCards = false;
  const stuck = stuckPupils(host);
  watch(
    signal,
    () => ({
      members: host.class().members,
      query: search.value.trim().toLowerCase(),
      first: stuck().map(({ member }) => member),
    }),
    ({ members, query, first }) => {
      const sorted = members
        .filter(({ realName = "", name }) => `${realName} ${name}`.toLowerCase().includes(query))
        .sort((a, b) => alphabetically(nameOf(a), nameOf(b)));
      const rest = sorted.filter(({ member }) => !first.includes(member));
      found = new Map(GROUPS.map((group) => [group, rest.filter((pupil) => groupOf(pupil) === group)]));
      found.set(
        "stuck",
        first.flatMap((id) => sorted.filter(({ member }) => member === id)),
      );
      hasCards = members.some(({ seatCode }) => seatCode);
      search.hidden = members.length < SEARCH_FROM;
    },
  );

  const groups = h("div", { class: "stack" });
  /** @type {RowMaker} */
  function makeRow(member, signal) {
    const row = pupilRow({ ...host, signal }, member, showTableOf);
    const since = () => stuck().find((stall) => stall.member === member)?.since;
    if (since() !== undefined) {
      row.classList.add("stuck");
      row.append(lookButton({ ...host, signal }, since, () => showTableOf(member)));
    }
    // A pupil who changes group has a new row there, which the focus follows.
    signal.addEventListener("abort", () => {
      if (row.contains(document.activeElement))
        queueMicrotask(() => focusOn(groups.querySelector(`[data-member="${member}"] button`)));
    });
    return row;
  }
  const none = liveText(signal, () => t(search.value ? "console.pupils.noMatch" : "console.pupils.none"));
  groups.append(
    ...GROUPS.map((group) => groupSection(signal, group, () => found.get(group) ?? [], makeRow)),
    showWhen(
      signal,
      () => GROUPS.every((group) => !found.get(group)?.length),
      h("p", { class: "empty" }, none),
    ),
  );
  return [toolbar(host, () => hasCards), search, groups];
}

/**
 * @param {Host} host
 * @param {() => boolean} hasCards
 */
function toolbar(host, hasCards) {
  const { connection, room, signal } = host;
  const locked = () => Boolean(room().locked);
  const listLabel = liveText(signal, () =>
    t(room().listed ? "console.pupils.updateList" : "console.pupils.addList"),
  );
  const lockLabel = liveText(signal, () => t(locked() ? "console.pupils.unlock" : "console.pupils.lock"));
  const undoLabel = liveText(signal, () => {
    const { undo } = host.class();
    return undo ? t(`console.undo.${undo.action}`, { name: host.realName(undo.member) }) : "";
  });
  const cards = h(
    "a",
    { class: "button small", href: `/cards/${host.code}` },
    t("console.pupils.printCards"),
  );
  const classPage = h(
    "a",
    { class: "button small", href: `/class/${host.hosting.class}` },
    t("console.pupils.classPage"),
  );
  return h(
    "div",
    { class: "row" },
    host.hosting.role !== "steward" && button(listLabel, () => rosterDialog(host), "small"),
    showWhen(signal, hasCards, cards),
    host.token === COOKIE && showWhen(signal, () => host.class().class, classPage),
    button(lockLabel, () => connection.send({ type: "lock", locked: !locked() }), "small"),
    showWhen(signal, () => host.class().undo, commandButton(host, undoLabel, { type: "undo" })),
    showWhen(signal, locked, h("small", {}, t("console.pupils.locked"))),
  );
}

/**
 * @typedef {(member: string, signal: AbortSignal) => Element} RowMaker
 * @param {AbortSignal} signal
 * @param {string} group
 * @param {() => Pupil[]} pupils
 * @param {RowMaker} makeRow
 */
function groupSection(signal, group, pupils, makeRow) {
  const rows = h("ul");
  const shown = () => pupils().slice(0, SHOWN_A_GROUP);
  list(
    signal,
    rows,
    () => shown().map(({ member }) => ({ id: member })),
    (item, signal) => makeRow(item().id, signal),
  );
  const heading = liveText(signal, () => t(`console.groups.${group}`, { count: pupils().length }));
  const unshown = () => pupils().length - SHOWN_A_GROUP;
  const more = liveText(signal, () => (unshown() > 0 ? t("console.pupils.more", { count: unshown() }) : ""));
  const section = h("section", { class: "pupil-group" }, h("h2", {}, heading), rows, h("small", {}, more));
  return showWhen(signal, () => pupils().length > 0, section);
}

/**
 * @param {Host} host
 * @param {string} member
 * @param {(member: string) => void} showTableOf
 */
function pupilRow(host, member, showTableOf) {
  const pupil = () => /** @type {Pupil} */ (host.pupil(member));
  const [title, details] = [h("b"), h("small")];
  const open = button([title, details], () => pupilDialog(host, pupil(), showTableOf), "pupil-row");
  const rename = () => host.connection.send({ type: "rename", member, name: pupil().realName });
  const approve = button(t("console.pupils.approve"), rename, "small primary");
  const row = h(
    "li",
    { "data-member": member },
    open,
    showWhen(host.signal, () => pupil().pending, approve),
  );
  watch(host.signal, pupil, ({ realName, name, team, bot, status }) => {
    title.textContent = realName || name;
    details.textContent = dotted(
      realName && realName !== name && name,
      team && teamName(team),
      bot && t("console.pupils.bot"),
    );
    row.dataset.status = status;
  });
  return row;
}

/**
 * @param {Host} host
 * @param {() => number | undefined} since When they last got further.
 * @param {() => void} look
 */
function lookButton({ connection, signal }, since, look) {
  const time = () => duration(connection.now() - (since() ?? connection.now()));
  const waited = liveText(signal, () => t("console.pupils.noProgress", { time: time() }));
  return h(
    "div",
    { class: "row spread stuck-row" },
    h("small", {}, waited),
    button(t("console.pupils.look"), look, "small"),
  );
}
