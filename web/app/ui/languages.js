// The menu of languages.

import { h } from "../lib/dom.js";
import { chooseLanguage, language, languages } from "../lib/language.js";
import { t } from "../lib/words.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";

export function openLanguages() {
  const choices = Object.entries(languages).map(([tag, [name]]) =>
    Object.assign(
      button(name, () => chooseLanguage(tag), tag === language ? "primary" : ""),
      { lang: tag, translate: false, ariaCurrent: String(tag === language) },
    ),
  );
  openDialog(
    t("ui.language.title"),
    h("div", { class: "languages" }, choices),
    h("small", {}, t("ui.language.note")),
  );
}
