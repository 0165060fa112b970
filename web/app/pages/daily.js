// The daily puzzle: /daily.

import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/prefs.js";
import { explain } from "../lib/refusal.js";
import { duration, sentences } from "../lib/text.js";
import { watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { api } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { recordSolve, solvedToday, streak, today, utcOffset } from "../net/daily.js";
import { hubInfo } from "../net/hub.js";
import { ensureProfile } from "../net/player.js";
import { setTools } from "../ui/bar.js";
import { button, iconButton } from "../ui/buttons.js";
import { copy, publicLink } from "../ui/invite.js";
import { createWithKey } from "../ui/launch.js";
import { showNews } from "../ui/news.js";
import { refresh } from "../ui/router.js";
import { introduce, showRules } from "../ui/rules.js";
import { present, showMessage } from "../ui/screens.js";
import { connectionStatus } from "../ui/status.js";
import { TableView } from "../ui/table.js";

/**
 * @import { Solve } from "../net/daily.js"
 * @typedef {{code: string, token: string, date: string}} Attempt
 */

const PUZZLE = { mode: "puzzle" };

/**
 * @param {HTMLElement} main
 * @param {import("../ui/router.js").Params} params
 */
export async function show(main, { signal }) {
  const title = t("daily.title");
  showMessage(main, { title, text: t("daily.clockStarts"), waiting: true });
  await Promise.all([introduce("set", PUZZLE), hubInfo(), ensureProfile()]);
  if (signal.aborted) return;
  // It was solved on another device.
  if (solvedToday() && keptAttempt().date < today()) return showClosed(main);
  const attempt = await todaysAttempt();
  if (signal.aborted) return;
  const connection = new Connection(attempt.code, { token: attempt.token, signal });
  const view = new TableView(connection, { signal: connection.signal, table: () => connection.table });
  showNews(view.news, connection, connection.signal);
  const rules = iconButton("help", t("ui.rules"), () => showRules("set", PUZZLE));
  setTools(h("span", { class: "bar-title" }, title), connectionStatus(connection, signal), rules);
  present(main, { title, layout: "full" }, h("h1", { class: "visually-hidden" }, title), view.element);

  watch(
    connection.signal,
    () =>
      connection.table?.result && { table: connection.table.table, reason: connection.table.result.reason },
    async (ended) => {
      if (!ended) return;
      fill(view.actions, ended.reason === "played" ? await report(attempt) : offerAgain(connection));
      view.element.classList.toggle("with-figures", Boolean(view.actions.querySelector(".figures")));
    },
  );
  connection.on("ended", (reason) => showClosed(main, reason));
}

/** @returns {Attempt} */
const keptAttempt = () => recall("daily.attempt", { code: "", token: "", date: "" });

/** @returns {Promise<Attempt>} The one under way, so that a reload doesn't restart the clock, or a new one. */
async function todaysAttempt() {
  const kept = keptAttempt();
  if (kept.date >= today()) return kept;
  const attempt = await createWithKey("/daily", { utcOffset: utcOffset() });
  remember("daily.attempt", attempt);
  return attempt;
}

/**
 * The same room deals the puzzle again, since it knows when the cards were first seen.
 * @param {Connection} connection
 */
function offerAgain(connection) {
  const round = connection.room?.round ?? 0;
  return [
    h("p", { class: "soft" }, t("daily.clockRuns")),
    button(t("daily.again"), () => connection.send({ type: "start", round: round + 1 }), "primary"),
  ];
}

/**
 * For when today's room is out of reach. Another would show the same cards on a new clock, so there is none until tomorrow.
 * @param {HTMLElement} main
 * @param {Error} [reason]
 */
function showClosed(main, reason) {
  const solved = solvedToday();
  setTools();
  showMessage(
    main,
    {
      title: t("daily.title"),
      text: sentences(solved ? t("daily.solved") : reason?.message, t("daily.tomorrow")),
    },
    solved && figures(solved),
    h("a", { class: "button primary", href: "/" }, t("daily.moreGames")),
  );
}

/**
 * @param {Attempt} attempt
 * @returns {Promise<HTMLElement[]>}
 */
async function report({ code, token }) {
  try {
    /** @type {Solve} */
    const solve = await api(`/rooms/${code}/daily`, { method: "POST", token });
    await recordSolve(solve);
    return [
      figures(solve),
      button(t("daily.share"), async () => copy(await shareText(solve)), "primary"),
      h("a", { class: "button small", href: "/" }, t("daily.moreGames")),
    ];
  } catch (error) {
    return [h("p", { class: "problem" }, explain(error)), button(t("ui.tryAgain"), refresh)];
  }
}

/** @param {Solve} solve */
function figures({ date, millis, median }) {
  const rows = [
    [t("daily.myTime"), duration(millis)],
    ...(median ? [[t("daily.median"), duration(median)]] : []),
    [t("daily.streak"), t("daily.days", { count: streak(date) })],
  ];
  const figure = (/** @type {string[]} */ [name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value));
  return h("dl", { class: "figures" }, rows.map(figure));
}

/** @param {Solve} solve */
async function shareText({ date, millis, median = millis }) {
  const times = { time: duration(millis), median: duration(median) };
  return t("daily.shareText", { date, ...times, count: streak(date), link: await publicLink("/daily") });
}
