// The top of the console: where the lesson is, and the next thing to press.

import { fill, h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { listed } from "../../lib/text.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { focusOn } from "../../ui/screens.js";
import { awaitsPupils, inPlay, roundsFollowField } from "../competition.js";
import { roundClock } from "../parts/clock.js";
import { nextGame } from "../parts/next-game.js";
import { dotted, headCount, lengthOf, progressOf, stageOf } from "../text.js";
import { download } from "./download.js";
import { finishDialog } from "./finish.js";
import { commandButton, knockoutBegun, nameOf } from "./host.js";
import { oneMoreRound } from "./plan.js";

/** @import { Host } from "./host.js" */

const MOST_NAMED = 6;

/** @param {Host} host */
export function controls(host) {
  const { connection, room, signal } = host;
  const over = () => room().phase === "over";
  const next = mainButton(host);
  // A button that ends something goes with it, and the focus would be left on another or on nothing.
  const moveOn = () => focusOn(next);
  async function endRound() {
    const question = t("console.endRound.question");
    if (!(await confirmAction(question, t("console.endRound.effect"), t("console.endRound.button")))) return;
    await connection.send({ type: "endRound" });
    moveOn();
  }
  const addMinute = commandButton(host, t("console.addMinute"), { type: "addTime", seconds: 60 });
  const end = button(t("console.endRound.button"), endRound, "small");
  const finish = button(t("console.finish.button"), () => finishDialog(host, moveOn), "small");
  const reopen = button(t("console.oneMoreRound"), () => oneMoreRound(host), "small");
  const carryOn = () => connection.send({ type: "configure", final: room().final ?? 0 });
  const champion = () => room().knockout?.champion;
  const decided = () => room().knockout?.stages?.at(-1)?.matches[0]?.winner;
  const buttons = h(
    "div",
    { class: "button-grid" },
    next,
    showWhen(signal, () => inPlay(room()), addMinute, end),
    showWhen(signal, () => room().phase !== "lobby" && !over(), finish),
    showWhen(signal, () => over() && !knockoutBegun(host), reopen),
    showWhen(
      signal,
      () => over() && knockoutBegun(host) && !decided(),
      button(t("knockout.carryOn"), carryOn, "small"),
    ),
  );
  const stage = liveText(signal, () => stageOf(room()));
  const facts = liveText(signal, () => dotted(headCount(room()), inPlay(room()) && progressOf(room())));
  const length = liveText(signal, () => lengthOf(room()));
  const lengthKnown = () =>
    !over() && !inPlay(room()) && ((room().present ?? 0) > 1 || !roundsFollowField(room()));
  const crowned = liveText(signal, () => t("knockout.champion", { name: host.realName(champion()?.id) }));
  const head = h("div", { class: "row spread" }, h("h1", {}, stage), roundClock(host));
  return h(
    "section",
    { class: "panel stack controls", "aria-label": t("console.lesson") },
    h("div", {}, head, h("p", { class: "soft" }, facts)),
    showWhen(signal, () => !over(), nextGame(host)),
    showWhen(signal, champion, h("p", {}, h("b", {}, crowned))),
    buttons,
    showWhen(signal, lengthKnown, h("small", {}, length)),
    absentees(host),
  );
}

/**
 * One button all lesson long, so that it keeps the focus.
 * @param {Host} host
 */
function mainButton(host) {
  const { connection, room, signal } = host;
  /** @returns {{label: string, symbol?: "play" | "pause", command?: import("../../lib/protocol.js").Command}} */
  function nextStep() {
    const { phase } = room();
    if (phase === "over") return { label: t("console.downloadMarks") };
    if (phase === "playing")
      return { label: t("console.pause"), symbol: "pause", command: { type: "pause" } };
    if (phase === "paused")
      return { label: t("console.resume"), symbol: "play", command: { type: "resume" } };
    const round = (room().round ?? 0) + 1;
    return { label: t("console.start", { round }), symbol: "play", command: { type: "start", round } };
  }
  function act() {
    const { command } = nextStep();
    return command ? connection.send(command) : download(host, "xlsx");
  }
  const element = button([], act, "big");
  watch(signal, nextStep, ({ label, symbol }) => fill(element, symbol && icon(symbol), label));
  watch(
    signal,
    () => awaitsPupils(room()),
    (waiting) => element.classList.toggle("primary", !waiting),
  );
  return element;
}

/**
 * Names the last few who are missing, where a phone shows them without scrolling.
 * @param {Host} host
 */
function absentees(host) {
  const { room, signal } = host;
  const element = h("p", { class: "problem" });
  watch(
    signal,
    () => (room().phase === "over" || !room().present ? [] : host.class().members),
    (members) => {
      const expected = members.filter(({ entry }) => entry !== "waiting");
      const names = expected.filter(({ status }) => status === "missing" || status === "away").map(nameOf);
      fill(
        element,
        names.length > 0 && names.length <= MOST_NAMED && t("console.absentees", { names: listed(names) }),
      );
    },
  );
  return element;
}
