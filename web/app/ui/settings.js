import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/prefs.js";
import { setSound, sound, soundOn } from "../lib/sound.js";
import { setTheme, theme } from "../lib/theme.js";
import { iconButton } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { field, segments } from "./fields.js";

const THEMES = [
  { value: "auto", label: "Like my device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

/** @returns {HTMLButtonElement} */
export function settingsButton() {
  return iconButton("settings", "Settings", () => {
    openDialog(
      "Settings",
      segments("Theme", THEMES, theme(), setTheme),
      toggle("Sounds", soundOn(), (on) => {
        setSound(on);
        sound("good");
      }),
      toggle("Show me the rules of a game that I haven't played", recall("introduce", true), (on) =>
        remember("introduce", on),
      ),
    );
  });
}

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
