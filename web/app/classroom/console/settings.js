// The settings that hold for every round.

import { h } from "../../lib/dom.js";
import { explain } from "../../lib/refusal.js";
import { duration } from "../../lib/text.js";
import { notify } from "../../ui/announce.js";
import { field } from "../../ui/fields.js";
import { roomOf } from "../visit.js";

/** @import { Desk } from "./desk.js" */

const MINUTES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 60];
const TEAMS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** @param {Desk} desk */
export function settings(desk) {
  const { roundSeconds = 0, teamCount = 0, typedNames, reactions } = roomOf(desk);
  /** @param {object} change */
  const configure = (change) =>
    desk.link.send({ type: "configure", ...change }).catch((error) => notify(explain(error)));
  /**
   * @param {string} name
   * @param {number[]} values
   * @param {number} chosen
   * @param {(value: number) => string} label
   */
  const menu = (name, values, chosen, label) =>
    h(
      "select",
      { onchange: (event) => configure({ [name]: Number(event.target.value) }) },
      [...new Set([...values, chosen])].map((value) =>
        h("option", { value, selected: value === chosen }, label(value)),
      ),
    );
  /**
   * @param {string} name
   * @param {boolean} [checked]
   */
  const toggle = (name, checked) =>
    h("input", {
      type: "checkbox",
      checked,
      onchange: (event) => configure({ [name]: event.target.checked }),
    });
  return h(
    "div",
    { class: "option-grid ruled" },
    field(
      "Time for a round",
      menu(
        "roundSeconds",
        MINUTES.map((minutes) => minutes * 60),
        roundSeconds,
        (seconds) => duration(seconds * 1000),
      ),
    ),
    field(
      "Teams",
      menu("teams", TEAMS, teamCount, (count) => String(count || "None")),
    ),
    field(
      "Show typed names",
      toggle("typedNames", typedNames),
      "Once you approve them. Otherwise all have nicknames.",
    ),
    field("Reactions", toggle("reactions", reactions), "Six emoji. There is never any chat."),
  );
}
