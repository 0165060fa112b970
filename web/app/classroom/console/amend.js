// Changing results, on the record, and the replays that settle a dispute.

import { h } from "../../lib/dom.js";
import { form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { roomOf } from "../visit.js";
import { pickName } from "../words.js";
import { memberName, nameOf } from "./desk.js";

/** @import { Desk, Pupil, Round } from "./desk.js" */

/**
 * @param {Desk} desk
 * @param {Pupil} pupil
 * @param {number} round
 * @param {number} [value]
 */
export function correctDialog(desk, pupil, round, value) {
  const points = h("input", { type: "number", min: 0, step: 0.01, value, required: true, autofocus: true });
  const command = () => ({ type: "correct", round, member: pupil.member, points: points.valueAsNumber });
  const table = desk.class.now.rounds?.[round - 1]?.tables?.filter(({ players }) =>
    players.includes(pupil.member),
  );
  amendDialog(
    desk,
    `${nameOf(pupil)}, round ${round}`,
    "Correct",
    command,
    field("Points", points),
    replays(desk, table),
  );
}

/**
 * @param {Desk} desk
 * @param {Round} round
 */
export function roundDialog(desk, round) {
  const title = `Round ${round.round}: ${pickName(desk.gameOf({ ...roomOf(desk), game: round.game }), round.options)}`;
  const command = () => ({ type: "void", round: round.round, void: !round.void });
  const effect = h(
    "p",
    {},
    "A void round counts toward neither ranks nor marks. You can count it again later.",
  );
  amendDialog(
    desk,
    title,
    round.void ? "Count this round again" : "Void this round",
    command,
    effect,
    replays(desk, round.tables),
  );
}

/**
 * @param {Desk} desk
 * @param {string} title
 * @param {string} verb
 * @param {() => import("../../lib/protocol.js").Command} command
 * @param {HTMLElement} question
 * @param {import("../../lib/dom.js").Child} evidence
 */
function amendDialog({ link }, title, verb, command, question, evidence) {
  const reason = h("input", { maxlength: 120, autocomplete: "off" });
  async function submit() {
    await link.send({ ...command(), reason: reason.value.trim() || undefined });
    dialog.close();
  }
  const why = field("Reason", reason, "Optional. It goes on the record, and into the download.");
  const dialog = openDialog(
    title,
    evidence,
    form("stack", submit, question, why, h("button", { class: "button primary" }, verb)),
  );
}

/**
 * @param {Desk} desk
 * @param {Round["tables"]} tables
 */
function replays(desk, tables = []) {
  const links = tables
    .filter(({ over }) => over)
    .map(({ table, players, scores = [] }) =>
      h(
        "a",
        { href: `/replay/${roomOf(desk).watchId}/${table}`, target: "_blank" },
        players.map((member, seat) => `${memberName(desk, member)} (${scores[seat]})`).join(", "),
      ),
    )
    .sort((a, b) => a.text.localeCompare(b.text));
  const items = links.map((link) => h("li", {}, link));
  return items.length > 0 && [h("h3", {}, "Replays"), h("ul", { class: "replays" }, items)];
}
