// Before the first game: inviting, seating and choosing.

import { fill, h } from "../lib/dom.js";
import { liveText, showWhen } from "../lib/live.js";
import { watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { modeOf } from "../net/hub.js";
import { gameArt } from "../ui/art.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { invitation } from "../ui/invite.js";
import { changedSettings, modeFacts } from "../ui/option-form.js";
import { avatar } from "../ui/scores.js";
import { bouncer, present } from "../ui/screens.js";
import { chooseGame, gameVote, holdVote, seatButton, start } from "./actions.js";
import { memberList } from "./members.js";
import { askForGame, mustAsk } from "./strangers.js";
import { waitingScreen } from "./waiting.js";

/** @import { Context } from "./context.js" */

/**
 * @param {HTMLElement} main
 * @param {Context} context
 */
export function lobbyScreen(main, context) {
  const room = context.room();
  if (room.quick && room.you) return waitingScreen(main, context);
  const heading = h("h2", {}, t(room.code ? "room.lobby.invite" : "room.lobby.inviteToWatch"));
  const invite = h("section", { class: "panel stack lobby-invite" }, heading);
  invitation(room).then((links) => invite.append(links), reportError);
  present(
    main,
    { title: t("room.lobby.title"), layout: "page lobby docked" },
    chosenGame(context),
    gameVote(context),
    invite,
    h("section", { class: "panel lobby-members" }, memberList(context)),
    startBar(context),
  );
}

/** @param {Context} context */
function chosenGame(context) {
  const { room, game, signal } = context;
  const art = h("div", { class: "contents" });
  const about = h("div", { class: "stack" });
  watch(
    signal,
    () => game().id,
    (id) => fill(art, gameArt(id)),
  );
  watch(
    signal,
    () => ({ chosen: game(), options: room().options, rated: room().rated }),
    ({ chosen, options, rated }) => {
      const settings = [...changedSettings(chosen, options), ...(rated ? [t("room.rated")] : [])].map(
        (setting) => h("span", { class: "chip" }, setting),
      );
      fill(
        about,
        h("h1", {}, chosen.title),
        h("p", { class: "soft" }, chosen.summary),
        h("div", { class: "row" }, modeFacts(modeOf(chosen, options)), settings),
      );
    },
  );
  const actions = h(
    "div",
    { class: "row" },
    button(t("room.changeGame.open"), () => chooseGame(context), "small"),
    button(t("room.vote.hold"), () => holdVote(context), "small"),
  );
  return h(
    "section",
    { class: "panel game-header" },
    art,
    about,
    showWhen(signal, () => room().host, actions),
  );
}

/** @param {Context} context */
function startBar(context) {
  const { room, game, signal } = context;
  const members = () => room().members ?? [];
  const missing = () =>
    modeOf(game(), room().options).minPlayers - members().filter(({ sitsOut }) => !sitsOut).length;
  const mayStart = () => missing() <= 0 && room().host;
  const mayAsk = () => missing() <= 0 && mustAsk(room());
  const waitingFor = liveText(signal, () => {
    if (missing() > 0) return t("room.lobby.waitingForPlayers", { count: missing() });
    const name = members().find(({ id }) => id === room().hostMember)?.name;
    return name ? t("room.lobby.waitingFor", { name }) : t("room.lobby.waitingForHost");
  });
  const faces = h("div", { class: "faces" });
  watch(signal, members, (all) =>
    fill(faces, all.map(({ name, bot }, seat) => avatar(name, seat, Boolean(bot))).slice(-4)),
  );
  return h(
    "div",
    { class: "row dock" },
    faces,
    showWhen(
      signal,
      mayStart,
      button([icon("play"), t("room.lobby.start")], () => start(context), "primary"),
    ),
    askForGame(context, mayAsk, t("room.lobby.start")),
    showWhen(signal, () => !mayStart() && !mayAsk(), bouncer(), h("p", {}, waitingFor)),
    seatButton(context),
  );
}
