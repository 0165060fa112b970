// A lesson of one's own: /lesson for a new one, with a colleague's in its fragment, or /lesson/<id> for a saved one.

import { h } from "../../lib/dom.js";
import { fromFragment } from "../../lib/fragment.js";
import { unmarked } from "../../lib/language.js";
import { liveText, showWhen } from "../../lib/live.js";
import { explain, Refusal } from "../../lib/refusal.js";
import { t } from "../../lib/words.js";
import { allGames, modeOf } from "../../net/hub.js";
import { randomId } from "../../net/retry.js";
import { notify } from "../../ui/announce.js";
import { setTools } from "../../ui/bar.js";
import { button, form } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { copy, publicLink } from "../../ui/invite.js";
import { navigate } from "../../ui/router.js";
import { present } from "../../ui/screens.js";
import { Draft, lastDraft } from "../lesson/draft.js";
import { nameField, settingFields } from "../lesson/fields.js";
import { lessonFacts } from "../lesson/ready.js";
import { roundList } from "../lesson/rounds.js";
import {
  checkLesson,
  deleteLesson,
  downloadLesson,
  lessonInLink,
  lessonPath,
  savedLessons,
  saveLesson,
} from "../lesson/saved.js";
import { starts } from "../lesson/starts.js";
import { loadStyles } from "../styles.js";
import { whoIsHere } from "../teacher.js";

/**
 * @import { Game } from "../../lib/protocol.js"
 * @import { Editing } from "../lesson/rounds.js"
 * @import { Saved } from "../lesson/saved.js"
 * @import { Pick } from "../lessons.js"
 */

/** @returns {Saved} */
const blank = () => ({ id: randomId(), lesson: { format: "same-deal", roundSeconds: 300, plan: [] } });

/**
 * @param {HTMLElement} main
 * @param {{id?: string, signal: AbortSignal}} params
 */
export async function show(main, { id, signal }) {
  const [games, saved] = await Promise.all([
    allGames(),
    whoIsHere().then(savedLessons),
    loadStyles("parts", "plan"),
  ]);
  const adding = new URLSearchParams(location.search).has("add");
  let trouble = "";
  const start = adding
    ? (lastDraft() ?? blank())
    : await opened(id, saved).catch((error) => {
        if (id) throw error;
        trouble = explain(error);
        return blank();
      });
  const plan = start.lesson.plan.filter((pick) => games.some((game) => game.id === pick.game));
  if (plan.length < start.lesson.plan.length) trouble = t("lesson.gameGone");
  const draft = new Draft({ id: start.id, lesson: { ...start.lesson, plan } });
  /** @type {Editing} */
  const editing = {
    draft,
    games,
    game: (id) => /** @type {Game} */ (games.find((game) => game.id === id)),
    room: () => draft.lesson,
  };
  if (adding)
    await addRound(editing, fromFragment(location.hash.slice(1))).catch(
      (error) => (trouble = explain(error)),
    );
  if (signal.aborted) return;
  const isSaved = saved.some(({ id }) => id === draft.id);
  // A game's editor adds its rounds to the lesson that was opened last, unless another has unsaved changes.
  if (isSaved && !hasUnsaved(saved)) draft.change({});
  const troubled = draft.lesson;

  async function save() {
    await saveLesson(draft);
    draft.end();
    navigate("/teach");
    notify(t("lesson.saved", { title: draft.lesson.title ?? "" }));
  }
  const planned = () => draft.lesson.plan.length > 0;
  const title = t(isSaved ? "lesson.edit" : "lesson.title");
  setTools(h("a", { href: "/teach" }, t("lesson.back")));
  present(
    main,
    { title, layout: "page medium" },
    h("h1", {}, title),
    showWhen(
      signal,
      () => trouble && draft.lesson === troubled,
      h("p", { class: "problem", role: "alert" }, trouble),
    ),
    form(
      "panel stack",
      save,
      nameField(signal, editing),
      ...roundList(signal, editing),
      settingFields(signal, editing),
      showWhen(
        signal,
        planned,
        h(
          "div",
          { class: "row" },
          h("button", { class: "button primary" }, t("lesson.save")),
          h(
            "small",
            {},
            liveText(signal, () => lessonFacts(draft.lesson)),
          ),
        ),
      ),
    ),
    showWhen(signal, () => !planned() && !isSaved, starts(editing)),
    showWhen(signal, planned, passingOn(draft)),
    isSaved && h("div", { class: "row" }, savedActions(draft)),
  );
}

/**
 * @param {string | undefined} id
 * @param {Saved[]} saved
 * @returns {Promise<Saved>}
 */
async function opened(id, saved) {
  if (history.state?.draft) return history.state.draft;
  if (!id) return location.hash ? { id: randomId(), lesson: await lessonInLink(location.href) } : blank();
  const found = saved.find((each) => each.id === id);
  if (!found) throw new Refusal("not_found", t("lesson.missing"), 404);
  return found;
}

/** @param {Saved[]} saved */
function hasUnsaved(saved) {
  const last = lastDraft();
  return last && !saved.some((each) => JSON.stringify(each) === JSON.stringify(last));
}

/**
 * @param {Editing} editing
 * @param {Pick | undefined} pick From a game's own page, which doesn't know which of its modes the format plays.
 */
async function addRound({ draft, game }, pick) {
  const played = pick && game(pick.game);
  if (!pick || !played) throw new Refusal("bad_plan", t("lesson.badLink"));
  const fitting = [modeOf(played, pick.options), ...played.modes].find(({ formats }) =>
    formats?.includes(draft.lesson.format),
  );
  const plan = [...draft.lesson.plan, { ...pick, options: { ...pick.options, mode: fitting?.id } }];
  await checkLesson({ ...draft.lesson, title: t("lesson.title"), plan });
  draft.change({ plan });
}

/** @param {Draft} draft */
function passingOn(draft) {
  const share = async () => copy(await publicLink(lessonPath(await checkLesson(draft.lesson))));
  const download = async () => downloadLesson(await checkLesson(draft.lesson));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("lesson.share.title")),
    h("p", { class: "soft" }, t("lesson.share.help")),
    h(
      "div",
      { class: "row" },
      button([icon("copy"), t("ui.copyLink")], share, "small"),
      button(t("lesson.share.file"), download, "small"),
    ),
  );
}

/** @param {Draft} draft */
function savedActions(draft) {
  async function remove() {
    const question = t("lesson.delete.question", { title: draft.lesson.title ?? "" });
    if (!(await confirmAction(question, t("lesson.delete.consequence"), t("lesson.delete.button")))) return;
    await deleteLesson(draft.id);
    draft.end();
    navigate("/teach", { replace: true });
  }
  const duplicate = () =>
    navigate(
      lessonPath({
        ...draft.lesson,
        title: unmarked(t("lesson.copyOf", { title: draft.lesson.title ?? "" })).slice(0, 100),
      }),
    );
  return [
    button(t("lesson.duplicate"), duplicate, "small"),
    button(t("lesson.delete.button"), remove, "small danger"),
  ];
}
