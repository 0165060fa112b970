// The Results tab: the downloads, the marks and the record of changes.

import { h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { list } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { field } from "../../ui/fields.js";
import { catchingUp } from "../homework/catching-up.js";
import { divisionBars } from "../parts/divisions.js";
import { dateText, pointsText } from "../text.js";
import { download } from "./download.js";
import { marksTable, ROWS_SHOWN } from "./marks.js";
import { shareStandings } from "./open-standings.js";

/** @import { Host, Note } from "./host.js" */

/** @param {Host} host */
export function resultsTab(host) {
  const { room, signal } = host;
  const guests = h("input", { type: "checkbox", checked: true });
  const files = ["xlsx", "csv", "json"].map((extension) =>
    button(t(`console.download.${extension}`), () => download(host, extension, guests.checked), "small"),
  );
  const withGuests = showWhen(signal, () => room().listed, field(t("console.results.guests"), guests));
  const started = () => Boolean(host.class().rounds?.length);
  const empty = h("p", { class: "empty" }, t("console.results.none"));
  const help = h("small", {}, t("console.results.help"));
  const scrolls = h("small", { class: "table-scrolls" }, t("console.results.scrolls"));
  const cutOff = h("small", {}, t("console.results.cutOff", { count: ROWS_SHOWN }));
  const report = h("a", { class: "button small primary", href: `/report/${host.code}` }, t("console.report"));
  const certificates = h(
    "a",
    { class: "button small", href: `/certificates/${host.code}` },
    t("console.certificates"),
  );
  const share = button(t("console.standings.title"), () => shareStandings(host), "small");
  return [
    h(
      "div",
      { class: "row" },
      showWhen(signal, started, report),
      files,
      showWhen(signal, started, certificates),
      share,
      withGuests,
    ),
    divisionBars(host),
    showWhen(signal, () => !started(), empty),
    showWhen(signal, started, help, scrolls, marksTable(host)),
    catchingUp(host),
    showWhen(signal, () => started() && host.class().members.length > ROWS_SHOWN, cutOff),
    record(host),
  ];
}

/** @param {Host} host */
function record(host) {
  const notes = () => (host.class().record ?? []).map((note, id) => ({ ...note, id }));
  const items = h("ul");
  list(host.signal, items, notes, (note, signal) => {
    const today = new Date(note().time).toDateString() === new Date().toDateString();
    const time = dateText(note().time, { dateStyle: today ? undefined : "medium", timeStyle: "short" });
    return h(
      "li",
      {},
      liveText(signal, () => describe(host, note(), time)),
    );
  });
  return showWhen(host.signal, () => notes().length > 0, h("h2", {}, t("console.record.title")), items);
}

/**
 * @param {Host} host
 * @param {Note} note
 * @param {string} time
 */
function describe({ realName }, { action, round, member, points, reason }, time) {
  const entry = t(`console.record.actions.${action}`, {
    time,
    round,
    name: realName(member),
    points: pointsText(points),
  });
  return reason ? t("console.record.withReason", { entry, reason }) : entry;
}
