// The lesson's plan: a game for each round.

import { fill, h, setAttributes } from "../../lib/dom.js";
import { showWhen } from "../../lib/live.js";
import { settle } from "../../lib/presses.js";
import { list, watch } from "../../lib/watch.js";
import { richText, t } from "../../lib/words.js";
import { modeOf } from "../../net/hub.js";
import { button, iconButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { roundsFollowField } from "../competition.js";
import { roundName, roundPicture, tryLink } from "../lesson/round.js";
import { saveButton } from "../lesson/save-button.js";
import { describeFormat, dotted } from "../text.js";
import { fullMarksButton } from "./full-marks.js";
import { knockoutBegun } from "./host.js";
import { forFinal, pickDialog } from "./pick-dialog.js";
import { settings } from "./settings.js";

/**
 * @import { Pick } from "../lessons.js"
 * @import { Host } from "./host.js"
 */

/** @param {Host} host */
export function planTab(host) {
  const { room, plan, setPlan } = host;
  const addRound = () => (room().phase === "over" ? oneMoreRound(host) : setPlan(lengthened(plan())));
  const add = button([icon("plus"), t("console.plan.add")], addRound, "small");
  function planned() {
    const { round = 0, phase } = room();
    if (roundsFollowField(room())) return [];
    const picks = phase === "over" ? plan().slice(0, round) : plan();
    return picks.map((pick, index) => ({ id: index + 1, pick, started: index < round }));
  }
  const rounds = h("ol", { class: "plan" });
  list(host.signal, rounds, planned, (round, signal) => roundRow({ ...host, signal }, round));
  return [
    h("p", {}, richText("console.plan.format", describeFormat(room().format))),
    showWhen(host.signal, () => !roundsFollowField(room()), rounds),
    showWhen(host.signal, () => roundsFollowField(room()), everyRound(host)),
    showWhen(
      host.signal,
      () => !roundsFollowField(room()) && !knockoutBegun(host),
      h("div", { class: "row" }, add),
    ),
    showWhen(host.signal, () => host.class().finalGame, finalRound(host)),
    settings(host),
    h("div", { class: "row" }, saveButton(host)),
  ];
}

/** @param {Host} host */
function everyRound(host) {
  const { connection, room, plan } = host;
  return gameRow(host, {
    title: t("knockout.plan.everyRound"),
    label: t("knockout.plan.changeEvery"),
    pick: () => plan()[room().round ?? 0] ?? plan().at(-1),
    save: ({ game, options }) => connection.send({ type: "configure", game, options, plan: [] }),
  });
}

/** @param {Host} host */
function finalRound(host) {
  return gameRow(forFinal(host), {
    title: t("knockout.plan.final"),
    label: t("knockout.plan.changeFinal"),
    pick: () => host.class().finalGame,
    save: (finalGame) => host.connection.send({ type: "configure", finalGame }),
  });
}

/**
 * One game for rounds whose number depends on the field.
 * @param {Host} host
 * @param {{title: string, label: string, pick: () => Pick | undefined, save: (pick: Pick) => Promise<any>}} row
 */
function gameRow(host, { title, label, pick, save }) {
  const description = h("div", { class: "next-game" });
  watch(host.signal, pick, (chosen) => {
    const name = chosen && h("b", {}, roundName(host.game(chosen.game), chosen));
    fill(
      description,
      chosen && roundPicture(host.game(chosen.game), chosen),
      h("p", {}, h("small", {}, title), name),
    );
  });
  const open = () => pickDialog(host, /** @type {Pick} */ (pick()), title, save);
  const change = setAttributes(button(t("console.plan.change"), open, "small"), { "aria-label": label });
  const trial = tryLink(host.signal, t("lesson.tryGame", { title }), host.room, pick);
  return h("ul", { class: "plan" }, h("li", {}, description, h("div", { class: "row" }, trial, change)));
}

/** @param {Pick[]} plan */
const lengthened = (plan) => [...plan, ...plan.slice(-1)];

/**
 * @param {Host} host
 * @param {() => {id: number, pick: Pick, started: boolean}} planned
 */
function roundRow(host, planned) {
  const { plan, setPlan, signal } = host;
  const round = planned().id;
  const save = (/** @type {Pick} */ pick) => setPlan(plan().toSpliced(round - 1, 1, pick));
  const change = button(
    t("console.plan.change"),
    () => pickDialog(host, planned().pick, t("console.round", { round }), save),
    "small",
  );
  change.setAttribute("aria-label", t("console.plan.changeRound", { round }));
  const remove = iconButton("close", t("console.plan.removeRound", { round }), () => {
    // The next round moves up into this row, where a second press would remove it too.
    settle(remove);
    return setPlan(plan().toSpliced(round - 1, 1));
  });
  const [art, about] = [h("div", { class: "contents" }), h("p")];
  watch(signal, planned, ({ pick, started }) => {
    const game = host.game(pick.game);
    const remark = started
      ? t("console.plan.started")
      : modeOf(game, pick.options).luck && t("console.plan.luck");
    const label = h("small", {}, dotted(t("console.round", { round }), remark));
    fill(art, roundPicture(game, pick));
    fill(about, label, h("b", {}, roundName(game, pick)));
  });
  return h(
    "li",
    {},
    h("div", { class: "next-game" }, art, h("div", {}, about, fullMarksButton(host, round))),
    h(
      "div",
      { class: "row" },
      tryLink(signal, t("lesson.tryRound", { round }), host.room, () => planned().pick),
      showWhen(signal, () => !planned().started, change),
      showWhen(signal, () => !planned().started && plan().length > 1, remove),
    ),
  );
}

/**
 * Reopens a finished competition, with the round that was planned next or else the last one again.
 * @param {Host} host
 */
export function oneMoreRound({ room, plan, setPlan }) {
  return setPlan(lengthened(plan()).slice(0, (room().round ?? 0) + 1));
}
