// Setting a game up: /new/<game>.

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/prefs.js";
import { changed, watch } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { gameById, hubInfo, modeOf, ratable } from "../net/hub.js";
import { button, form } from "../ui/buttons.js";
import { field, segments } from "../ui/fields.js";
import { gameHeader } from "../ui/game-header.js";
import { icon } from "../ui/icons.js";
import { BOT_LEVELS, hasSoloPage, inviteFriends, playAlone, soloPath, wantsBot } from "../ui/launch.js";
import { optionForm } from "../ui/option-form.js";
import { navigate } from "../ui/router.js";
import { showRules } from "../ui/rules.js";
import { present } from "../ui/screens.js";

/**
 * @param {HTMLElement} main
 * @param {import("../ui/router.js").Params<"game">} params
 */
export async function show(main, { game: id, signal }) {
  const [game, hub] = await Promise.all([gameById(id), hubInfo()]);
  const options = optionForm(game);
  const listed = h("input", { type: "checkbox" });
  const rated = h("input", { type: "checkbox" });
  const ratedField = field(t("game.new.rated"), rated, t("game.new.ratedHelp"));
  const friends = h("button", { class: "button primary" }, icon("people"), t("game.new.makeRoom"));
  const alone = h("button", { class: "button" });
  const levels = [t("game.new.noBot"), ...BOT_LEVELS.map((name) => t(`ui.bots.${name}`))].map(
    (label, value) => ({ value, label }),
  );
  let level = recall("botLevel", 1);
  const opponent = segments(t("game.new.opponent"), levels, level, (chosen) => {
    level = chosen;
    remember("botLevel", level);
  });
  const company = h(
    "div",
    { class: "panel setup-company" },
    opponent,
    ratedField,
    hub.public && field(t("game.new.public"), listed, t("game.new.publicHelp")),
  );

  watch(
    signal,
    () => ({ mode: options.mode(), level }),
    ({ mode, level }) => {
      opponent.hidden = !wantsBot(mode);
      ratedField.hidden = !ratable(mode);
      company.hidden = !company.querySelector(":scope > :not([hidden])");
      alone.textContent =
        mode.minPlayers > 1 || (wantsBot(mode) && level) ? t("ui.playBot") : t("ui.playSolo");
    },
  );

  const setUp = form(
    "stack setup",
    (submitter) =>
      submitter === alone
        ? playWithoutFriends(game, options.value(), level)
        : inviteFriends(game.id, options.value(), {
            public: listed.checked,
            rated: rated.checked && !ratedField.hidden,
          }),
    h("div", { class: "panel" }, options.element),
    company,
    h("div", { class: "row dock" }, friends, alone),
  );
  setUp.addEventListener("change", changed);
  const rules = button(t("ui.howToPlay"), () => showRules(game.id, options.value()), "small");
  present(
    main,
    { title: t("game.new.title", { game: game.title }), layout: "page medium docked" },
    await gameHeader(game, rules),
    setUp,
  );
}

/**
 * With no bot either, a game that has a page for playing alone is played there.
 * @param {import("../lib/protocol.js").Game} game
 * @param {import("../lib/protocol.js").Options} options
 * @param {number} level
 */
async function playWithoutFriends(game, options, level) {
  if (level || !(await hasSoloPage(game.id))) return playAlone(game.id, options, level);
  navigate(soloPath(game.id, { mode: modeOf(game, options).id, ...options }));
}
