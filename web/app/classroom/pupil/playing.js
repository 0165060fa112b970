// A pupil at a table, in the competition or in practice.

import { h } from "../../lib/dom.js";
import { track } from "../../room/visit.js";
import { button } from "../../ui/buttons.js";
import { closeDialogs } from "../../ui/dialog.js";
import { present } from "../../ui/screens.js";
import { TableView } from "../../ui/table.js";
import { votePanel } from "../../ui/vote.js";
import { roomOf } from "../visit.js";
import { stageOf } from "../words.js";

/**
 * @param {HTMLElement} main
 * @param {import("../visit.js").Visit} visit
 */
export function tableScreen(main, visit) {
  const { link, signal } = visit;
  const view = new TableView(link, { signal });
  const title = link.table?.practice ? "Practice" : stageOf(roomOf(visit));
  view.pauseActions.append(h("p", {}, "Eyes up! Your game will wait for you."));
  if (link.table?.practice) {
    const stop = button("Stop practising", () => link.send({ type: "practice", stop: true }), "small");
    view.actions.append(button("Practise again", () => link.send({ type: "practice" }), "primary"));
    view.extras.append(
      votePanel(link, { signal }),
      h("div", { class: "row" }, h("small", {}, "Practice isn't scored."), stop),
    );
    track(
      visit,
      (room) => room.phase,
      (room) => {
        view.actions.hidden = room.phase === "paused";
      },
    );
  } else {
    closeDialogs();
  }
  present(main, { title, layout: "full seated" }, h("h1", { class: "visually-hidden" }, title), view.element);
  const update = () => link.table && view.update(link.table);
  link.on("change", update, signal);
  update();
}
