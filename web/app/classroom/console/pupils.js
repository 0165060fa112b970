// Who is here and who is missing.

import { h } from "../../lib/dom.js";
import { button } from "../../ui/buttons.js";
import { redraw } from "../../ui/screens.js";
import { memberName, nameOf, order, trackClass } from "./desk.js";
import { pupilDialog } from "./pupil-dialog.js";
import { rosterDialog } from "./roster.js";

/** @import { Desk, Pupil } from "./desk.js" */

/** Those who need the teacher come first. */
const GROUPS = {
  pending: "Names to approve",
  missing: "Missing",
  away: "Lost connection",
  left: "Left",
  here: "Here",
  removed: "Removed",
};
/** @type {Record<string, string>} */
const UNDONE = { rename: "renaming", remove: "removing", setTeam: "moving" };
const SHOWN_A_GROUP = 120;
const SEARCH_FROM = 12;

/**
 * @param {Desk} desk
 * @param {(member: string) => void} look Opens a pupil's table.
 */
export function pupilsTab(desk, look) {
  const groups = h("div", { class: "stack" });
  const search = h("input", {
    type: "search",
    placeholder: "Find a pupil",
    "aria-label": "Find a pupil",
  });
  /** @param {Pupil} pupil */
  const found = ({ realName, name }) =>
    `${realName ?? ""} ${name}`.toLowerCase().includes(search.value.trim().toLowerCase());
  const update = trackClass(
    desk,
    ({ members }) => {
      search.hidden = members.length < SEARCH_FROM;
      return members.filter(found).map(({ points, rounds, rank, mark, table, ...pupil }) => pupil);
    },
    (pupils) => {
      const none = search.value
        ? "Nobody has that name."
        : "Nobody yet. Open the wall, and pupils can join by its code. For marks under their real names, add a class list.";
      const sections = Object.entries(GROUPS).map(([key, title]) => {
        const members = pupils.filter(
          ({ pending, status }) => (pending && status !== "removed" ? "pending" : status) === key,
        );
        return members.length > 0 && group(desk, title, members, look);
      });
      redraw(groups, pupils.length ? sections : h("p", { class: "empty" }, none));
    },
  );
  search.addEventListener("input", update);
  return [toolbar(desk), search, groups];
}

/** @param {Desk} desk */
function toolbar(desk) {
  const element = h("div", { class: "row" });
  trackClass(
    desk,
    ({ undo, members }, { locked, listed }) => ({
      undo,
      locked,
      listed,
      cards: members.some(({ seatCode }) => seatCode),
    }),
    ({ undo, locked, listed, cards }) =>
      redraw(
        element,
        button(listed ? "Replace the class list" : "Add a class list", () => rosterDialog(desk), "small"),
        cards && h("a", { class: "button small", href: `/cards/${desk.code}` }, "Print seat cards"),
        order(desk, locked ? "Unlock the room" : "Lock the room", { type: "lock", locked: !locked }, "small"),
        undo &&
          order(
            desk,
            `Undo ${UNDONE[undo.action]} ${memberName(desk, undo.member)}`,
            { type: "undo" },
            "small",
          ),
        locked && h("small", {}, "Locked: only seat codes get in."),
      ),
  );
  return element;
}

/**
 * @param {Desk} desk
 * @param {string} title
 * @param {Pupil[]} pupils
 * @param {(member: string) => void} look
 */
function group(desk, title, pupils, look) {
  const sorted = pupils.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const items = sorted.slice(0, SHOWN_A_GROUP).map((pupil) => {
    const { member, realName, name, team, bot, pending, status } = pupil;
    const details = [realName && realName !== name && name, team, bot && "bot"].filter(Boolean).join(" · ");
    const open = button(
      [h("b", {}, nameOf(pupil)), h("small", {}, details)],
      () => pupilDialog(desk, member, look),
      "pupil-row",
    );
    const approve =
      pending && order(desk, "Approve", { type: "rename", member, name: realName }, "small primary");
    return h("li", { "data-status": status }, open, approve);
  });
  const more =
    pupils.length > items.length &&
    h("small", {}, `Search to find the other ${pupils.length - items.length}.`);
  return h(
    "section",
    { class: "pupil-group" },
    h("h2", {}, `${title} (${pupils.length})`),
    h("ul", {}, items),
    more,
  );
}
