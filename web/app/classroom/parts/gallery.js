// The tables of a round, for someone who may choose: many at once, one of them, or wherever a player sits.

import { fill, h } from "../../lib/dom.js";
import { classWhen, liveText, showWhen } from "../../lib/live.js";
import { changed, scenes } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button, iconButton } from "../../ui/buttons.js";
import { field } from "../../ui/fields.js";
import { focusOn } from "../../ui/screens.js";
import { TableView } from "../../ui/table.js";
import { inPlay, isHomework, playedFormat, withRealNames } from "../competition.js";
import { alphabetically, progressOf } from "../text.js";
import { raceBars } from "./bars.js";
import { featureButton } from "./feature.js";
import { menu } from "./inputs.js";
import { tiles } from "./tiles.js";
import { isWriting, takeDown, written } from "./written.js";

/**
 * @import { Watching } from "../../lib/protocol.js"
 * @import { Competition } from "../competition.js"
 */

const PER_PAGE = 9;

/** @param {string} text */
const notice = (text) => h("p", { class: "empty" }, text);

/**
 * @param {Competition} competition
 * @param {Watching} [chosen] What to open first.
 * @returns {HTMLElement}
 */
export function gallery(competition, chosen = {}) {
  const { room, signal } = competition;
  const body = h("div", { class: "stack" });
  const follow = menu(signal, {
    options: () => [{ id: "", label: t("gallery.nobody") }, ...playersOf(competition)],
    value: () => chosen.follow ?? "",
    onChange: (member) => choose(member ? { follow: member } : {}),
  });
  const all = button(t("gallery.allTables"), () => choose({}), "small");
  const feature = featureButton(competition, () => watched(competition, chosen));
  const choices = h(
    "div",
    { class: "row" },
    field(t("gallery.follow"), follow),
    all,
    feature,
    takeDown(competition),
  );

  /** @returns {"none" | "hidden" | "race" | "all" | Watching} */
  function chooseScene() {
    const { round, host, tables = [] } = room();
    if (isHomework(room()) && inPlay(room()) && !host) return "hidden";
    if (!round) return "none";
    if (playedFormat(room()) === "same-deal" && inPlay(room()) && !host) return "race";
    return chosen.follow || tables.some(({ table }) => chosen.tables?.includes(table)) ? chosen : "all";
  }

  scenes(signal, chooseScene, (shown, signal) => {
    const scene = { ...competition, signal };
    choices.hidden = shown === "race" || shown === "hidden";
    all.hidden = typeof shown === "string";
    if (shown === "none") fill(body, notice(t("gallery.notStarted")));
    else if (shown === "hidden") fill(body, notice(t("homework.hidden")), progress(scene));
    else if (shown === "race")
      fill(body, notice(t("gallery.boardsHidden")), raceBars(scene), progress(scene));
    else if (shown === "all") fill(body, grid(scene, choose));
    else fill(body, closeUp(scene, shown));
  });

  /** @param {Watching} watching */
  function choose(watching) {
    chosen = watching;
    changed();
    if (document.activeElement !== follow) focusOn(all.hidden ? body : all);
  }

  return h("div", { class: "gallery stack" }, choices, body);
}

/**
 * @param {Competition} competition
 * @returns {{id: string, label: string}[]} Everyone of whom the room tells.
 */
function playersOf({ room, realName }) {
  const { members = [], tables = [] } = room();
  const names = new Map(members.map(({ id, name }) => [id, name]));
  for (const table of tables)
    for (const [seat, id] of table.players.entries()) names.set(id, table.names[seat] ?? "");
  const players = [...names].map(([id, name]) => ({ id, label: realName?.(id) || name }));
  return players.sort((a, b) => alphabetically(a.label, b.label));
}

/** @param {Competition} competition */
function progress({ room, signal }) {
  const text = liveText(signal, () => progressOf(room()));
  return h("p", { class: "soft" }, text);
}

/**
 * @param {Competition} competition
 * @param {(watching: Watching) => void} choose
 */
function grid(competition, choose) {
  const { room, signal } = competition;
  const { element, turn } = tiles(competition, {
    perPage: PER_PAGE,
    onOpen: (table) => choose({ tables: [table] }),
  });
  const paged = () => (room().tables?.length ?? 0) > PER_PAGE;
  const back = iconButton("back", t("gallery.earlierTables"), () => turn(-1));
  const forward = iconButton("forward", t("gallery.moreTables"), () => turn(1));
  const pager = [showWhen(signal, paged, back), progress(competition), showWhen(signal, paged, forward)];
  return [element, h("div", { class: "row pager" }, pager)];
}

/**
 * @param {Competition} competition
 * @param {Watching} watching
 */
function watched({ connection }, { tables, follow = "" }) {
  return [...connection.tables.values()].findLast(
    ({ table, players }) => tables?.includes(table) || players.includes(follow),
  );
}

/**
 * @param {Competition} competition
 * @param {Watching} watching
 */
function closeUp(competition, watching) {
  const { connection, signal } = competition;
  const latest = () => watched(competition, watching);
  const table = () => withRealNames(competition, latest());
  const element = h("div", { class: "close-up" });
  scenes(
    signal,
    () => Boolean(latest()),
    (seated, signal) =>
      fill(
        element,
        seated
          ? new TableView({ now: () => connection.now() }, { signal, table }).element
          : notice(t("gallery.notSeated")),
      ),
  );
  connection.watch(watching);
  signal.addEventListener("abort", () => connection.watch({ tables: [] }));
  const pair = h("div", { class: "with-written" }, element, written(competition, latest));
  return classWhen(signal, () => isWriting(competition, latest()), "writing", pair);
}
