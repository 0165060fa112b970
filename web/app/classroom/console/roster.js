// Pasting or choosing a class list, checking how it was read, and answering the hub's questions about it.

import { fill, h } from "../../lib/dom.js";
import { showWhen } from "../../lib/live.js";
import { explain, Refusal } from "../../lib/refusal.js";
import { gapAfter, sentences } from "../../lib/text.js";
import { changed, watch, within } from "../../lib/watch.js";
import { loadWords, richText, t } from "../../lib/words.js";
import { sleep } from "../../net/retry.js";
import { notify } from "../../ui/announce.js";
import { form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { loadStyles } from "../styles.js";
import { VERBATIM } from "../text.js";
import { withAnswer } from "./roster-answers.js";
import { changesView, isSettled } from "./roster-changes.js";
import { questionCard } from "./roster-question.js";
import { fileView } from "./roster-table.js";

/**
 * @import { Question, Table } from "./roster-answers.js"
 * @import { Effect } from "./roster-changes.js"
 * @import { ClassRequest } from "../class/class.js"
 * @typedef {Effect & {skipped: unknown[], encoding: string, orderGuessed: boolean, table?: Table}} List
 * @typedef {{list?: List, problem?: string, question?: Question, table?: Table}} Outcome
 */

const TYPING_MILLIS = 350;
const MAX_BYTES = 2 << 20;
/** @type {Table} */
const NO_TABLE = { encoding: "", heading: 0, columns: [], rows: [], more: 0 };

/** @param {{request: ClassRequest, change?: ClassRequest, signal: AbortSignal}} host A console, or a class's page. */
export async function rosterDialog(host) {
  await Promise.all([loadStyles("roster"), loadWords("classList", "roster")]);
  if (host.signal.aborted) return;
  const text = h("textarea", {
    rows: 3,
    dir: "auto",
    autofocus: true,
    spellcheck: "false",
    placeholder: t("classList.example"),
  });
  const file = h("input", { type: "file" });
  const summary = h("p", { role: "status", tabindex: -1 });
  const asking = h("div", { class: "roster-asking" });
  const accept = h("button", { class: "button primary", disabled: true }, t("classList.accept"));
  const sources = h(
    "div",
    { class: "roster-sources" },
    field(t("classList.paste"), text),
    field(t("classList.file"), file, t("classList.fileHelp")),
  );
  const foot = h("div", { class: "dialog-foot" }, accept);
  const dialog = openDialog(t("classList.title"), form("stack roster", save, sources, summary, asking, foot));
  dialog.element.classList.add("roster-dialog");
  const { signal } = dialog;

  let answers = new URLSearchParams();
  let previewing = within(signal);
  /** @type {Outcome} */
  let outcome = {};
  let table = NO_TABLE;
  let tablesRead = 0;
  const view = fileView(signal, {
    table: () => table,
    doubted: () => outcome.question?.lines ?? [],
    answers: () => answers,
    answer,
    resets: () => tablesRead,
  });
  const changes = changesView(signal, { effect: () => outcome.list, answers: () => answers, answer });
  foot.before(changes.view);
  // Until the encoding is known, the table would only be garbled.
  foot.before(showWhen(signal, () => table !== NO_TABLE && outcome.question?.about !== "encoding", view));
  watch(
    signal,
    () => outcome.question,
    (question) => fill(asking, question && questionCard(question, answer)),
  );

  /**
   * @param {string} query
   * @param {AbortSignal} [signal]
   * @returns {Promise<List>}
   */
  async function send(query, signal, request = host.request) {
    const body = file.files?.[0] ?? new Blob([text.value]);
    // A hub that refuses a file halfway through sending it looks like a lost connection.
    if (body.size > MAX_BYTES) throw new Refusal("too_large", t("classList.tooLarge"));
    return request(`/roster?${query}&${answers}`, { method: "PUT", body, signal });
  }

  async function preview(delay = 0) {
    // What is on show is no longer what would be stored.
    accept.disabled = true;
    previewing.abort();
    previewing = within(dialog.signal);
    const { signal } = previewing;
    if (delay) await sleep(delay, signal);
    if (signal.aborted) return;
    if (!text.value.trim() && !file.value) return show({});
    try {
      const list = await send("dryRun=true&table=true", signal);
      if (!signal.aborted) show({ list, table: list.table });
    } catch (error) {
      if (!signal.aborted) show({ problem: explain(error), ...(error instanceof Refusal && error.details) });
    }
  }

  /** @param {Outcome} latest */
  function show(latest) {
    const { list, problem, question } = latest;
    const answering = asking.contains(document.activeElement);
    outcome = latest;
    // After an answer that made the file unreadable, the controls stay so that it can be taken back.
    if (latest.table || !String(answers)) {
      table = latest.table ?? NO_TABLE;
      tablesRead++;
    }
    changed();
    accept.disabled = !list || !isSettled(list, answers);
    summary.className = problem && !question ? "problem" : "";
    fill(summary, list ? summarize(list) : question ? t("classList.answerFirst") : problem);
    if (answering) (asking.querySelector("fieldset") ?? summary).focus();
    else if (question && String(answers)) asking.scrollIntoView({ block: "nearest" });
  }

  /** @type {import("./roster-answers.js").Answer} */
  function answer(parameter, value) {
    answers = withAnswer(answers, parameter, value);
    return preview();
  }

  text.addEventListener("input", () => {
    file.value = "";
    answers = new URLSearchParams();
    preview(TYPING_MILLIS);
  });
  file.addEventListener("change", async () => {
    text.value = "";
    answers = new URLSearchParams();
    await preview();
    summary.scrollIntoView({ block: "start" });
  });
  async function save() {
    const { added } = (await send(String(changes.parameters()), undefined, host.change)).changes;
    notify(added.length > 0 ? t("classList.saved", { count: added.length }) : t("classList.updated"));
    dialog.close();
  }
}

/** @param {List} list */
function summarize({ pupils, skipped, encoding, orderGuessed }) {
  return [
    richText("classList.read", { count: pupils.length, encoding: h("span", VERBATIM, encoding) }),
    gapAfter(t("classList.read", { count: pupils.length, encoding })),
    sentences(
      skipped.length > 0 && t("classList.skipped", { count: skipped.length }),
      orderGuessed && t("classList.orderGuessed"),
    ),
  ];
}
