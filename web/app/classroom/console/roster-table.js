// A class list's file as a table, with the controls that change how it is read.

import { fill, h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { number, sentences } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { field } from "../../ui/fields.js";
import { checkbox, menu } from "../parts/inputs.js";
import { withUse } from "./roster-answers.js";

/**
 * @import { Answer, Row, Table } from "./roster-answers.js"
 *
 * @typedef {object} Preview
 * @property {() => Table} table
 * @property {() => number[]} doubted The lines that the hub is asking about.
 * @property {() => URLSearchParams} answers
 * @property {Answer} answer
 * @property {() => number} resets Counts the tables that have come, since the hub may overrule a control.
 */

const USES = "ignore name family-given given family particle id email team role status".split(" ");
/** The headings may be on any of so many first rows. */
const HEADING_ROWS = 30;

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 */
export function fileView(signal, preview) {
  const { table, answers, answer, resets } = preview;
  const swap = checkbox(signal, {
    value: () => answers().get("swap") === "true",
    onChange: (on) => answer("swap", String(on)),
    resets,
  });
  const help = liveText(signal, () =>
    sentences(table().more && t("classList.moreRows", { count: table().more }), t("classList.tableHelp")),
  );
  const region = { class: "data-table", role: "region", "aria-label": t("classList.table"), tabindex: 0 };
  return h(
    "div",
    { class: "stack roster-file" },
    h("div", region, fileTable(signal, preview)),
    h("small", {}, help),
    field(t("classList.swap"), swap),
    h("details", {}, h("summary", {}, t("classList.readAnotherWay")), readingSettings(signal, preview)),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 */
function fileTable(signal, preview) {
  const head = h("tr");
  // Column -1 holds the pupil that each row makes.
  const columns = () => [-1, ...preview.table().columns.keys()].map((id) => ({ id }));
  list(signal, head, columns, (column, signal) =>
    column().id < 0
      ? h("th", { scope: "col" }, t("classList.pupil"))
      : columnHeading(signal, preview, column().id),
  );
  const body = h("tbody");
  const rows = () => preview.table().rows.map((row) => ({ ...row, id: row.line }));
  list(signal, body, rows, (row, signal) => fileRow(signal, preview, row));
  return h("table", {}, h("thead", {}, head), body);
}

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 * @param {number} index
 */
function columnHeading(signal, { table, answers, answer, resets }, index) {
  const options = USES.map((id) => ({ id, label: t(`classList.uses.${id}`) }));
  const value = () => table().columns[index] ?? "";
  /** @param {string} use */
  function onChange(use) {
    // The hub may not yet have answered the last change.
    const answered = answers().get("columns")?.split(",") ?? [];
    const uses = table().columns.map((read, column) => answered[column] ?? read);
    answer("columns", String(withUse(uses, index, use)));
  }
  const select = menu(signal, { options: () => options, value, onChange, resets });
  select.setAttribute("aria-label", t("classList.column", { letter: letter(index) }));
  const element = h("th", { scope: "col" }, h("div", {}, letter(index), select));
  watch(signal, value, (use) => element.setAttribute("data-use", use));
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 * @param {() => Row} row
 */
function fileRow(signal, { table, doubted, answer, resets }, row) {
  const { line } = row();
  const box = checkbox(signal, {
    value: () => !row().reason,
    onChange: (keep) => answer(keep ? "keep" : "skip", String(line)),
    resets,
  });
  const reading = h("span");
  const isHeading = () => line === table().heading;
  const label = h("label", {}, box, h("small", { class: "roster-line" }, number(line)), " ", reading);
  const header = h(
    "th",
    { scope: "row" },
    showWhen(signal, isHeading, h("small", {}, t("classList.headings"))),
    showWhen(signal, () => !isHeading(), label),
  );
  const element = h("tr", {}, header);
  const kind = () =>
    doubted().includes(line) ? "doubt" : isHeading() ? "heading" : row().reason ? "skipped" : "pupil";
  watch(signal, kind, (name) => element.setAttribute("data-kind", name));
  watch(
    signal,
    () => ({ ...row(), columns: table().columns }),
    ({ name, key, args, cells, columns }) => {
      fill(
        reading,
        h(key ? "s" : "span", { dir: "auto", translate: "no" }, name),
        " ",
        key && h("small", {}, t(key, args)),
      );
      while (header.nextSibling) header.nextSibling.remove();
      element.append(
        ...columns.map((use, index) =>
          h("td", { "data-use": use }, h("bdi", { translate: "no" }, cells[index])),
        ),
      );
    },
  );
  return element;
}

/**
 * @param {AbortSignal} signal
 * @param {Preview} preview
 */
function readingSettings(signal, { table, answer, resets }) {
  /**
   * @param {string} parameter
   * @param {() => {id: string, label: string}[]} options
   * @param {() => string} value
   */
  function setting(parameter, options, value) {
    const select = menu(signal, { options, value, onChange: (chosen) => answer(parameter, chosen), resets });
    return showWhen(signal, () => options().length > 1, field(t(`classList.settings.${parameter}`), select));
  }
  const sheets = () => table().sheets?.map((name) => ({ id: name, label: name })) ?? [];
  const lines = () => [
    { id: "0", label: t("classList.noHeadings") },
    ...table()
      .rows.slice(0, HEADING_ROWS)
      .map(({ line, cells }) => ({
        id: String(line),
        label: t("classList.line", { line, text: cells.join(" ").slice(0, 30) }),
      })),
  ];
  const encodings = () =>
    table().encodings?.map(({ label, key, args }) => ({
      id: label,
      label: t("classList.encoding", { name: t(key, args), label }),
    })) ?? [];
  return h(
    "div",
    { class: "roster-settings" },
    setting("sheet", sheets, () => table().sheet ?? ""),
    setting("heading", lines, () => String(table().heading)),
    setting("encoding", encodings, () => table().encoding.toLowerCase()),
  );
}

/**
 * @param {number} index
 * @returns {string} What a spreadsheet calls the column.
 */
function letter(index) {
  return (index < 26 ? "" : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
