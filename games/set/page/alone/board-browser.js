// Steps through a game's boards, from the slowest, and shows the sets that each held.

import { fill, h } from "../../../lib/dom.js";
import { sentences } from "../../../lib/text.js";
import { t } from "../../../lib/words.js";
import { iconButton } from "../../../ui/buttons.js";
import { face } from "../card.js";
import { namesOf } from "../describe.js";
import { cardRow } from "../log.js";
import { inSeconds } from "./times.js";

/**
 * @import { Mode } from "../modes.js"
 * @import { PlayedBoard } from "./boards.js"
 */

/**
 * @param {PlayedBoard[]} boards
 * @param {Mode} mode
 */
export function boardBrowser(boards, mode) {
  const slowest = boards.reduce((a, b) => (b.millis > a.millis ? b : a));
  const bars = boards.map(({ millis, taken }) =>
    h("i", { class: taken < 0 && "none", style: { height: `${(100 * millis) / slowest.millis}%` } }),
  );
  const slider = h("input", {
    type: "range",
    max: boards.length - 1,
    "aria-label": t("games.set.review.board"),
  });
  const heading = h("h3", { "aria-live": "polite" });
  const shown = h("div", { class: "stack" });

  /** @param {number} place */
  function show(place) {
    const board = boards[place];
    if (!board) return;
    slider.valueAsNumber = place;
    for (const [at, bar] of bars.entries()) bar.classList.toggle("shown", at === place);
    const facts = { place: place + 1, boards: boards.length, time: inSeconds(board.millis) };
    heading.textContent = t("games.set.review.boardTime", facts);
    slider.setAttribute("aria-valuetext", heading.textContent);
    fill(shown, picture(board, mode));
  }
  slider.oninput = () => show(slider.valueAsNumber);
  show(boards.indexOf(slowest));
  return h(
    "div",
    { class: "stack set-browser", "data-rapid": true },
    h(
      "div",
      { class: "set-times", dir: "ltr", style: { "--boards": boards.length } },
      bars,
      slider,
      h("span"),
    ),
    h(
      "div",
      { class: "set-steps", dir: "ltr" },
      iconButton("back", t("games.set.review.earlier"), () => show(slider.valueAsNumber - 1)),
      heading,
      iconButton("forward", t("games.set.review.later"), () => show(slider.valueAsNumber + 1)),
    ),
    shown,
  );
}

/**
 * The cards, and a button for each set that marks it among them.
 * @param {PlayedBoard} board
 * @param {Mode} mode
 */
function picture({ chain, cards, sets, taken, mistakes }, { depth }) {
  const faces = cards.map((card) => (card ? face(card) : h("span")));
  for (const linked of faces.slice(0, chain.length)) linked.classList.add("linked");
  const buttons = sets.map((set, at) =>
    h(
      "button",
      { type: "button", onclick: () => mark(at) },
      cardRow(set),
      h("small", {}, t(at === taken ? "games.set.review.yours" : "games.set.review.left")),
    ),
  );
  /** @param {number} chosen */
  function mark(chosen) {
    for (const [at, button] of buttons.entries()) button.setAttribute("aria-pressed", String(at === chosen));
    for (const [at, card] of cards.entries())
      faces[at].classList.toggle("marked", Boolean(sets[chosen]?.includes(card)));
  }
  mark(Math.max(0, taken));
  const held = sets.length
    ? t("games.set.review.held", { count: sets.length })
    : t("games.set.review.heldNone");
  return [
    h(
      "div",
      {
        class: "set-past",
        dir: "ltr",
        role: "img",
        "aria-label": namesOf(cards.filter(Boolean)),
        style: { "--depth": depth },
      },
      faces,
    ),
    h("p", {}, sentences(held, mistakes > 0 && t("games.set.review.slips", { count: mistakes }))),
    h(
      "div",
      { class: "set-held" },
      buttons[taken],
      buttons.filter((_, at) => at !== taken),
    ),
  ];
}
