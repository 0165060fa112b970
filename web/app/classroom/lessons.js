// Ready-made lessons.

/**
 * @typedef {{game: string, options?: import("../lib/protocol.js").Options}} Pick
 * @typedef {{title: string, summary: string, format: string, minutes: number, plan: Pick[], teams?: number}} Lesson
 */

/**
 * @param {string} game
 * @param {string} [mode]
 * @returns {Pick}
 */
const pick = (game, mode) => ({ game, options: { mode } });

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "SET for marks",
    summary: "Everyone gets the same cards, so neither luck nor Wi-Fi decides. It starts gently.",
    format: "same-deal",
    minutes: 5,
    plan: [pick("set", "junior"), pick("set", "puzzle"), pick("set", "classic")],
  },
  {
    title: "Games ladder",
    summary: "Small tables, a new game each round, and four teams. Winners move up.",
    format: "ladder",
    minutes: 5,
    teams: 4,
    plan: [pick("jukebox", "versus"), pick("set", "classic"), pick("war", "bids"), pick("set", "chain")],
  },
  {
    title: "Bidding duels",
    summary: "One against one, with the same cards in each hand. Outguess your opponent.",
    format: "swiss",
    minutes: 3,
    plan: Array(5).fill(pick("war", "bids")),
  },
  {
    title: "Ten-minute arena",
    summary: "Quick reactions and a new opponent after every game. For the end of a lesson.",
    format: "arena",
    minutes: 10,
    plan: [pick("dots")],
  },
];

/**
 * @param {string} format
 * @param {string} title
 * @returns {Lesson} A start for a teacher who will choose the games.
 */
export function blankLesson(format, title) {
  const rounds = format === "arena" ? 1 : 3;
  return { title, summary: "", format, minutes: 15 / rounds, plan: Array(rounds).fill(pick("set")) };
}

/** @param {Lesson} lesson */
export function settingsOf({ format, minutes, plan, teams }) {
  return { ...plan[0], format, plan, teams, roundSeconds: minutes * 60 };
}
