import { h } from "../lib/dom.js";
import { playerRange } from "../lib/text.js";
import { t } from "../lib/words.js";
import { modeOf } from "../net/hub.js";
import { gameArt } from "../ui/art.js";
import { button } from "../ui/buttons.js";
import { playAlone, wantsBot } from "../ui/launch.js";

/**
 * @param {import("../lib/protocol.js").Game} game
 * @param {"h2" | "h3"} heading
 * @returns {HTMLElement}
 */
export function gameCard(game, heading) {
  const alone = wantsBot(modeOf(game)) ? t("ui.playBot") : t("ui.playSolo");
  const play = button(alone, () => playAlone(game.id), "primary");
  play.setAttribute("aria-label", t("home.card.label", { action: alone, game: game.title }));
  const friends = {
    class: "button",
    href: `/new/${game.id}`,
    "aria-label": t("home.card.label", { action: t("home.card.friends"), game: game.title }),
  };
  return h(
    "article",
    { class: "game-card panel" },
    gameArt(game.id),
    h(
      "div",
      { class: "game-about" },
      h(
        heading,
        {},
        h("a", { href: `/games/${game.id}` }, game.title),
        " ",
        h("small", {}, playerRange(game)),
      ),
      h("p", { class: "soft" }, game.summary),
    ),
    h("div", { class: "game-actions" }, play, h("a", friends, t("home.card.friends"))),
  );
}
