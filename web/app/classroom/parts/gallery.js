// The tables of a round, for someone who may choose: many at once, one of them, or wherever a player sits.

import { fill, h } from "../../lib/dom.js";
import { track } from "../../room/visit.js";
import { button, iconButton } from "../../ui/buttons.js";
import { field } from "../../ui/fields.js";
import { focusOn } from "../../ui/screens.js";
import { TableView } from "../../ui/table.js";
import { liveText, named, scenes } from "../visit.js";
import { inPlay, progressOf } from "../words.js";
import { raceBars } from "./bars.js";
import { tiles } from "./tiles.js";

/**
 * @import { Room, Watching } from "../../lib/protocol.js"
 * @import { Visit } from "../visit.js"
 */

const PER_PAGE = 9;

/**
 * @param {Visit} visit
 * @param {Watching} [chosen] What to open first.
 * @returns {HTMLElement}
 */
export function gallery(visit, chosen = {}) {
  const body = h("div", { class: "stack" });
  const follow = h("select");
  follow.addEventListener("change", () => choose(follow.value ? { follow: follow.value } : {}));
  const all = button("All tables", () => choose({}), "small");
  const choices = h("div", { class: "row" }, field("Follow", follow), all);
  const element = h("div", { class: "gallery stack" }, choices, body);

  /** @param {Room} room */
  function sceneOf(room) {
    const [table] = chosen.tables ?? [];
    if (!room.round) return "none";
    if (room.format === "same-deal" && inPlay(room) && !room.host) return "race";
    if (chosen.follow) return `follow ${chosen.follow}`;
    return room.tables?.some((summary) => summary.table === table) ? `table ${table}` : "all";
  }

  const rechoose = scenes(visit, sceneOf, (name, scene) => {
    choices.hidden = name === "race";
    all.hidden = !name.includes(" ");
    if (name === "none")
      fill(body, h("p", { class: "empty" }, "The tables appear here when round 1 starts."));
    else if (name === "race") fill(body, race(scene));
    else if (name === "all")
      fill(
        body,
        grid(scene, (table) => choose({ tables: [table] })),
      );
    else fill(body, closeUp(scene, chosen));
  });

  /** @param {Watching} watching */
  function choose(watching) {
    chosen = watching;
    follow.value = watching.follow ?? "";
    rechoose();
    if (document.activeElement !== follow) focusOn(all.hidden ? body : all);
  }

  const players = (/** @type {Room} */ room) => playersOf(room, visit.realName);
  track(visit, players, (room) => {
    const options = players(room).map(([value, name]) =>
      h("option", { value, selected: value === chosen.follow }, name),
    );
    fill(follow, h("option", { value: "" }, "Nobody"), options);
  });
  return element;
}

/**
 * @param {Room} room
 * @param {Visit["realName"]} realName
 * @returns {[string, string][]} The id and name of everyone of whom the room tells.
 */
function playersOf({ members = [], tables = [] }, realName) {
  const names = new Map(members.map(({ id, name }) => [id, name]));
  for (const table of tables)
    for (const [seat, id] of table.players.entries()) names.set(id, table.names[seat] ?? "");
  for (const [id, name] of names) names.set(id, realName?.(id) || name);
  return [...names].sort((a, b) => a[1].localeCompare(b[1]));
}

/** @param {Visit} visit */
function race(visit) {
  const note = h(
    "p",
    { class: "empty" },
    "Everyone has the same deal, so the boards are hidden until the round ends.",
  );
  return [note, raceBars(visit), liveText(visit, "p", progressOf, "soft")];
}

/**
 * @param {Visit} visit
 * @param {(table: string) => void} onOpen
 */
function grid(visit, onOpen) {
  const { element, turn } = tiles(visit, { perPage: PER_PAGE, onOpen });
  const pager = [
    iconButton("back", "Earlier tables", () => turn(-1)),
    iconButton("forward", "More tables", () => turn(1)),
  ];
  const paged = (/** @type {Room} */ room) => (room.tables?.length ?? 0) > PER_PAGE;
  track(visit, paged, (room) => {
    for (const control of pager) control.hidden = !paged(room);
  });
  return [
    element,
    h("div", { class: "row pager" }, pager[0], liveText(visit, "p", progressOf, "soft"), pager[1]),
  ];
}

/**
 * @param {Visit} visit
 * @param {Watching} watching
 */
function closeUp(visit, watching) {
  const { link, signal } = visit;
  const view = new TableView({ now: () => link.now() }, { signal });
  const element = h("div", { class: "close-up" }, h("p", { class: "empty" }, "Not at a table just now."));
  const wanted = (/** @type {{table: string, players: string[]}} */ { table, players }) =>
    watching.tables?.includes(table) || players.includes(watching.follow ?? "");
  function update() {
    const table = [...link.tables.values()].findLast(wanted);
    if (!table) return;
    if (!view.element.parentNode) fill(element, view.element);
    view.update(named(visit, table));
  }
  link.watch(watching);
  link.on("change", update, signal);
  signal.addEventListener("abort", () => link.watch({ tables: [] }));
  update();
  return element;
}
