// What becomes of a class afterwards: used again, forgotten here, or deleted.

import { h } from "../../lib/dom.js";
import { button } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { roomOf } from "../visit.js";
import { leaveConsole } from "./leave.js";

const FINAL = "It can't be undone, so download the marks first.";

/** @param {import("./desk.js").Desk} desk */
export function keeping(desk) {
  const listed = Boolean(roomOf(desk).listed);
  /**
   * @param {string} verb
   * @param {string} consequence
   * @param {"room" | "class"} [erase]
   */
  function exit(verb, consequence, erase) {
    const leave = async () =>
      (await confirmAction(`${verb}?`, consequence, verb)) && leaveConsole(desk, "/teach", erase);
    return button(verb, leave, erase ? "small danger" : "small");
  }
  return h(
    "section",
    { class: "stack ruled" },
    h("h2", {}, "Afterwards"),
    h(
      "div",
      { class: "row" },
      listed && h("a", { class: "button small", href: `/teach?class=${desk.code}` }, "Use this class again"),
      exit(
        "Forget on this device",
        "The competition stays on the hub, but only its private link will open this console.",
      ),
      exit("Delete this competition", `Its names, results and replays are erased. ${FINAL}`, "room"),
      listed &&
        exit(
          "Delete the class",
          `Every competition of this class is erased, and its seat cards stop working. ${FINAL}`,
          "class",
        ),
    ),
  );
}
