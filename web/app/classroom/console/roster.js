// Pasting or choosing a class list, and checking how it was read.

import { fill, h } from "../../lib/dom.js";
import { explain, Refusal } from "../../lib/refusal.js";
import { plural } from "../../lib/text.js";
import { notify } from "../../ui/announce.js";
import { form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { dataTable } from "./data-table.js";

/**
 * @typedef {{name: string, id?: string, email?: string, team?: string}} Listed
 * @typedef {{pupils: Listed[], skipped?: {line: number, text?: string, reason: string}[], encoding: string,
 *   orderGuessed?: boolean}} Reading
 */

const TYPING_MILLIS = 350;
const MAX_BYTES = 2 << 20;
/** @type {[keyof Listed, string][]} */
const COLUMNS = [
  ["name", "Name"],
  ["id", "Id"],
  ["email", "E-mail"],
  ["team", "Team"],
];

/** @param {import("./desk.js").Desk} desk */
export function rosterDialog({ call }) {
  const text = h("textarea", {
    rows: 4,
    autofocus: true,
    spellcheck: "false",
    placeholder: "Ada Okafor\nBo Lindqvist",
  });
  const file = h("input", { type: "file" });
  const swap = h("input", { type: "checkbox", onchange: preview });
  const swapping = Object.assign(field("Swap given and family names", swap), { hidden: true });
  const summary = h("p", { role: "status" });
  const reading = h("div", { class: "stack" });
  const accept = h("button", { class: "button primary", disabled: true }, "Use this list");
  let latest = 0;
  let timer = 0;

  /**
   * @param {boolean} dryRun
   * @returns {Promise<Reading>}
   */
  async function send(dryRun) {
    const body = file.files?.[0] ?? new Blob([text.value]);
    // A hub that refuses a file halfway through sending it looks like a lost connection.
    if (body.size > MAX_BYTES)
      throw new Refusal("too_large", "The file is over 2 MB. Export only this class, or paste its names.");
    return call(`/roster?dryRun=${dryRun}&swap=${swap.checked}`, { method: "PUT", body });
  }

  async function preview() {
    const attempt = ++latest;
    accept.disabled = true;
    const blank = !text.value.trim() && !file.value;
    const answer = blank ? "" : await send(true).catch(explain);
    if (attempt !== latest) return;
    const failed = typeof answer === "string";
    summary.className = failed ? "problem" : "";
    accept.disabled = swapping.hidden = failed;
    fill(summary, failed ? answer : summarize(answer));
    fill(reading, !failed && details(answer));
  }

  text.addEventListener("input", () => {
    file.value = "";
    accept.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(preview, TYPING_MILLIS);
  });
  file.addEventListener("change", () => {
    text.value = "";
    preview();
  });
  async function save() {
    notify(`${plural((await send(false)).pupils.length, "pupil")} listed. Print their seat cards next.`);
    dialog.close();
  }
  const sources = [
    field("Paste the names", text),
    field(
      "Or choose a file",
      file,
      "Excel or CSV, as your school exports it. Only names, ids, e-mails and teams are kept.",
    ),
  ];
  const dialog = openDialog(
    "Class list",
    form("stack", save, sources, summary, swapping, reading, h("div", { class: "dialog-foot" }, accept)),
  );
}

/** @param {Reading} reading */
function summarize({ pupils, skipped = [], encoding, orderGuessed }) {
  const leftOut = skipped.length > 0 && ` ${plural(skipped.length, "row")} skipped: see below.`;
  const order =
    orderGuessed && " The list doesn't say which name is the given one: check that it comes first.";
  return [h("b", {}, plural(pupils.length, "pupil")), `, read as ${encoding}.`, leftOut, order];
}

/** @param {Reading} reading */
function details({ pupils, skipped = [] }) {
  const columns = COLUMNS.filter(([key]) => pupils.some((pupil) => pupil[key]));
  const rows = pupils.map((pupil) => columns.map(([key]) => pupil[key]));
  return [
    dataTable(
      "Pupils",
      columns.map(([, heading]) => heading),
      rows,
    ),
    skipped.length > 0 && h("h3", {}, "Skipped"),
    skipped.length > 0 &&
      dataTable(
        "Skipped rows",
        ["Line", "Text", "Why"],
        skipped.map(({ line, text, reason }) => [line, text, reason]),
      ),
  ];
}
