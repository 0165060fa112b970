// A pupil who isn't at a table: where they stand, and the one thing to do.

import { h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { teamName } from "../../lib/names.js";
import { ordinal } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { reactionBar } from "../../ui/reactions.js";
import { introduce, showRules } from "../../ui/rules.js";
import { present, showMessage } from "../../ui/screens.js";
import { votePanel } from "../../ui/vote.js";
import { earlierWork } from "../../ui/work.js";
import { leaderBars } from "../parts/bars.js";
import { divisionBars } from "../parts/divisions.js";
import { nextGame } from "../parts/next-game.js";
import { standingsLink } from "../parts/standings-link.js";
import { dotted, pointsText, pointsWithUnit, progressOf } from "../text.js";
import { knockoutNews, matchScore, ownBracket, watchButton } from "./knockout.js";
import { ownMarksButton } from "./own-marks.js";
import { aliasOf, signOutOf } from "./tools.js";

/**
 * @import { Room } from "../../lib/protocol.js"
 * @import { Competition } from "../competition.js"
 */

/** @param {Room} room */
function whyWaiting({ phase, format, round, rounds, me, table, event }) {
  if (phase === "lobby" && event) return "checkedIn";
  if (phase === "lobby" || phase === "between") return phase;
  if (format === "arena") return "pairing";
  if (me?.bye) return "bye";
  if (table) return "finished";
  return round === rounds ? "lateForLast" : "late";
}

/** @param {Room} room */
function standing({ me, round = 0, phase }) {
  // While someone is still in a knockout, their place says nothing.
  if (phase !== "over" && ["next", "playing", "through"].includes(me?.match?.status ?? "")) return "";
  if (!me?.rank || (round < 2 && phase === "playing" && !me.points) || !round) return "";
  const { division, divisionRank } = me;
  return dotted(
    t("pupil.badge.place", { place: ordinal(me.rank) }),
    divisionRank && t("pupil.badge.inDivision", { place: ordinal(divisionRank), division: division ?? "" }),
    pointsWithUnit(me.points),
  );
}

/** @param {Room} room */
function ownMark({ me, format, fullMarks }) {
  const marked = (fullMarks || format === "same-deal") && me?.mark !== undefined;
  return marked ? t("pupil.badge.mark", { mark: pointsText(me.mark) }) : "";
}

/** @param {Room} room */
function details({ me }) {
  const { realName, team, pending } = me ?? {};
  return dotted(
    realName,
    team && t("classroom.team", { team: teamName(team) }),
    pending && t("pupil.badge.pending"),
  );
}

/** @param {Competition} competition */
export function badge({ room, signal }) {
  /** @param {(room: Room) => string} write */
  const text = (write) => liveText(signal, () => write(room()));
  return h(
    "div",
    { class: "badge" },
    h("small", {}, t("pupil.badge.playAs")),
    h("b", {}, text(aliasOf)),
    h("small", {}, text(details)),
    h("p", {}, text(standing)),
    h("small", {}, text(ownMark)),
  );
}

/**
 * @param {HTMLElement} main
 * @param {Competition} competition
 */
export function waitingScreen(main, competition) {
  const { connection, room, signal } = competition;
  async function practise() {
    const { game, options, round } = room();
    await introduce(game, options);
    if (!signal.aborted && room().round === round) await connection.send({ type: "practice" });
  }
  const buttons = h(
    "div",
    { class: "row" },
    button([icon("play"), t("pupil.practice.start")], practise, "primary"),
    button(t("ui.howToPlay"), () => showRules(room().game, room().options)),
    watchButton(competition),
  );
  /** @param {"heading" | "advice"} part */
  const situation = (part) =>
    liveText(
      signal,
      () =>
        knockoutNews(room())?.[part] ??
        t(`pupil.waiting.${whyWaiting(room())}.${part}`, {
          round: room().round,
          progress: progressOf(room()),
        }),
    );
  present(
    main,
    { title: t("pupil.waiting.title"), layout: "page narrow pupil" },
    h(
      "div",
      { "aria-live": "polite" },
      h("h1", {}, situation("heading")),
      h("p", { class: "soft" }, situation("advice")),
      matchScore(competition),
    ),
    votePanel(connection, { signal }),
    badge(competition),
    h("div", { class: "panel stack" }, nextGame(competition), buttons),
    standingsLink(competition),
    ownBracket(competition),
    earlierWork(connection, signal),
    reactionBar(connection, signal),
  );
}

/** @param {HTMLElement} main */
export function pausedScreen(main) {
  showMessage(main, { title: t("classroom.eyesUp"), text: t("pupil.paused.text") });
}

/**
 * @param {HTMLElement} main
 * @param {Competition} competition
 */
export function finalScreen(main, competition) {
  const { connection, room, signal } = competition;
  function ending() {
    const { knockout: { champion } = {}, you } = room();
    if (!champion) return t("pupil.end");
    return champion.id === you
      ? t("knockout.news.champion.heading")
      : t("knockout.champion", { name: champion.name ?? "" });
  }
  present(
    main,
    { title: t("classroom.stage.over"), layout: "page narrow pupil" },
    h("h1", {}, liveText(signal, ending)),
    votePanel(connection, { signal }),
    badge(competition),
    leaderBars(competition),
    divisionBars(competition, room().me?.division),
    standingsLink(competition),
    earlierWork(connection, signal),
    ownMarksButton(competition),
    button(t("pupil.signOut"), () => signOutOf(room()), "primary"),
    ownBracket(competition),
    reactionBar(connection, signal),
  );
}
