// The full standings, for anyone: /standings/<watchId>. Another site may put it in a frame.

import { fill, h } from "../../lib/dom.js";
import { language } from "../../lib/language.js";
import { liveText, showWhen } from "../../lib/live.js";
import { changed, scenes, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { segments } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { present, setTitle, showMessage } from "../../ui/screens.js";
import { globeButton } from "../../ui/settings.js";
import { bracketParts } from "../standings/bracket-parts.js";
import { framed, linkOut } from "../standings/frame.js";
import { polled } from "../standings/polled.js";
import { standingsTable } from "../standings/table.js";
import { loadStyles } from "../styles.js";
import { dateText, describeFormat, dotted, stageOf } from "../text.js";

/** @import { Page, Standings } from "../standings/types.js" */

const LIVE_MILLIS = 5000;
// Results can still be corrected, and names erased.
const FINISHED_MILLIS = 30_000;

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params<"watchId">} params
 */
export async function show(main, { watchId, signal }) {
  await loadStyles("parts", "bracket", "standings");
  const query = new URLSearchParams({ division: new URLSearchParams(location.search).get("division") ?? "" });
  const pace = () => (latest.answer?.phase === "over" ? FINISHED_MILLIS : LIVE_MILLIS);
  /** @type {{answer?: Standings, trouble?: string}} */
  const latest = polled(signal, () => `/rooms/${watchId}/standings?${query}&lang=${language}`, pace);
  scenes(
    signal,
    () => Boolean(latest.answer) || (latest.trouble ?? false),
    (state, signal) => {
      if (state === false) return showMessage(main, { title: t("standings.title"), waiting: true });
      if (state !== true) return showMessage(main, { title: t("standings.title"), text: state });
      const page = { watchId, signal, pace, standings: () => /** @type {Standings} */ (latest.answer) };
      present(
        main,
        { title: t("standings.title"), layout: framed ? "page standings bare" : "page standings" },
        header(page),
        showWhen(signal, () => latest.trouble, h("p", { role: "alert" }, t("standings.stale"))),
        views(page, query),
      );
      watch(signal, () => titleOf(page.standings()), setTitle);
    },
  );
}

/** @param {Standings} standings */
const titleOf = ({ title }) => title || t("standings.title");

/** @param {Page} page */
function header({ watchId, standings, signal }) {
  const title = liveText(signal, () => titleOf(standings()));
  const facts = liveText(signal, () => {
    const { startsAt, format } = standings();
    const day = startsAt && dateText(startsAt, { dateStyle: "long" });
    return dotted(day, describeFormat(format).title, stageOf(standings()));
  });
  const champion = () => standings().knockout?.champion?.name;
  const crowned = liveText(signal, () => t("knockout.champion", { name: champion() ?? "" }));
  const live = linkOut(`/w/${watchId}`, "button small", icon("eye"), t("standings.watch"));
  return [
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h1", { dir: "auto" }, title), h("p", { class: "soft" }, facts)),
      showWhen(signal, () => standings().phase === "playing", live),
      framed && globeButton(),
    ),
    showWhen(signal, champion, h("p", { class: "champion" }, icon("crown"), h("span", {}, crowned))),
  ];
}

/**
 * @param {Page} page
 * @param {URLSearchParams} query
 */
function views(page, query) {
  const { standings, signal } = page;
  let chosen = new URLSearchParams(location.search).get("show") === "bracket" ? "bracket" : "table";
  const choices = [
    { value: "table", label: t("standings.title") },
    { value: "bracket", label: t("knockout.bracket.title") },
  ];
  const switcher = segments(t("standings.show"), choices, chosen, (view) => {
    chosen = view;
    changed();
  });
  const body = h("div", { class: "stack" });
  scenes(
    signal,
    () => chosen === "bracket" && Boolean(standings().knockout),
    (bracket, signal) =>
      fill(body, bracket ? bracketParts({ ...page, signal }) : standingsTable({ ...page, signal }, query)),
  );
  return [showWhen(signal, () => standings().knockout, switcher), body];
}
