// The lesson's plan: a game for each round, and the settings that hold for all of them.

import { modeOf } from "../../lib/catalog.js";
import { fill, h } from "../../lib/dom.js";
import { explain } from "../../lib/refusal.js";
import { duration } from "../../lib/text.js";
import { notify } from "../../ui/announce.js";
import { gameArt } from "../../ui/art.js";
import { button, form, iconButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field, segments } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { optionForm } from "../../ui/option-form.js";
import { redraw } from "../../ui/screens.js";
import { roomOf } from "../visit.js";
import { FORMATS, pickName } from "../words.js";
import { trackClass } from "./desk.js";

/**
 * @import { Game } from "../../lib/protocol.js"
 * @import { Pick } from "../lessons.js"
 * @import { Desk } from "./desk.js"
 */

const MINUTES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 60];
const TEAMS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** @param {Desk} desk */
export function planTab(desk) {
  const list = h("ol", { class: "plan" });
  trackClass(
    desk,
    ({ plan }, { round = 0 }) => ({ plan, started: round }),
    ({ plan, started }) =>
      redraw(
        list,
        plan.map((pick, index) => roundRow(desk, pick, index, index < started)),
      ),
  );
  const add = () => setPlan(desk, [...desk.class.now.plan, ...desk.class.now.plan.slice(-1)]);
  const format = FORMATS[roomOf(desk).format];
  return [
    h("p", {}, h("b", {}, `${format?.title}. `), format?.summary),
    list,
    h("div", { class: "row" }, button([icon("plus"), "Add a round"], add, "small")),
    settings(desk),
  ];
}

/**
 * @param {Desk} desk
 * @param {Pick[]} plan
 */
const setPlan = ({ link }, plan) => link.send({ type: "configure", plan, rounds: plan.length });

/**
 * @param {Desk} desk
 * @param {Pick} pick
 * @param {number} index
 * @param {boolean} started
 */
function roundRow(desk, pick, index, started) {
  const { plan } = desk.class.now;
  const game = desk.gameOf({ ...roomOf(desk), game: pick.game });
  const remark = started ? " · started" : modeOf(game, pick.options).luck ? " · luck, so no marks" : "";
  const change = button("Change", () => pickDialog(desk, pick, index), "small");
  change.ariaLabel = `Change round ${index + 1}`;
  return h(
    "li",
    { class: "next-game" },
    gameArt(game.id),
    h("p", {}, h("small", {}, `Round ${index + 1}${remark}`), h("b", {}, pickName(game, pick.options))),
    !started && change,
    !started &&
      plan.length > 1 &&
      iconButton("close", `Remove round ${index + 1}`, () => setPlan(desk, plan.toSpliced(index, 1))),
  );
}

/**
 * Sets the next round's game, as a vote has chosen it.
 * @param {Desk} desk
 * @param {Game} game
 */
export function playNext(desk, game) {
  const index = roomOf(desk).round ?? 0;
  const mode = fittingModes(desk, game)[0]?.id || undefined;
  return setPlan(desk, desk.class.now.plan.toSpliced(index, 1, { game: game.id, options: { mode } }));
}

/**
 * @param {Desk} desk
 * @param {Game} game
 */
export const fittingModes = (desk, game) =>
  game.modes.filter(({ formats }) => formats?.includes(roomOf(desk).format));

/**
 * @param {Desk} desk
 * @param {Game} game
 * @returns {Game} The game with only the modes that the room's format can play.
 */
function narrowed(desk, game) {
  const fits = (/** @type {{value: unknown}} */ { value }) =>
    fittingModes(desk, game).some(({ id }) => id === value);
  const options = game.options.map((option) =>
    option.name === "mode" ? { ...option, choices: option.choices?.filter(fits) } : option,
  );
  return { ...game, options };
}

/**
 * @param {Desk} desk
 * @param {Pick} pick
 * @param {number} index
 */
function pickDialog(desk, pick, index) {
  const games = desk.games.filter((game) => fittingModes(desk, game).length);
  const holder = h("div");
  let read = () => pick;
  /** @param {string} id */
  function choose(id) {
    const game = /** @type {Game} */ (games.find((candidate) => candidate.id === id));
    const options = optionForm(
      narrowed(desk, game),
      id === pick.game ? pick.options : { mode: fittingModes(desk, game)[0]?.id },
    );
    read = () => ({ game: id, options: options.value() });
    fill(holder, options.element);
  }
  async function save() {
    await setPlan(desk, desk.class.now.plan.with(index, read()));
    dialog.close();
  }
  choose(pick.game);
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  const dialog = openDialog(
    `Round ${index + 1}`,
    form(
      "stack",
      save,
      segments("Game", choices, pick.game, choose),
      holder,
      h("button", { class: "button primary" }, "Save"),
    ),
  );
}

/** @param {Desk} desk */
function settings(desk) {
  const { roundSeconds = 0, teamCount = 0, typedNames, reactions } = roomOf(desk);
  /** @param {object} change */
  const configure = (change) =>
    desk.link.send({ type: "configure", ...change }).catch((error) => notify(explain(error)));
  /**
   * @param {string} name
   * @param {number[]} values
   * @param {number} chosen
   * @param {(value: number) => string} label
   */
  const menu = (name, values, chosen, label) =>
    h(
      "select",
      { onchange: (event) => configure({ [name]: Number(event.target.value) }) },
      [...new Set([...values, chosen])].map((value) =>
        h("option", { value, selected: value === chosen }, label(value)),
      ),
    );
  /**
   * @param {string} name
   * @param {boolean} [checked]
   */
  const toggle = (name, checked) =>
    h("input", {
      type: "checkbox",
      checked,
      onchange: (event) => configure({ [name]: event.target.checked }),
    });
  return h(
    "div",
    { class: "option-grid ruled" },
    field(
      "Time for a round",
      menu(
        "roundSeconds",
        MINUTES.map((minutes) => minutes * 60),
        roundSeconds,
        (seconds) => duration(seconds * 1000),
      ),
    ),
    field(
      "Teams",
      menu("teams", TEAMS, teamCount, (count) => String(count || "None")),
    ),
    field(
      "Show typed names",
      toggle("typedNames", typedNames),
      "Once you approve them. Otherwise all have nicknames.",
    ),
    field("Reactions", toggle("reactions", reactions), "Six emoji. There is never any chat."),
  );
}
