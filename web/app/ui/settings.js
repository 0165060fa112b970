import { h } from "../lib/dom.js";
import { language, languages } from "../lib/language.js";
import { recall, remember } from "../lib/prefs.js";
import { setSound, sound, soundOn } from "../lib/sound.js";
import { setTheme, theme } from "../lib/theme.js";
import { t } from "../lib/words.js";
import { button, iconButton } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { field, segments } from "./fields.js";
import { icon } from "./icons.js";

/** @returns {HTMLButtonElement} */
export function settingsButton() {
  return iconButton("settings", t("ui.settings.title"), () => {
    const themes = ["auto", "light", "dark"].map((value) => ({
      value,
      label: t(`ui.settings.themes.${value}`),
    }));
    openDialog(
      t("ui.settings.title"),
      languageButton(),
      segments(t("ui.settings.theme"), themes, theme(), setTheme),
      toggle(t("ui.settings.sounds"), soundOn(), (on) => {
        setSound(on);
        sound("good");
      }),
      toggle(t("ui.settings.introduce"), recall("introduce", true), (on) => remember("introduce", on)),
    );
  });
}

/** Its globe is for someone who can't read the page. */
function languageButton() {
  const name = h("span", { translate: "no" }, languages[language]?.[0]);
  return button([icon("globe"), t("ui.language.title"), " · ", name], chooseFromLanguages);
}

/** For a page that hides the bar, and so the settings. */
export const globeButton = () => iconButton("globe", t("ui.language.title"), chooseFromLanguages);

const chooseFromLanguages = async () => (await import("./languages.js")).openLanguages();

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} onChange
 */
function toggle(label, checked, onChange) {
  return field(
    label,
    h("input", { type: "checkbox", checked, onchange: (event) => onChange(event.target.checked) }),
  );
}
