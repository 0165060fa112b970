// The table, from the deal to the rematch.

import { fill, h } from "../lib/dom.js";
import { classWhen, liveText, showWhen } from "../lib/live.js";
import { watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { modeOf } from "../net/hub.js";
import { notify } from "../ui/announce.js";
import { button } from "../ui/buttons.js";
import { showNews } from "../ui/news.js";
import { reactionBar, reactionStream } from "../ui/reactions.js";
import { present, setTitle } from "../ui/screens.js";
import { TableView } from "../ui/table.js";
import { chooseGame, gameVote, resumeLabel, seatButton, start } from "./actions.js";
import { askForGame, mustAsk, newRivalButton } from "./strangers.js";

/** @import { Context } from "./context.js" */

/**
 * @param {HTMLElement} main
 * @param {Context} context
 */
export function playScreen(main, context) {
  const { connection, room, game, games, signal } = context;
  const view = new TableView(connection, {
    signal,
    table: () => connection.table,
    replay: ({ table }) => `/replay/${room().watchId}/${table}`,
    start: (options) => start(context, { game: room().game, options: { ...room().options, ...options } }),
  });
  const seated = () => Boolean(connection.table?.players.includes(room().you ?? ""));
  const title = () => (games.find(({ id }) => id === connection.table?.game) ?? game()).title;
  const next = () => nextGameNote(room(), seated());
  const note = showWhen(signal, next, h("p", { class: "chip" }, liveText(signal, next)));
  showNews(view.news, connection, signal);
  fill(view.actions, resultActions(context));
  fill(view.pauseActions, resumeButton(context));
  view.extras.append(
    gameVote(context),
    h("div", { class: "row standing" }, note, seatButton(context)),
    reactionBar(connection, signal),
  );
  const heading = h("h1", { class: "visually-hidden" }, liveText(signal, title));
  present(
    main,
    { title: title(), layout: "full" },
    heading,
    view.element,
    reactionStream(connection, signal),
  );
  watch(signal, title, setTitle);
  classWhen(signal, seated, "seated", view.element);
  classWhen(signal, () => room().vote, "voting", view.element);
  watch(
    signal,
    () => Boolean(connection.state === "http" && room().you && modeOf(game(), room().options).races),
    (handicapped) => handicapped && notify(t("room.play.slowLane")),
  );
}

/**
 * @param {import("../lib/protocol.js").Room} room
 * @param {boolean} seated
 * @returns {string} What the next game holds for me, if that isn't just more of the same.
 */
function nextGameNote({ you, members, phase }, seated) {
  if (!you) return "";
  const sitsOut = members?.find(({ id }) => id === you)?.sitsOut;
  if (!seated) return t(sitsOut ? "room.play.othersFirst" : "room.play.seatNext");
  return sitsOut && phase === "over" ? t("room.play.sitOutNext") : "";
}

/** @param {Context} context */
function resumeButton({ connection, room, signal }) {
  const label = liveText(signal, () => resumeLabel(room()));
  const offered = () => room().host || (mustAsk(room()) && !room().waiting);
  return showWhen(
    signal,
    offered,
    button(label, () => connection.send({ type: "resume" }), "primary"),
  );
}

/** @param {Context} context */
function resultActions(context) {
  const { room, signal } = context;
  const replay = h("a", { class: "button small" }, t("room.play.replay"));
  watch(
    signal,
    () => `/replay/${room().watchId}/${room().table}`,
    (path) => replay.setAttribute("href", path),
  );
  return [
    showWhen(
      signal,
      () => room().host,
      button(t("room.play.rematch"), () => start(context), "primary"),
      button(t("room.changeGame.open"), () => chooseGame(context), "small"),
    ),
    ...askForGame(context, () => mustAsk(room()), t("room.play.rematch")),
    showWhen(signal, () => mustAsk(room()) && room().quick, newRivalButton(context)),
    showWhen(
      signal,
      () => room().you && !room().host && !room().hostless,
      h("p", { class: "soft" }, t("room.play.hostRematches")),
    ),
    replay,
  ];
}
