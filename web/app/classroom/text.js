// A competition, put into words.

import { h } from "../lib/dom.js";
import { isolated, locale } from "../lib/language.js";
import { ordinal } from "../lib/text.js";
import { knownText, t } from "../lib/words.js";
import { withDefaults } from "../net/hub.js";

/** @import { Game, Options, Room } from "../lib/protocol.js" */

const hundredths = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });

export const alphabetically = new Intl.Collator(locale).compare;

/** @param {string} format */
export const describeFormat = (format) => ({
  title: t(`classroom.formats.${format}.title`),
  summary: t(`classroom.formats.${format}.summary`),
});

/** @param {number} field How many play in a stage of a knockout. */
export const stageName = (field) => t(`knockout.stage.${field > 8 ? "other" : field}`, { field });

/** @param {Pick<Room, "phase" | "round" | "rounds" | "knockout" | "format" | "title">} room */
export function stageOf({ phase, round = 0, rounds, knockout, format, title }) {
  if (format === "homework" && phase !== "over") return title || describeFormat(format).title;
  if (phase === "lobby") return t("classroom.stage.lobby");
  if (phase === "over") return t("classroom.stage.over");
  if (knockout && phase === "between") return t("knockout.stage.next", { stage: stageName(knockout.field) });
  if (knockout) return stageName(knockout.field);
  return t(phase === "between" ? "classroom.stage.between" : "classroom.stage.playing", { round, rounds });
}

/**
 * @param {Room} room
 * @returns {string} "29 of 31 here", or without a class list "29 here".
 */
export function headCount({ listed, listedJoined = 0, memberCount = 0, present: count = 0 }) {
  if (!listed) return t("classroom.here", { count });
  return t("classroom.hereOf", { count, total: listed + memberCount - listedJoined });
}

/**
 * @param {Room} room
 * @returns {string} How many have finished the round.
 */
export function progressOf({ format, knockout, tablesOver: count = 0, tableCount: total = 0 }) {
  if (format === "arena" || knockout) return t("classroom.progress.games", { count });
  return t(
    ["same-deal", "homework"].includes(format) ? "classroom.progress.players" : "classroom.progress.tables",
    {
      count,
      total,
    },
  );
}

/**
 * @param {Room} room
 * @returns {string} How long the rounds that haven't started can take.
 */
export function lengthOf({ round = 0, rounds = 0, knockoutRounds = 0, bestOf = 1, roundSeconds = 0 }) {
  const count = rounds - round;
  const games = count + Math.min(count, knockoutRounds) * (bestOf - 1);
  const time = t("knockout.minutes", { count: Math.ceil((games * roundSeconds) / 60) });
  return t(knockoutRounds ? "knockout.lengthDraws" : "knockout.length", { count, time });
}

/**
 * @param {Room} room
 * @returns {string} What the leaders don't show: who else shares a place, or why equal points don't.
 */
export function tiesOf({ format, knockout, leaders = [] }) {
  const { rank = 0, more } = leaders.at(-1) ?? {};
  if (more) return t("classroom.sharedPlace", { count: more, place: ordinal(rank) });
  if (knockout?.stages?.[0]?.started) return t("knockout.placesFollow");
  /** @param {(points?: number) => unknown} shown */
  const parted = (shown) =>
    leaders.some((a) => leaders.some((b) => shown(a.points) === shown(b.points) && a.rank !== b.rank));
  if (parted(Number)) return knownText(`classroom.formats.${format}.ties`) ?? "";
  return parted(rounded) ? t("classroom.rounded") : "";
}

/**
 * @param {Pick<Room, "fullMarks" | "mustSolve">} room
 * @returns {string} What earns full marks in the round in play, or else the next. It is "" where nothing does.
 */
export function aimOf({ fullMarks, mustSolve }) {
  if (!fullMarks) return "";
  return mustSolve ? t("classroom.aim.solve") : t("classroom.aim.score", { score: pointsText(fullMarks) });
}

/**
 * @param {Game} game
 * @param {Options} [options]
 * @returns {string} "SET", or in any mode but the usual one "SET · Puzzle".
 */
export function gameName(game, options) {
  const { mode } = withDefaults(game, options);
  const option = game.options.find(({ name }) => name === "mode");
  return dotted(
    game.title,
    mode !== option?.default && option?.choices?.find(({ value }) => value === mode)?.label,
  );
}

/** @param {...unknown} facts Those that are empty are left out. */
export const dotted = (...facts) => facts.filter(Boolean).map(String).map(isolated).join(" · ");

/** @param {number} [points] Exactly, as the host's marks need them. */
export const pointsText = (points = 0) => hundredths.format(points);

/** Whole points, but for a draw's half, and for the tenths of a small mean. */
const rounded = (points = 0) =>
  points < 10 || points % 1 === 0.5 ? Math.round(10 * points) / 10 : Math.round(points);

/** @param {number} [points] As players and spectators are shown them. */
export const scoreText = (points) => pointsText(rounded(points));

/** @param {number} [points] */
export const pointsWithUnit = (points) =>
  t("classroom.points", { count: rounded(points), points: scoreText(points) });

/**
 * @param {number} time
 * @param {Intl.DateTimeFormatOptions} style
 */
export function dateText(time, style) {
  return new Date(time).toLocaleString(locale, style);
}

/** For a code or an address, which reads the same in every language. */
export const VERBATIM = { translate: "no", dir: "ltr" };

/** @param {string} [code] Eight characters, which are easier to copy in two halves. */
export const seatCodeText = (code = "") =>
  h("span", { class: "seat-code", ...VERBATIM }, `${code.slice(0, 4)} ${code.slice(4)}`);

/** @param {string} url */
export const addressText = (url) => h("span", VERBATIM, url.replace(/^https?:\/\//, ""));
