// A teacher's classes and competitions, as links.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { create } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { askForText } from "../../ui/dialog.js";
import { navigate } from "../../ui/router.js";
import { focusOn } from "../../ui/screens.js";
import { COOKIE, ensureTeacher } from "../teacher.js";
import { dateText, dotted, VERBATIM } from "../text.js";

/** @import { ClassSummary, Listed } from "../teacher.js" */

const UNFOLDED = 8;

/** @param {ClassSummary} summary */
export const className = ({ name, pupils }) => name || t("teach.class.unnamed", { count: pupils });

/** @param {"classes" | "earlier"} list */
const heading = (list) => h("h2", { id: list }, t(`teach.${list}`));

/**
 * The lists lie below all the lessons, where a teacher who has come back wouldn't see them.
 * @param {"classes" | "earlier"} list
 */
export function shortcut(list) {
  function go() {
    const target = document.getElementById(list);
    target?.scrollIntoView();
    focusOn(target);
  }
  return button(t(`teach.${list}`), go, "small");
}

/** @param {ClassSummary[]} classes */
export function classLinks(classes) {
  const add = button(t("teach.class.add"), addClass, "small");
  if (classes.length === 0) return h("p", {}, add, " ", h("small", {}, t("teach.class.addHelp")));
  const links = classes.map((one) =>
    offer(
      `/class/${one.class}`,
      h("bdi", {}, className(one)),
      dotted(t("teach.pupils", { count: one.pupils }), one.helping ? t("teach.class.helping") : ""),
    ),
  );
  return [h("div", { class: "row spread" }, heading("classes"), add), h("ul", { class: "offers" }, links)];
}

async function addClass() {
  const name = await askForText({ title: t("teach.class.add"), label: t("teach.class.name") });
  if (!name) return;
  await ensureTeacher();
  navigate(`/class/${(await create("/classes", { name }, COOKIE)).class}`);
}

/**
 * @param {Listed[]} lessons Newest first.
 * @param {ClassSummary[]} classes
 */
export function lessonLinks(lessons, classes) {
  const names = new Map(classes.map((one) => [one.class, className(one)]));
  const links = lessons.map(({ code, title, time, class: id = "" }) =>
    offer(
      `/console/${code}`,
      [h("bdi", {}, title || t("classroom.untitled")), " · ", h("span", VERBATIM, code)],
      dotted(dateText(time, { dateStyle: "medium", timeStyle: "short" }), names.get(id)),
    ),
  );
  const older = links.splice(UNFOLDED);
  return [
    links.length > 0 && [heading("earlier"), h("ul", { class: "offers" }, links)],
    older.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("teach.older", { count: older.length })),
        h("ul", { class: "offers" }, older),
      ),
  ];
}

/**
 * @param {string} href
 * @param {import("../../lib/dom.js").Child} name
 * @param {string} facts
 */
const offer = (href, name, facts) =>
  h("li", {}, h("a", { class: "button offer", href }, h("b", {}, name), h("small", {}, facts)));
