// Build a machine, try it and share it. The address always holds the machine, so it is the link.

import { fill, h } from "../../../lib/dom.js";
import { liveText } from "../../../lib/live.js";
import { commaList } from "../../../lib/text.js";
import { watch } from "../../../lib/watch.js";
import { t } from "../../../lib/words.js";
import { button } from "../../../ui/buttons.js";
import { copy, publicLink } from "../../../ui/invite.js";
import { inviteFriends, playAlone } from "../../../ui/launch.js";
import { addToLessonButton } from "../../../ui/to-lesson.js";
import { placeName } from "../descriptions.js";
import { Editor } from "../editor/editor.js";
import { plainMachine, unreachable } from "../editor/edits.js";
import { inspector } from "../editor/inspector.js";
import { SavedMachines } from "../editor/saved.js";
import { editorPath, readFragment } from "../link.js";

/**
 * @param {HTMLElement} main
 * @param {{signal: AbortSignal}} params
 */
export function show(main, { signal }) {
  const editor = new Editor(signal);
  const saved = new SavedMachines(signal, load);
  let edited = false;
  let brokenLink = false;

  /** @param {string} [fragment] */
  function load(fragment) {
    // The plain machine's address is in the bar after a reload, and is nobody's.
    const plain = editorPath(plainMachine()).endsWith(`#${fragment}`);
    edited = brokenLink = false;
    saved.begin(plain ? undefined : fragment);
    editor.load(readFragment(fragment ?? "") ?? plainMachine());
  }

  function problem() {
    if (brokenLink && !edited) return t("games.jukebox.editor.brokenLink");
    const names = unreachable(editor.machine).map(placeName);
    return names.length > 0 ? t("games.jukebox.editor.unreachable", { switches: commaList(names) }) : "";
  }

  const fragment = location.hash.slice(1);
  const linked = readFragment(fragment);
  load(linked ? fragment : saved.latest);
  brokenLink = fragment !== "" && !linked;

  const undo = button(t("games.jukebox.editor.undo"), () => editor.undo(), "small");
  watch(
    signal,
    () => [editor.machine, editor.canUndo],
    () => {
      history.replaceState(history.state, "", editorPath(editor.machine));
      // A machine that was only looked at isn't mine.
      edited ||= editor.canUndo;
      if (edited) saved.keep(location.hash.slice(1));
      undo.setAttribute("aria-disabled", String(!editor.canUndo));
    },
  );

  const heading = h(
    "header",
    {},
    h("div", {}, h("h1", {}, t("games.jukebox.pages.editor")), h("p", {}, t("games.jukebox.editor.help"))),
    h(
      "div",
      { class: "jukebox-row" },
      undo,
      button(t("games.jukebox.editor.restart"), () => load(), "small"),
    ),
  );
  const alert = h("p", { class: "jukebox-alert", role: "alert" }, liveText(signal, problem));
  const panel = h(
    "div",
    { class: "jukebox-panel" },
    alert,
    inspector(signal, editor),
    actions(editor),
    saved.element,
  );
  fill(main, h("div", { class: "jukebox-page jukebox-editor" }, heading, editor.viewport.element, panel));
}

/** @param {Editor} editor */
function actions(editor) {
  /** @type {(mode: string) => object} */
  const options = (mode) => ({ mode, machine: editor.machine });
  return h(
    "div",
    { class: "jukebox-actions" },
    button(t("games.jukebox.editor.try"), () => playAlone("jukebox", options("together")), "primary"),
    button(t("games.jukebox.editor.copyLink"), async () =>
      copy(await publicLink(editorPath(editor.machine))),
    ),
    ["together", "versus"].map((mode) =>
      button(
        t(`games.jukebox.editor.invite.${mode}`),
        () => inviteFriends("jukebox", options(mode)),
        "small",
      ),
    ),
    addToLessonButton("jukebox", () => options("together")),
  );
}
