// What a pupil has to do on their own clock: their homework, or the rounds that they may make up.

import { fill, h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { duration } from "../../lib/text.js";
import { list, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { hubInfo, hubNow } from "../../net/hub.js";
import { gameArt } from "../../ui/art.js";
import { button, iconButton } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { introduce, showRules } from "../../ui/rules.js";
import { present } from "../../ui/screens.js";
import { earlierWork } from "../../ui/work.js";
import { inPlay, isHomework } from "../competition.js";
import { ownMarksButton } from "../pupil/own-marks.js";
import { signOutOf } from "../pupil/tools.js";
import { badge } from "../pupil/waiting.js";
import { aimOf, dotted, gameName, pointsText } from "../text.js";
import { dueText } from "./due.js";

/**
 * @import { Room, Task } from "../../lib/protocol.js"
 * @import { Competition } from "../competition.js"
 */

/** @param {Room} room */
export function showsTasks(room) {
  const { tasks } = room.me ?? {};
  if (isHomework(room)) return true;
  return (
    Boolean(tasks) && !inPlay(room) && (room.phase === "over" || Boolean(tasks?.some(({ left }) => left)))
  );
}

/** @param {Room} room */
function advice(room) {
  const { tasks = [], open } = room.me ?? {};
  const done = tasks.every(({ attempts }) => attempts);
  if (!isHomework(room)) return t(done ? "homework.advice.madeUp" : "homework.advice.makeUp");
  if (!open) return t(done ? "homework.advice.done" : "homework.advice.closed");
  if (!done) return t("homework.advice.toDo");
  return t(tasks.some(({ left }) => left) ? "homework.advice.mayRetry" : "homework.advice.done");
}

/**
 * @param {HTMLElement} main
 * @param {Competition} competition
 */
export function tasksScreen(main, competition) {
  const { connection, room, signal } = competition;
  const kind = t(isHomework(room()) ? "classroom.formats.homework.title" : "homework.catchUp.title");
  const due = () => room().me?.due;
  const dueLine = () => t(room().me?.open ? "homework.due" : "homework.wasDue", { time: dueText(due()) });
  const rows = h("ol", { class: "tasks panel" });
  const tasks = () => (room().me?.tasks ?? []).map((task) => ({ ...task, id: task.round }));
  list(signal, rows, tasks, (task, signal) => taskRow({ ...competition, signal }, task));
  const title = liveText(signal, () => room().title || kind);
  const advised = liveText(signal, () => advice(room()));
  present(
    main,
    { title: kind, layout: "page narrow pupil" },
    h(
      "div",
      { "aria-live": "polite" },
      h("h1", { dir: "auto" }, title),
      showWhen(signal, due, h("p", {}, h("b", {}, liveText(signal, dueLine)))),
      h("p", { class: "soft" }, advised),
    ),
    rows,
    badge(competition),
    earlierWork(connection, signal),
    ownMarksButton(competition),
    button(t("pupil.signOut"), () => signOutOf(room())),
  );
}

/**
 * @param {Competition} competition
 * @param {() => Task} task
 */
function taskRow(competition, task) {
  const { room, game, signal } = competition;
  const { round } = task();
  const description = h("div", { class: "next-game" });
  const result = h("p", { class: "task-result" });
  const start = button([], () => begin(competition, task()), "small");
  watch(signal, task, (latest) => {
    const { options, seconds, attempts, left, mark } = latest;
    const facts = dotted(t("homework.task.round", { round }), duration(seconds * 1000));
    const name = h("b", {}, gameName(game(latest.game), options));
    fill(
      description,
      gameArt(latest.game),
      h("p", {}, h("small", {}, facts), name, h("small", {}, aimOf(latest))),
    );
    fill(
      result,
      mark !== undefined && h("b", {}, t("homework.task.mark", { mark: pointsText(mark) })),
      left > 0 && h("small", {}, t("homework.task.left", { count: left })),
      !left && !attempts && h("small", {}, t("homework.task.missed")),
    );
    start.textContent = t(attempts ? "homework.task.again" : "homework.task.begin");
    start.setAttribute(
      "aria-label",
      t(attempts ? "homework.task.againRound" : "homework.task.beginRound", { round }),
    );
  });
  const isNext = () => room().me?.tasks?.find(({ attempts }) => !attempts)?.round === round;
  watch(signal, isNext, (next) => start.classList.toggle("primary", next));
  const rules = iconButton("help", t("homework.task.rules", { round }), () =>
    showRules(task().game, task().options),
  );
  return h(
    "li",
    {},
    description,
    rules,
    result,
    showWhen(signal, () => task().left, start),
  );
}

/**
 * The rules come first, so that reading them costs none of the round's time.
 * @param {Competition} competition
 * @param {Task} task
 */
async function begin({ connection, room, signal }, { round, game, options, seconds }) {
  await Promise.all([introduce(game, options), hubInfo()]);
  const left = (room().me?.due ?? Number.POSITIVE_INFINITY) - hubNow();
  const short = left > 0 && left < seconds * 1000;
  const warning = t("homework.short.effect", { time: duration(short ? left : 0) });
  if (short && !(await confirmAction(t("homework.short.question"), warning, t("homework.task.begin"))))
    return;
  if (!signal.aborted) await connection.send({ type: "begin", round });
}
