// What the two colours look like on this device, and so what they are called. To the hub they stay red and blue.

import { h } from "../../lib/dom.js";
import { Look } from "../../lib/look.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { paletteChoices } from "../../ui/palettes.js";
import { ballIcon } from "./ball.js";
import { colours } from "./data.js";

/**
 * @import {Palette} from "../../lib/look.js"
 * @import {Colour} from "./data.js"
 */

/** @typedef {Palette & {names: string[]}} NamedPalette `names` find its words. */

/**
 * @param {string} id
 * @param {string[]} inks The first is pale and the second dark.
 * @param {string[]} names
 * @returns {NamedPalette}
 */
const palette = (id, inks, names) => ({
  inks,
  names,
  get label() {
    return t(`games.jukebox.palettes.${id}`);
  },
  get words() {
    return names.map((name) => t(`games.jukebox.colours.${name}`));
  },
});

const palettes = {
  classic: palette("classic", ["#ff7a6b", "#2458d6"], ["red", "blue"]),
  bold: palette("bold", ["#ffd21f", "#5b21a8"], ["yellow", "purple"]),
  garden: palette("garden", ["#ffa6d2", "#0a6640"], ["pink", "green"]),
  ink: palette("ink", ["#ffffff", "#3a3a44"], ["heart", "star"]),
};

const look = new Look("jukebox", palettes, { palette: "classic" });

/** @type {(colour: Colour) => string} */
const nameOf = (colour) => look.palette.names[colours.indexOf(colour)];

/** @type {(colour: Colour) => string} As it is written in a sentence. */
export const colourName = (colour) => t(`games.jukebox.colours.${nameOf(colour)}`);

/** @type {(colour: Colour) => string} As it is written by itself. */
export const colourLabel = (colour) => t(`games.jukebox.colours.${nameOf(colour)}.label`);

/**
 * @param {Colour} colour
 * @returns {string} Its initial, or its English one where the two colours' aren't different Latin letters.
 */
export function keyFor(colour) {
  const initials = colours.map((one) => colourLabel(one).normalize("NFD")[0]).join("");
  return (
    /^([a-z])(?!\1)[a-z]$/i.test(initials) ? initials[colours.indexOf(colour)] : nameOf(colour)[0]
  ).toUpperCase();
}

export function paletteButton() {
  const title = t("games.jukebox.palettes.title");
  const onclick = () => openDialog(title, paletteChoices(look, sample));
  return h(
    "button",
    { type: "button", class: "jukebox-look", "aria-label": title, title, onclick },
    colours.map(ballIcon),
  );
}

/** @param {Palette} palette */
function sample(palette) {
  return paint(h("span", { class: "jukebox-sample" }, colours.map(ballIcon)), palette);
}

/** @type {(element: HTMLElement, palette: Palette) => HTMLElement} */
function paint(element, { inks }) {
  for (const [i, colour] of colours.entries()) element.style.setProperty(`--jukebox-${colour}`, inks[i]);
  return element;
}

// Machines are drawn in dialogs and tiles too, so the whole page carries the inks.
function paintPage() {
  paint(document.documentElement, look.palette).dataset.jukeboxPalette = look.chosen.palette;
}

paintPage();

/** @param {AbortSignal} signal */
export const followPalette = (signal) => watch(signal, () => look.chosen, paintPage);
