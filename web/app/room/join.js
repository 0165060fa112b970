// The form by which someone sits down in a casual room.

import { h } from "../lib/dom.js";
import { loadGame } from "../lib/load.js";
import { recall, remember } from "../lib/prefs.js";
import { Refusal } from "../lib/refusal.js";
import { listed } from "../lib/text.js";
import { t } from "../lib/words.js";
import { gameById } from "../net/hub.js";
import { join, tokensFor } from "../net/seats.js";
import { gameArt } from "../ui/art.js";
import { button, form } from "../ui/buttons.js";
import { field } from "../ui/fields.js";
import { present, showMessage } from "../ui/screens.js";

/**
 * @param {HTMLElement} main
 * @param {import("../lib/protocol.js").Room} room
 * @param {{code: string, signal: AbortSignal}} page
 * @returns {Promise<void>} Resolves once the visitor has a seat, or has chosen to watch.
 */
export async function askToJoin(main, room, { code, signal }) {
  // Fetched while a name is typed. If that fails, the table asks again and says so.
  loadGame(room.game).catch(() => {});
  const game = await gameById(room.game);
  const { hostToken } = tokensFor(code);
  const names = (room.members ?? []).filter(({ away }) => !away).map(({ name }) => name);
  let decide = () => {};
  /** @type {Promise<void>} */
  const decided = new Promise((resolve) => {
    decide = resolve;
  });
  const justWatch = () => {
    // The history remembers this choice through a reload.
    history.replaceState({ watching: true }, "");
    decide();
  };
  const name = h("input", {
    value: recall("name", ""),
    maxlength: 24,
    autofocus: true,
    autocomplete: "nickname",
  });

  // A seat that another tab has taken is this one's too.
  addEventListener("storage", () => tokensFor(code).token && decide(), { signal });
  const turnAway = (/** @type {"room_full" | "room_locked"} */ why) =>
    showMessage(
      main,
      { title: t(`room.join.${why}.title`), text: t(`room.join.${why}.text`) },
      button(t("ui.watch"), justWatch, "primary"),
    );

  async function takeSeat() {
    const typed = room.public ? "" : name.value.trim();
    try {
      if (!tokensFor(code).token) await join(code, { name: typed || undefined }, hostToken);
    } catch (error) {
      if (error instanceof Refusal && (error.code === "room_full" || error.code === "room_locked"))
        return turnAway(error.code);
      throw error;
    }
    if (!room.public) remember("name", typed);
    decide();
  }

  const locked = room.locked && !hostToken;
  if (locked || (room.memberCount ?? 0) >= room.seats) {
    turnAway(locked ? "room_locked" : "room_full");
    return decided;
  }
  present(
    main,
    { title: t("room.join.title", { game: game.title }), layout: "page narrow" },
    h(
      "div",
      { class: "panel join-card" },
      gameArt(game.id),
      h("h1", {}, t(hostToken ? "room.join.ready" : "room.join.come", { game: game.title })),
      names.length > 0 && h("p", { class: "soft" }, whoIsHere(names)),
      form(
        "stack",
        takeSeat,
        room.public
          ? h("p", {}, t("room.join.public"))
          : field(t("room.join.name"), name, t("room.join.nameHelp")),
        h("button", { class: "button primary" }, t("ui.join")),
        button(hostToken ? t("room.join.hostOnly") : t("room.join.justWatch"), justWatch),
      ),
    ),
  );
  return decided;
}

/** @param {string[]} names */
function whoIsHere(names) {
  const shown =
    names.length > 4 ? [...names.slice(0, 3), t("room.join.others", { count: names.length - 3 })] : names;
  return t("room.join.here", { count: names.length, names: listed(shown) });
}
