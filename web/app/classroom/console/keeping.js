// What becomes of a class afterwards: used again, forgotten here, or deleted.

import { h } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { notify } from "../../ui/announce.js";
import { button } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { forgetHosted } from "../hosting.js";
import { roomOf } from "../visit.js";

/** @param {import("./desk.js").Desk} desk */
export function keeping(desk) {
  const { code, call, link } = desk;
  const { listed } = roomOf(desk);
  /**
   * @param {string} verb
   * @param {string} consequence
   * @param {string} [query] Without one, nothing is deleted from the hub.
   */
  const leaving = (verb, consequence, query) => async () => {
    if (!(await confirmAction(`${verb}?`, consequence, verb))) return;
    if (query) await call(query, { method: "DELETE" }).then(() => notify("Deleted."));
    link.close();
    forgetHosted(code);
    navigate("/teach", { replace: true });
  };
  /** @type {(verb: string, consequence: string, query?: string) => HTMLElement} */
  const exit = (verb, consequence, query) =>
    button(verb, leaving(verb, consequence, query), query ? "small danger" : "small");
  const final = "It can't be undone, so download the marks first.";
  return h(
    "section",
    { class: "stack ruled" },
    h("h2", {}, "Afterwards"),
    h(
      "div",
      { class: "row" },
      Boolean(listed) &&
        h("a", { class: "button small", href: `/teach?class=${code}` }, "Use this class again"),
      exit(
        "Forget on this device",
        "The competition stays on the hub, but only its private link will open this console.",
      ),
      exit("Delete this competition", `Its names, results and replays are erased. ${final}`, "?class=false"),
      Boolean(listed) &&
        exit(
          "Delete the class",
          `Every competition of this class is erased, and its seat cards stop working. ${final}`,
          "?class=true",
        ),
    ),
  );
}
