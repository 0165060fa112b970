// The menu of languages.

import { h, setAttributes } from "../lib/dom.js";
import { chooseLanguage, language, languages } from "../lib/language.js";
import { t } from "../lib/words.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";

export function openLanguages() {
  const choices = Object.entries(languages).map(([tag, [name]]) =>
    setAttributes(
      button(name, () => chooseLanguage(tag), tag === language ? "primary" : ""),
      { lang: tag, translate: "no", "aria-current": String(tag === language) },
    ),
  );
  openDialog(
    t("ui.language.title"),
    h("div", { class: "languages" }, choices),
    h("small", {}, t("ui.language.note")),
  );
}
