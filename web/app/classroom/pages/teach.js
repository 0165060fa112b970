// Where a teacher starts: /teach, or /teach?class=<id> to use a class again.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { allGames } from "../../net/hub.js";
import { setTools } from "../../ui/bar.js";
import { button } from "../../ui/buttons.js";
import { field } from "../../ui/fields.js";
import { navigate } from "../../ui/router.js";
import { present } from "../../ui/screens.js";
import { homeworkOffer } from "../homework/set-dialog.js";
import { adoptHosted, hostCompetition, hosted } from "../hosting.js";
import { lessonOffers } from "../lesson/offers.js";
import { readyMade } from "../lesson/ready.js";
import { savedLessons } from "../lesson/saved.js";
import { blankLesson, FORMATS } from "../lessons.js";
import { classLinks, className, lessonLinks, shortcut } from "../parts/own.js";
import { loadStyles } from "../styles.js";
import { classesOf, lessonsOf, welcomeTeacher } from "../teacher.js";
import { describeFormat } from "../text.js";

/**
 * @import { ClassSummary } from "../teacher.js"
 * @import { Lesson } from "../lessons.js"
 */

/** @param {HTMLElement} main */
export async function show(main) {
  const [games, session] = await Promise.all([allGames(), welcomeTeacher(), loadStyles("teach")]);
  if (session.ended && session.helps.length === 0) return navigate("/sign-in", { replace: true });
  // What isn't adopted now is still listed, and is tried again next time.
  if (session.teacher) await adoptHosted().catch(() => {});
  const [own, classes, saved] = await Promise.all([
    lessonsOf(session),
    classesOf(session),
    savedLessons(session),
  ]);
  const others = hosted().filter(
    ({ code, rehearses }) => !rehearses && !own.some((one) => one.code === code),
  );
  const earlier = [...own, ...others].sort((a, b) => b.time - a.time);
  const wanted = new URLSearchParams(location.search).get("class");
  const menu = classMenu(classes, wanted);

  /**
   * @param {Lesson} lesson
   * @param {string} title
   * @param {string} [query]
   */
  async function open(lesson, title, query = "") {
    const { code } = await hostCompetition({ title, ...lesson, class: menu.value || undefined });
    navigate(`/console/${code}${query}`);
  }

  const formats = FORMATS.map((format) => {
    const { title, summary } = describeFormat(format);
    const label = [h("b", {}, title), h("small", {}, summary)];
    return button(label, () => open(blankLesson(format), title, "?tab=Plan"), "offer");
  });
  const alone = [...saved, ...readyMade(games)]
    .filter(({ lesson }) => lesson.format === "same-deal")
    .map(({ lesson }) => ({ title: lesson.title ?? "", settings: lesson }));
  formats.push(homeworkOffer(alone, () => menu.value));
  const signedIn = session.teacher || session.helps.length > 0;
  setTools(
    h("a", { href: signedIn ? "/key" : "/sign-in" }, t(signedIn ? "teach.key.link" : "teach.signIn.link")),
  );
  present(
    main,
    { title: t("teach.title"), layout: "page teach" },
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h1", {}, t("teach.heading")), h("p", { class: "soft" }, t("teach.intro"))),
      classes.length + earlier.length > 0 &&
        h(
          "div",
          { class: "row" },
          classes.length > 0 && shortcut("classes"),
          earlier.length > 0 && shortcut("earlier"),
        ),
    ),
    wanted && !menu.value && h("p", { class: "problem" }, t("teach.class.notYours")),
    classes.length > 0 && field(t("teach.class.label"), menu, t("teach.class.help")),
    lessonOffers(games, saved, open),
    h("h2", {}, t("teach.planYourOwn")),
    h("div", { class: "offers" }, formats),
    h(
      "p",
      {},
      h("a", { href: "/events/new" }, t("teach.event.link")),
      " ",
      h("small", {}, t("teach.event.help")),
    ),
    classLinks(classes),
    lessonLinks(earlier, classes),
    keyAdvice(Boolean(session.teacher) && own.length + classes.length + saved.length > 0),
    h("p", {}, h("a", { href: "/check" }, t("teach.check"))),
  );
}

/**
 * @param {ClassSummary[]} classes
 * @param {string | null} wanted
 */
function classMenu(classes, wanted) {
  const options = classes.map((one) =>
    h("option", { value: one.class, selected: one.class === wanted }, className(one)),
  );
  return h("select", {}, h("option", { value: "" }, t("teach.class.new")), options);
}

/** @param {boolean} worthKeeping Whether this browser's key opens anything yet. */
function keyAdvice(worthKeeping) {
  const [href, words] = worthKeeping ? ["/key", "key"] : ["/sign-in", "signIn"];
  return h(
    "p",
    {},
    h("a", { href }, t(`teach.${words}.action`)),
    " ",
    h("small", {}, t(`teach.${words}.help`)),
  );
}
