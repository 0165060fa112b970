// The score that earns a mark of 100, which the teacher can change before a round or long after it.

import { h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { number } from "../../lib/text.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button, form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";

/** @import { Host } from "./host.js" */

/**
 * @param {Host} host
 * @param {number} round
 * @returns {DocumentFragment} Empty where the round has no such score.
 */
export function fullMarksButton(host, round) {
  const aim = () => host.class().aims?.[round - 1];
  function write() {
    const { fullMarks = 0, mustSolve } = aim() ?? {};
    return mustSolve
      ? t("console.fullMarks.solved")
      : t("console.fullMarks.at", { score: number(fullMarks) });
  }
  const change = button(liveText(host.signal, write), () => fullMarksDialog(host, round), "cell full-marks");
  watch(host.signal, write, (aim) => {
    change.setAttribute("aria-label", t("console.fullMarks.change", { aim, round }));
  });
  return showWhen(host.signal, () => aim()?.fullMarks, change);
}

/**
 * @param {Host} host
 * @param {number} round
 */
function fullMarksDialog(host, round) {
  const { connection, room, plan, setPlan } = host;
  const value = host.class().aims?.[round - 1]?.fullMarks;
  const score = h("input", { type: "number", min: 1, max: 1e6, value, required: true, autofocus: true });
  /** @param {number} fullMarks 0 is for the usual figure. */
  async function save(fullMarks) {
    if (round <= (room().round ?? 0)) await connection.send({ type: "fullMarks", round, fullMarks });
    else await setPlan(plan().map((pick, index) => (index === round - 1 ? { ...pick, fullMarks } : pick)));
    dialog.close();
  }
  const dialog = openDialog(
    t("console.fullMarks.title", { round }),
    form(
      "stack",
      () => save(score.valueAsNumber),
      field(t("console.fullMarks.label"), score, t("console.fullMarks.help")),
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary" }, t("console.save")),
        Boolean(plan()[round - 1]?.fullMarks) && button(t("console.fullMarks.usual"), () => save(0)),
      ),
    ),
  );
}
