// A pupil at a table, in the competition or in practice.

import { h } from "../../lib/dom.js";
import { classWhen, liveText, showWhen } from "../../lib/live.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { closeDialogs } from "../../ui/dialog.js";
import { present } from "../../ui/screens.js";
import { TableView } from "../../ui/table.js";
import { votePanel } from "../../ui/vote.js";
import { inPlay } from "../competition.js";
import { aimOf, stageOf } from "../text.js";
import { matchScore } from "./knockout.js";

/**
 * @param {import("../../lib/protocol.js").Room} room
 * @param {number} [round] The table's, which for a pupil on their own clock isn't the room's.
 */
const titleOf = (room, round = 0) => (room.me?.tasks ? t("homework.task.round", { round }) : stageOf(room));

/**
 * @param {HTMLElement} main
 * @param {import("../competition.js").Competition} competition
 */
export function tableScreen(main, competition) {
  const { connection, room, signal } = competition;
  const view = new TableView(connection, { signal, table: () => connection.table });
  const title = connection.table?.practice
    ? t("pupil.practice.title")
    : titleOf(room(), connection.table?.round);
  view.pauseActions.append(h("p", {}, t("pupil.paused.atTable")));
  if (connection.table?.practice) {
    const stop = button(
      t("pupil.practice.stop"),
      () => connection.send({ type: "practice", stop: true }),
      "small",
    );
    view.actions.append(
      button(t("pupil.practice.again"), () => connection.send({ type: "practice" }), "primary"),
    );
    classWhen(signal, () => room().vote, "voting", view.element);
    view.extras.append(
      votePanel(connection, { signal }),
      h("div", { class: "row" }, h("small", {}, t("pupil.practice.unscored")), stop),
    );
    watch(
      signal,
      () => room().phase === "paused",
      (paused) => view.actions.toggleAttribute("hidden", paused),
    );
  } else {
    closeDialogs();
    // Once the round is over, the room tells of the next one.
    const aim = () => ((room().me?.tasks ? room().deadline : inPlay(room())) ? aimOf(room()) : "");
    view.extras.append(
      matchScore(competition),
      showWhen(signal, aim, h("small", { class: "aim" }, liveText(signal, aim))),
    );
  }
  present(main, { title, layout: "full seated" }, h("h1", { class: "visually-hidden" }, title), view.element);
}
