// A class's marks for the term: /class/<id>/term.

import { fill, h } from "../../lib/dom.js";
import { region } from "../../lib/language.js";
import { showWhen } from "../../lib/live.js";
import { explain } from "../../lib/refusal.js";
import { changed, watch, within } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { api } from "../../net/api.js";
import { notify } from "../../ui/announce.js";
import { button } from "../../ui/buttons.js";
import { present } from "../../ui/screens.js";
import { saveFile } from "../parts/save-file.js";
import { loadStyles } from "../styles.js";
import { chart } from "../term/chart.js";
import { gradebookDialog } from "../term/gradebook.js";
import { termGrid } from "../term/grid.js";

/** @import { Lesson, Term } from "../term/term.js" */

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params<"id">} params
 */
export async function show(main, { id, signal }) {
  const marks = `/classes/${id}/marks`;
  /** @type {[Term, unknown]} */
  let [term] = await Promise.all([api(`${marks}.json`, { signal }), loadStyles("parts", "tables", "term")]);
  let refusals = 0;
  let loading = within(signal);

  async function reload() {
    loading.abort();
    loading = within(signal);
    const latest = loading.signal;
    try {
      term = await api(`${marks}.json`, { signal: latest });
      changed();
    } catch (error) {
      if (!latest.aborted) notify(explain(error));
    }
  }
  // A correction may have been made in another tab.
  document.addEventListener("visibilitychange", () => document.hidden || reload(), { signal });

  /** @type {(lesson: Lesson, leftOut: boolean) => Promise<void>} */
  async function leaveOut({ code }, leftOut) {
    try {
      await api(`/classes/${id}/lessons/${code}`, { method: "PATCH", body: { leftOut } });
      await reload();
    } catch (error) {
      notify(explain(error));
      refusals++;
      changed();
    }
  }

  const name = term.name || t("term.class");
  const title = term.name ? t("term.title", { name }) : t("term.unnamed");
  const downloads = ["xlsx", "csv"].map((extension) =>
    button(t(`term.download.${extension}`), async () =>
      saveFile(await api(`${marks}.${extension}?lang=${region}`, { blob: true }), name, extension),
    ),
  );
  const gradebook = button(t("term.gradebook"), () => gradebookDialog(id, term), "primary");
  const progress = h("div", { class: "contents" });
  watch(
    signal,
    () => term.lessons,
    (lessons) =>
      fill(
        progress,
        chart(
          t("term.chart.class"),
          lessons,
          lessons.map(({ mean }) => mean),
        ),
      ),
  );
  const grid = termGrid({ id, term: () => term, leaveOut, refusals: () => refusals, signal });
  const hint = h("small", { class: "table-scrolls" }, t("term.scrolls"));
  const scrolls = showWhen(signal, () => term.lessons.length > 1, hint);
  const hasLessons = () => term.lessons.length > 0;
  present(
    main,
    { title, layout: "page term" },
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("a", { href: `/class/${id}` }, t("term.back")), h("h1", {}, title)),
      h(
        "div",
        { class: "row" },
        showWhen(signal, () => term.lessons.some(({ mean }) => mean !== undefined), gradebook),
        showWhen(signal, hasLessons, ...downloads),
      ),
    ),
    showWhen(signal, () => !hasLessons(), h("p", { class: "empty" }, t("term.none"))),
    showWhen(
      signal,
      hasLessons,
      h("div", { class: "panel stack" }, progress, scrolls, grid, h("small", {}, t("term.help"))),
    ),
  );
}
