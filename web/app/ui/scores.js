// Who is at a table, and how they are doing.

import { seatColour } from "../lib/colours.js";
import { fill, h } from "../lib/dom.js";
import { reducedMotion } from "../lib/prefs.js";
import { number, ratingText } from "../lib/text.js";
import { list, watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { icon } from "./icons.js";

/** @import { Member, Table } from "../lib/protocol.js" */

/** A flag, or a character with its accents, its skin tone and whatever is joined to it. */
const FIRST_LETTER =
  /^(\p{Regional_Indicator}{2}|.(\p{Grapheme_Extend}|\p{Mark}|\p{Emoji_Modifier}|\u200d.)*)/u;

/**
 * @param {string} name
 * @param {number} seat
 * @param {boolean} [bot]
 * @returns {HTMLElement} A disc in the seat's colour, with the name's first letter.
 */
export function avatar(name, seat, bot) {
  const initial = FIRST_LETTER.exec(name)?.[0].toUpperCase();
  const style = { background: seatColour(seat) };
  return h("span", { class: "avatar", style, "aria-hidden": "true" }, bot ? icon("bot") : initial);
}

/**
 * @param {AbortSignal} signal
 * @param {() => {table?: Table, seat: number, members?: Member[]}} select `seat` is mine, or -1.
 * @returns {HTMLElement}
 */
export function scoreboard(signal, select) {
  const element = h("ol", { class: "scores", "aria-label": t("ui.scores.label") });

  // Only a list that scrolls needs to be a stop for the keyboard.
  function offerScrolling() {
    const scrolls = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
    if (scrolls) element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  }
  const sizes = new ResizeObserver(offerScrolling);
  sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());

  const players = () => standings(select());
  list(signal, element, players, row);
  watch(signal, players, (all) => {
    element.classList.toggle("crowded", all.length > 2);
    element.classList.toggle(
      "final",
      all.some(({ rank }) => rank > 0),
    );
    offerScrolling();
  });
  return element;
}

/**
 * In seat order, and by rank once the game is over.
 * @param {{table?: Table, seat: number, members?: Member[]}} shown
 */
function standings({ table, seat: mine, members = [] }) {
  if (!table) return [];
  const { winners = [], ranks = [] } = table.result ?? {};
  const players = table.players.map((player, seat) => {
    const { away } = members.find(({ id }) => id === player) ?? {};
    const bot = table.bots?.includes(seat);
    const won = winners.length < table.players.length && winners.includes(seat);
    const [name, score, rank] = [table.names[seat] ?? "", table.scores[seat] ?? 0, ranks[seat] ?? 0];
    return { id: seat, rating: table.ratings?.[seat], name, score, rank, me: seat === mine, bot, away, won };
  });
  return players.sort((a, b) => a.rank - b.rank);
}

/**
 * @param {() => ReturnType<typeof standings>[number]} player
 * @param {AbortSignal} signal
 */
function row(player, signal) {
  const seat = player().id;
  const element = h("li", { style: { "--seat": seatColour(seat) } });
  let before = player().score;
  watch(signal, player, ({ name, score, me, bot, away, won, rating }) => {
    const points = h("b", { class: "score" }, number(score));
    if (score > before && !reducedMotion())
      points.animate({ scale: [1.8, 1] }, { duration: 350, easing: "ease-out" });
    before = score;
    element.classList.toggle("me", me);
    element.toggleAttribute("data-away", Boolean(away));
    const note = (me || away) && ` ${t(me ? "ui.scores.you" : "ui.scores.away")}`;
    fill(
      element,
      avatar(name, seat, Boolean(bot)),
      h(
        "span",
        { class: note || rating ? "name noted" : "name" },
        h("bdi", {}, name),
        (note || rating) &&
          h("small", {}, note, rating && h("span", { class: "rating" }, " ", ratingLabel(rating))),
      ),
      won && icon("crown", t("ui.scores.winner")),
      points,
    );
  });
  return element;
}

/** @param {import("../lib/protocol.js").SeatRating} seat */
function ratingLabel({ rating, provisional }) {
  return provisional ? t("ui.scores.provisional", { rating: ratingText(rating) }) : ratingText(rating);
}
