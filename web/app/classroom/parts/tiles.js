// Live tables, side by side.

import { h } from "../../lib/dom.js";
import { listed } from "../../lib/text.js";
import { TableView } from "../../ui/table.js";
import { named, namesAt, roomOf } from "../visit.js";

/**
 * @import { TableSummary } from "../../lib/protocol.js"
 * @import { Visit } from "../visit.js"
 */

/**
 * Watches one page of the round's tables at a time.
 * @param {Visit} visit
 * @param {{perPage: number, onOpen?: (table: string) => void}} how
 * @returns {{element: HTMLElement, turn: (pages: number) => void}} Turning wraps round.
 */
export function tiles(visit, { perPage, onOpen }) {
  const { link, signal } = visit;
  const element = h("ul", { class: "tiles", "aria-label": "Tables" });
  /** @type {Map<string, {view: TableView, item: HTMLElement}>} */
  let shown = new Map();
  let page = 0;

  function onPage() {
    const { tables = [], format } = roomOf(visit);
    // A same-deal round's tables come in order of score, and tiles that kept swapping couldn't be read.
    const steady = tables.toSorted((a, b) => a.table.localeCompare(b.table, "en", { numeric: true }));
    const live = steady.filter(({ phase }) => phase !== "over");
    const all = format === "arena" && live.length ? live : steady;
    const pages = Math.ceil(all.length / perPage) || 1;
    const size = Math.ceil(all.length / pages);
    page = (page + pages) % pages;
    return all.slice(page * size, (page + 1) * size);
  }

  /** @param {TableSummary} summary */
  function tile(summary) {
    const { table } = summary;
    const names = namesAt(visit, summary);
    const view = new TableView(link, { compact: true });
    const label = `Open the table of ${listed(names)}`;
    const opener =
      onOpen && h("button", { type: "button", "aria-label": label, onclick: () => onOpen(table) });
    const caption = onOpen && names.length > 2 && h("small", {}, names.join(" · "));
    return { view, item: h("li", {}, view.element, caption, opener) };
  }

  function update() {
    const wanted = onPage();
    const tables = wanted.map(({ table }) => table);
    if (tables.join() !== [...shown.keys()].join()) {
      for (const [table, { view }] of shown) if (!tables.includes(table)) view.destroy();
      shown = new Map(wanted.map((summary) => [summary.table, shown.get(summary.table) ?? tile(summary)]));
      element.replaceChildren(...[...shown.values()].map(({ item }) => item));
      element.dataset.count = String(tables.length);
      link.watch({ tables });
    }
    for (const [id, { view }] of shown) {
      const table = link.tables.get(id);
      if (table) view.update(named(visit, table));
    }
  }

  link.on("change", update, signal);
  signal.addEventListener("abort", () => {
    for (const { view } of shown.values()) view.destroy();
    link.watch({ tables: [] });
  });
  update();
  return {
    element,
    turn(pages) {
      page += pages;
      update();
    },
  };
}
