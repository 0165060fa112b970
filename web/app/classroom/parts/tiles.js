// Live tables, side by side.

import { h } from "../../lib/dom.js";
import { classWhen } from "../../lib/live.js";
import { listed } from "../../lib/text.js";
import { changed, list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { TableView } from "../../ui/table.js";
import { withRealNames } from "../competition.js";
import { dotted } from "../text.js";
import { stuckPupils } from "./stuck.js";
import { isWriting, written } from "./written.js";

/**
 * @import { TableSummary } from "../../lib/protocol.js"
 * @import { Competition } from "../competition.js"
 */

const byNumber = new Intl.Collator("en", { numeric: true }).compare;

/**
 * Watches one page of the round's tables at a time.
 * @param {Competition} competition
 * @param {{perPage: number, onOpen: (table: string) => void}} options
 * @returns {{element: HTMLElement, turn: (pages: number) => void}} Turning wraps round.
 */
export function tiles(competition, { perPage, onOpen }) {
  const { connection, room, signal } = competition;
  const element = h("ul", { class: "tiles", "aria-label": t("classroom.tables") });
  let page = 0;
  // The wall may have the host's token too, and mustn't single anyone out.
  const stuck = competition.realName ? stuckPupils(competition) : () => [];

  function onPage() {
    const { tables = [], format } = room();
    // A same-deal round's tables come in order of score, and tiles that kept swapping couldn't be read.
    const first = new Set(stuck().map(({ member }) => member));
    const later = (/** @type {TableSummary} */ { players }) => Number(!players.some((id) => first.has(id)));
    const steady = tables.toSorted((a, b) => later(a) - later(b) || byNumber(a.table, b.table));
    const live = steady.filter(({ phase }) => phase !== "over");
    const all = format === "arena" && live.length ? live : steady;
    const pages = Math.ceil(all.length / perPage) || 1;
    const size = Math.ceil(all.length / pages);
    page = (page + pages) % pages;
    return all.slice(page * size, (page + 1) * size).map((summary) => ({ ...summary, id: summary.table }));
  }

  list(signal, element, onPage, (summary, signal) => tile({ ...competition, signal }, summary, onOpen));
  watch(
    signal,
    () => onPage().map(({ id }) => id),
    (tables) => {
      element.dataset.count = String(tables.length);
      connection.watch({ tables });
    },
  );
  signal.addEventListener("abort", () => connection.watch({ tables: [] }));
  return {
    element,
    turn(pages) {
      page += pages;
      changed();
    },
  };
}

/**
 * @param {Competition} competition
 * @param {() => TableSummary} summary
 * @param {(table: string) => void} onOpen
 */
function tile(competition, summary, onOpen) {
  const { connection, signal } = competition;
  const id = summary().table;
  const table = () => withRealNames(competition, connection.tables.get(id));
  const view = new TableView(connection, { signal, table, compact: true });
  const caption = h("small");
  const open = h("button", { type: "button", onclick: () => onOpen(id) });
  watch(
    signal,
    () => withRealNames(competition, summary())?.names ?? [],
    (names) => {
      Object.assign(caption, { textContent: dotted(...names), hidden: names.length <= 2 });
      open.setAttribute("aria-label", t("gallery.openTable", { names: listed(names) }));
    },
  );
  const item = h("li", {}, view.element, written(competition, table, { compact: true }), caption, open);
  return classWhen(signal, () => isWriting(competition, table()), "writing", item);
}
