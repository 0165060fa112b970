// What a pupil always has at the top of the page.

import { h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { t } from "../../lib/words.js";
import { forgetSeat } from "../../net/pupil-seat.js";
import { button, iconButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { navigate } from "../../ui/router.js";
import { showRules } from "../../ui/rules.js";
import { connectionStatus } from "../../ui/status.js";
import { forgetEntry } from "../event/entries.js";
import { roundClock } from "../parts/clock.js";
import { seatCodeText } from "../text.js";
import { ownMarksButton } from "./own-marks.js";

/** @param {import("../../lib/protocol.js").Room} room */
export const aliasOf = ({ members, you }) => members?.find(({ id }) => id === you)?.name ?? "";

/** Signs this device out. The seat and its points stay, for its seat code. */
export function signOut() {
  forgetSeat();
  navigate("/", { replace: true });
}

/**
 * Someone who signs out themselves is handing the device on, so it forgets their entry too.
 * @param {import("../../lib/protocol.js").Room} room
 */
export function signOutOf({ code = "", me }) {
  forgetEntry(code, me?.seatCode ?? "");
  signOut();
}

/** @param {import("../competition.js").Competition} competition */
export function pupilTools(competition) {
  const { connection, room, signal } = competition;
  // Between rounds the room tells of the coming game, while a table may still hold the last.
  function rules() {
    const { table } = connection;
    const { game, options } = room();
    return table && !table.result && table.game !== game ? showRules(table.game) : showRules(game, options);
  }
  const alias = liveText(signal, () => aliasOf(room()));
  return [
    h("span", { class: "bar-title alias" }, alias),
    roundClock(competition),
    connectionStatus(connection, signal),
    iconButton("help", t("ui.howToPlay"), rules),
    iconButton("menu", t("pupil.seat.title"), () => seatDialog(competition)),
  ];
}

/** @param {import("../competition.js").Competition} competition */
function seatDialog(competition) {
  const room = competition.room();
  const name = room.me?.realName || aliasOf(room);
  openDialog(
    t("pupil.seat.title"),
    h("p", {}, t("pupil.seat.help")),
    h("p", {}, seatCodeText(room.me?.seatCode)),
    h(
      "div",
      { class: "row spread" },
      button(t("pupil.seat.notMe", { name }), () => signOutOf(room)),
      ownMarksButton(competition),
      room.event &&
        h("a", { class: "button", href: `/e/${room.code}#${room.me?.seatCode}` }, t("pupil.seat.entry")),
    ),
  );
}
