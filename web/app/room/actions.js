// What the people in a casual room can ask of it, wherever the button for it is.

import { fill, h } from "../lib/dom.js";
import { showWhen } from "../lib/live.js";
import { gameTitle } from "../lib/names.js";
import { t } from "../lib/words.js";
import { candidateFor, gameById } from "../net/hub.js";
import { saveTokens, tokensFor } from "../net/seats.js";
import { button, form } from "../ui/buttons.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { field, segments } from "../ui/fields.js";
import { navigate } from "../ui/router.js";
import { votePanel } from "../ui/vote.js";

/**
 * @import { Options, Room } from "../lib/protocol.js"
 * @import { Context } from "./context.js"
 */

/** @param {Room} room */
export const inPlay = ({ phase }) => phase === "playing" || phase === "paused";

/** @param {Context["connection"]} connection */
export const playsRated = ({ table, room }) =>
  Boolean(table?.rated && !table.result && table.players.includes(room?.you ?? ""));

/** @param {Room} room A paused one. */
export const resumeLabel = ({ waiting }) => t(waiting ? "room.startNow" : "room.resume");

/**
 * Names the round, so that two presses start one game.
 * @param {Context} context
 * @param {{game?: string, options?: Options}} [change]
 */
export function start({ connection, room }, change) {
  return connection.send({ type: "start", round: (room().round ?? 0) + 1, ...change });
}

/**
 * In the lobby this only chooses the game; later, it starts it too.
 * @param {Context} context
 * @param {{game: string, options: Options}} change
 */
function switchTo(context, change) {
  const waiting = context.room().phase === "lobby";
  return waiting ? context.connection.send({ type: "configure", ...change }) : start(context, change);
}

/** @param {Context} context */
export async function chooseGame(context) {
  const { optionForm } = await import("../ui/option-form.js");
  const room = context.room();
  let { game } = room;
  let options = optionForm(context.game(), room.options);
  const holder = h("div", {}, options.element);
  const titles = context.games.map(({ id, title }) => ({ value: id, label: title }));
  const picker = segments(t("room.changeGame.game"), titles, game, async (id) => {
    options = optionForm(await gameById(id), id === room.game ? room.options : {});
    game = id;
    fill(holder, options.element);
  });
  const submit = () => switchTo(context, { game, options: options.value() }).then(dialog.close);
  const label = t(room.phase === "lobby" ? "room.changeGame.choose" : "room.changeGame.start");
  const go = h("button", { class: "button primary" }, label);
  const dialog = openDialog(t("room.changeGame.title"), form("stack", submit, picker, holder, go));
}

/**
 * Opens a vote on what to play next, or on anything else where people may type.
 * @param {Context} context
 */
export async function holdVote({ connection, room, games }) {
  if (room().public) return connection.send({ type: "openVote" });
  const lines = h(
    "textarea",
    { rows: games.length, required: true },
    games.map(({ title }) => title).join("\n"),
  );
  const candidates = () =>
    lines.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean)
      .map((line) => games.find(({ title }) => title === line)?.englishTitle ?? line);
  const submit = () => connection.send({ type: "openVote", candidates: candidates() }).then(dialog.close);
  const go = h("button", { class: "button primary", autofocus: true }, t("room.vote.open"));
  const choices = field(t("room.vote.candidates"), lines, t("room.vote.help"));
  const dialog = openDialog(t("room.vote.hold"), form("stack", submit, choices, go));
}

/**
 * @param {Context} context
 * @returns {HTMLElement} The vote, whose winner the host can play if it is a game.
 */
export function gameVote(context) {
  const { connection, games, signal } = context;
  /** @param {string} winner */
  function follow(winner) {
    const game = games.find((one) => candidateFor(one) === winner)?.id;
    if (!game) return undefined;
    const play = () =>
      switchTo(context, { game, options: {} }).then(() => connection.send({ type: "closeVote" }));
    return button(t("room.vote.play", { game: gameTitle(winner) }), play, "small primary");
  }
  return votePanel(connection, { follow, signal });
}

/**
 * For a spectator who has the code, while a seat is free and not locked away.
 * @param {Context} context
 */
export function seatButton({ room, signal }) {
  const offered = () => {
    const { you, code, memberCount = 0, seats, locked } = room();
    return !you && code && memberCount < seats && (!locked || tokensFor(code).hostToken);
  };
  const sit = () => navigate(location.pathname, { replace: true });
  return showWhen(signal, offered, button(t("room.takeSeat"), sit, "small primary"));
}

/** @param {Context} context */
export async function leave({ connection, room }) {
  const cost = t(playsRated(connection) ? "room.leave.rated" : "room.leave.text");
  const sure = () => confirmAction(t("room.leave.title"), cost, t("room.leave.agree"));
  if (inPlay(room()) && !(await sure())) return;
  // The hub signs the seat out as it answers, so either may be heard first.
  const ended = new Promise((resolve) => connection.on("ended", resolve));
  await Promise.race([connection.send({ type: "leave" }), ended]);
  saveTokens(room().code ?? "", { token: undefined });
  navigate("/");
}
