// Levels of one's own, for any page. Load it with loadStyled("buggles", "maker.js").

import { fill, h } from "../../lib/dom.js";
import { recall, remember } from "../../lib/prefs.js";
import { within } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button, form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { copy, publicLink } from "../../ui/invite.js";
import { pageSignal } from "../../ui/router.js";
import { levelFromLink, levelPath } from "./maker/link.js";
import { createMaker } from "./maker/panel.js";
import { gridPicture } from "./thumbnail.js";

export { levelFromLink, levelPath };

/** @import { OwnLevel } from "./types.js" */

/** A new level is remembered until it is used, since a dialog is easily closed by mistake. */
const UNFINISHED = "bugglesLevel";

/**
 * Opens the maker in a dialog.
 * @param {OwnLevel} [level] One to change.
 * @returns {Promise<OwnLevel | undefined>} The option `own`, or nothing if the dialog was dismissed.
 */
export async function editLevel(level) {
  /** @type {OwnLevel | undefined} */
  let made;
  const life = within(pageSignal());
  const keep = (/** @type {OwnLevel | null} */ draft) => level || remember(UNFINISHED, draft);
  const start = level ?? recall(UNFINISHED, null) ?? undefined;
  let maker = createMaker(life.signal, start, keep);
  /** @type {HTMLInputElement} */
  const link = h("input", { inputmode: "url", dir: "ltr", autocomplete: "off", oninput: paste });

  /** @returns {void} */
  function paste() {
    const linked = levelFromLink(link.value);
    link.setCustomValidity(linked || !link.value ? "" : t("games.buggles.maker.badLink"));
    if (!linked) return void link.reportValidity();
    const old = maker.element;
    maker = createMaker(life.signal, linked, keep);
    old.replaceWith(maker.element);
    link.value = "";
  }

  const use = async () => {
    made = await maker.read();
    life.abort();
    keep(null);
    dialog.close();
  };
  const share = async () => copy(await publicLink(levelPath(await maker.read())));
  const foot = [
    field(t("games.buggles.maker.fromLink"), link),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary" }, t("games.buggles.maker.use")),
      button(t("games.buggles.maker.copyLink"), share),
    ),
    h("small", {}, t("games.buggles.maker.linkHelp")),
  ];
  const dialog = openDialog(t("games.buggles.maker.title"), form("stack", use, maker.element, foot));
  dialog.element.classList.add("buggles-maker-dialog");
  await dialog.closed;
  life.abort();
  return made;
}

/**
 * The control for the option `own` in a form of options.
 * @param {OwnLevel | undefined} level
 * @param {(level: OwnLevel | undefined) => void} onChange
 */
export function optionControl(level, onChange) {
  const summary = h("span", { class: "buggles-own" });
  const edit = button("", async () => change((await editLevel(level)) ?? level), "small");
  const remove = button(t("games.buggles.maker.remove"), () => change(undefined), "small");

  /** @param {OwnLevel | undefined} next */
  function change(next) {
    if (next === level) return;
    level = next;
    draw();
    edit.focus();
    onChange(level);
  }

  function draw() {
    fill(summary, level && [gridPicture(level.grids[0]), h("bdi", {}, level.title)]);
    edit.textContent = t(level ? "games.buggles.maker.edit" : "games.buggles.maker.make");
    summary.hidden = remove.hidden = !level;
  }

  draw();
  return h("div", { class: "row" }, summary, edit, remove);
}
