// Ending a competition early, and whether the round in play counts.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button, form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { segments } from "../../ui/fields.js";
import { inPlay } from "../competition.js";

/**
 * @param {import("./host.js").Host} host
 * @param {() => void} onFinished
 */
export function finishDialog({ connection, room }, onFinished) {
  const { round } = room();
  let counts = "ifScored";
  async function finish() {
    if (counts === "no") await connection.send({ type: "void", round, reason: t("console.finish.reason") });
    await connection.send({ type: "finish", keepRound: counts === "yes" });
    dialog.close();
    onFinished();
  }
  const answers = ["ifScored", "yes", "no"].map((value) => ({
    value,
    label: t(`console.finish.answers.${value}`),
  }));
  const question = inPlay(room()) && [
    segments(t("console.finish.counts", { round }), answers, counts, (answer) => {
      counts = answer;
    }),
    h("small", {}, t("console.finish.countsHelp")),
  ];
  const choices = [
    h("button", { class: "button danger" }, t("console.finish.button")),
    button(t("ui.cancel"), () => dialog.close()),
  ];
  const dialog = openDialog(
    t("console.finish.question"),
    h("p", {}, t("console.finish.effect")),
    form("stack", finish, question, h("div", { class: "row" }, choices)),
  );
}
