// Who is in the room, with the host's means to change that.

import { fill, h, setAttributes } from "../lib/dom.js";
import { liveText, showWhen } from "../lib/live.js";
import { list, watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { modeOf } from "../net/hub.js";
import { button, iconButton } from "../ui/buttons.js";
import { confirmAction } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { BOT_LEVELS } from "../ui/launch.js";
import { avatar } from "../ui/scores.js";

/**
 * @import { Member, Room } from "../lib/protocol.js"
 * @import { Context } from "./context.js"
 */

/**
 * @param {Context} context
 * @returns {HTMLElement}
 */
export function memberList(context) {
  const { room, game, signal } = context;
  const members = () => (room().members ?? []).map((member, seat) => ({ ...member, seat }));
  const rows = h("ul", { class: "members" });
  list(signal, rows, members, (member, signal) => memberRow({ ...context, signal }, member));
  const count = liveText(signal, () =>
    t("room.members.count", { count: members().length, seats: room().seats }),
  );
  const mayAddBot = () =>
    room().host && members().length < room().seats && modeOf(game(), room().options).bots;
  return h(
    "div",
    { class: "stack" },
    h("h2", {}, t("room.members.title"), " ", h("small", {}, count)),
    showWhen(signal, () => members().length === 0, h("p", { class: "soft" }, t("room.members.none"))),
    rows,
    showWhen(signal, () => room().locked, h("p", { class: "soft" }, t("room.members.locked"))),
    showWhen(signal, mayAddBot, botButtons(context)),
    showWhen(signal, () => room().removed, removedButtons(context)),
  );
}

/**
 * @param {Context} context
 * @param {() => Member & {seat: number}} member
 */
function memberRow({ connection, room, signal }, member) {
  const { id, bot } = member();
  async function remove() {
    const question = t("room.remove.title", { name: member().name });
    if (bot || (await confirmAction(question, t("room.remove.text"), t("room.remove.agree"))))
      await connection.send({ type: "remove", member: id });
  }
  const about = h("span", { class: "contents" });
  const removeButton = iconButton("close", "", remove);
  const row = h(
    "li",
    {},
    about,
    showWhen(signal, () => room().host && id !== room().you, removeButton),
  );
  watch(
    signal,
    () => ({ ...member(), notes: notesOn(member(), room()) }),
    ({ name, seat, away, notes }) => {
      row.toggleAttribute("data-away", Boolean(away));
      removeButton.title = t("room.remove.open", { name });
      removeButton.setAttribute("aria-label", removeButton.title);
      const label = h("span", { class: "name" }, h("bdi", {}, name), h("small", {}, notes));
      fill(about, avatar(name, seat, Boolean(bot)), label);
    },
  );
  return row;
}

/**
 * @param {Member} member
 * @param {Room} room
 */
function notesOn({ id, bot, away, reading, sitsOut, wins }, { you, hostMember }) {
  const notes = [
    id === you && t("ui.scores.you"),
    id === hostMember && t("room.members.host"),
    bot && t(`room.members.bot.${BOT_LEVELS[bot - 1]}`),
    away && t("ui.scores.away"),
    reading && t("room.members.reading"),
    sitsOut && t("room.members.sitsOut"),
    wins && t("room.members.wins", { count: wins }),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {Context} context */
function removedButtons({ connection, room, signal }) {
  const buttons = h("div", { class: "row" });
  list(
    signal,
    buttons,
    () => room().removed ?? [],
    (member) => {
      const { id, name } = member();
      return button(
        t("room.members.restore", { name }),
        () => connection.send({ type: "restore", member: id }),
        "small",
      );
    },
  );
  return h("div", { class: "field" }, h("b", {}, t("room.members.removed")), buttons);
}

/** @param {Context} context */
function botButtons({ connection }) {
  const buttons = BOT_LEVELS.map((name, index) => {
    const level = t(`ui.bots.${name}`);
    const add = button(
      [icon("plus"), level],
      () => connection.send({ type: "addBot", level: index + 1 }),
      "small",
    );
    return setAttributes(add, { "aria-label": t("room.members.addBotOfLevel", { level }) });
  });
  return h(
    "div",
    { class: "field" },
    h("b", {}, t("room.members.addBot")),
    h("div", { class: "row" }, buttons),
  );
}
