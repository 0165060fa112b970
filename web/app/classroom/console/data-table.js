import { h } from "../../lib/dom.js";

/**
 * A table that scrolls by itself, by keyboard too. Each row's first cell is its heading.
 * @param {string} label
 * @param {import("../../lib/dom.js").Leaf[]} headings
 * @param {import("../../lib/dom.js").Leaf[][]} rows
 */
export function dataTable(label, headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  const table = h("table", {}, h("thead", {}, head), h("tbody", {}, body));
  return h("div", { class: "data-table", role: "region", "aria-label": label, tabindex: 0 }, table);
}
