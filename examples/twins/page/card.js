import { h } from "../../lib/dom.js";

/** The rules know these by their places, so the order never changes. */
const PICTURES = [..."☀☁☂☃★☎☘☠☢☮☯☺☾♔♜♞♠♣♥♦♫♻⚓⚔⚑⚖⚙⚛⚡✂✈✉✎✔✿❄☕⚠☞➜"];
const COLOURS = ["#d62839", "#1c5fd4", "#0b7a4b", "#8a3ffc", "#b85c00", "#c2187a", "#1f2340"];

/**
 * A round card. Its buttons are made once, so that the focus stays put from pair to pair.
 * @param {number} size How many pictures it has.
 * @param {(picture: number) => void} onTap
 */
export function createCard(size, onTap) {
  const buttons = Array.from({ length: size }, () =>
    h("button", { type: "button", onclick: (event) => onTap(Number(event.currentTarget.value)) }),
  );
  const element = h("div", { class: "twins-card" }, buttons);
  return {
    element,
    /**
     * @param {number[]} pictures
     * @param {number | undefined} twin The one to light up.
     */
    show(pictures, twin) {
      element.classList.toggle("solved", twin !== undefined && pictures.includes(twin));
      // The scatter comes from the pictures, so that every player faces the same one.
      const scatter = pictures.reduce((sum, picture) => (sum * 31 + picture) % 9973, 0);
      // From six pictures up, the last lies in the middle.
      const ring = size < 6 ? size : size - 1;
      for (const [at, button] of buttons.entries()) {
        const picture = pictures[at];
        button.value = String(picture);
        button.textContent = PICTURES[picture];
        button.style.color = COLOURS[picture % COLOURS.length];
        button.classList.toggle("twin", picture === twin);
        button.style.setProperty("--angle", `${scatter + (360 * at) / ring}deg`);
        button.style.setProperty("--reach", at < ring ? "33cqi" : "0cqi");
        button.style.setProperty("--turn", `${(scatter * (picture + 1)) % 360}deg`);
        button.style.setProperty("--size", `${14 + ((scatter + picture * 3) % 11)}cqi`);
      }
    },
  };
}
