// Choosing one round's game and its options.

import { fill, h } from "../../lib/dom.js";
import { form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { segments } from "../../ui/fields.js";
import { optionForm } from "../../ui/option-form.js";
import { roomOf } from "../visit.js";

/**
 * @import { Game } from "../../lib/protocol.js"
 * @import { Pick } from "../lessons.js"
 * @import { Desk } from "./desk.js"
 */

/**
 * @param {Desk} desk
 * @param {Game} game
 */
export const fittingModes = (desk, game) =>
  game.modes.filter(({ formats }) => formats?.includes(roomOf(desk).format));

/**
 * @param {Desk} desk
 * @param {Game} game
 * @returns {Game} The game with only the modes that the room's format can play. Secret options are left out:
 *   the hub never sends them back, so the next change to the plan would lose them.
 */
function narrowed(desk, game) {
  const fits = (/** @type {{value: unknown}} */ { value }) =>
    fittingModes(desk, game).some(({ id }) => id === value);
  const options = game.options
    .filter(({ secret }) => !secret)
    .map((option) =>
      option.name === "mode" ? { ...option, choices: option.choices?.filter(fits) } : option,
    );
  return { ...game, options };
}

/**
 * @param {Desk} desk
 * @param {Pick} pick
 * @param {number} round
 * @param {(pick: Pick) => Promise<void>} keep
 */
export function pickDialog(desk, pick, round, keep) {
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
    await keep(read());
    dialog.close();
  }
  choose(pick.game);
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  const dialog = openDialog(
    `Round ${round}`,
    form(
      "stack",
      save,
      segments("Game", choices, pick.game, choose),
      holder,
      h("div", { class: "dialog-foot" }, h("button", { class: "button primary" }, "Save")),
    ),
  );
}
