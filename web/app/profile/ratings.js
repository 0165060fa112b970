// A player's ratings, each with its chart if it came with one.

import { h, svg } from "../lib/dom.js";
import { locale } from "../lib/language.js";
import { ratingText } from "../lib/text.js";
import { t } from "../lib/words.js";
import { leaderboardPath, modeName } from "./modes.js";

/**
 * @import { Game } from "../lib/protocol.js"
 * @import { Rating } from "../net/player.js"
 */

const NEWCOMER = 1500;
/** The hub keeps this many of a rating's values. */
const CHART_LENGTH = 200;
const days = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });

/**
 * @param {Rating[]} ratings
 * @param {Game[]} games
 * @param {boolean} [ranked] Whether the hub has leaderboards.
 */
export function ratingCards(ratings, games, ranked) {
  const card = (/** @type {Rating} */ rating) =>
    h(
      "li",
      { class: "panel" },
      h("h3", {}, modeName(games, rating)),
      h("b", {}, ratingText(rating.rating)),
      h(
        "small",
        {},
        t(rating.provisional ? "profile.ratings.provisional" : "profile.ratings.games", {
          count: rating.games,
        }),
      ),
      ranked && h("a", { href: leaderboardPath(rating) }, t("profile.ratings.leaderboard")),
      chart(rating),
    );
  return h("ul", { class: "profile-cards" }, ratings.toSorted((a, b) => b.games - a.games).map(card));
}

/**
 * Games are evenly spaced, so that one evening's don't vanish beside a month without any.
 * @param {Rating} rating
 */
function chart({ chart: points = [] }) {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return undefined;
  const values = [...(points.length < CHART_LENGTH ? [NEWCOMER] : []), ...points.map(([, value]) => value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const line = values
    .map(
      (value, i) => `${(100 * i) / (values.length - 1)},${(100 * (high - value)) / Math.max(1, high - low)}`,
    )
    .join(" ");
  const range = { low: ratingText(low), high: ratingText(high) };
  return h(
    "div",
    { class: "rating-chart", dir: "ltr", role: "img", "aria-label": t("profile.ratings.chart", range) },
    h("small", {}, range.high),
    h("small", {}, range.low),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${line} 100,100` }),
      svg("polyline", { points: line }),
    ),
    h("small", { translate: "no" }, days.formatRange(first[0], last[0])),
  );
}
