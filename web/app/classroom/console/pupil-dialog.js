// What a teacher can do about one pupil.

import { h } from "../../lib/dom.js";
import { teamName } from "../../lib/names.js";
import { loadWords, t } from "../../lib/words.js";
import { notify } from "../../ui/announce.js";
import { button, form } from "../../ui/buttons.js";
import { confirmAction, openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { mergeDialog } from "../class/merge.js";
import { dotted, seatCodeText } from "../text.js";
import { nameOf } from "./host.js";

/**
 * @param {import("./host.js").Host} host
 * @param {import("./host.js").Pupil} pupil
 * @param {(member: string) => void} showTableOf
 */
export function pupilDialog(host, pupil, showTableOf) {
  const { connection, room } = host;
  const mayChangeClass = host.class().class && host.hosting.role !== "steward";
  const { member, seatCode } = pupil;
  /**
   * @param {string} type
   * @param {object} [fields]
   */
  const send = (type, fields) => connection.send({ type, member, ...fields });
  /**
   * @param {string} label
   * @param {() => unknown} action
   */
  function closingButton(label, action, kind = "small") {
    return button(
      label,
      async () => {
        await action();
        dialog.close();
      },
      kind,
    );
  }
  async function release() {
    const effect = t(pupil.pupil ? "console.release.effectOnClass" : "console.release.effect");
    if (!(await confirmAction(t("console.release.question"), effect, t("console.release.confirm")))) return;
    await send("release");
    notify(t("console.release.done"));
  }
  /** @param {boolean} withdrawn */
  const withdraw = (withdrawn) =>
    host.request(`/pupils/${pupil.pupil}`, { method: "PATCH", body: { withdrawn } });
  async function remove() {
    const extent = pupil.pupil && mayChangeClass ? await askHowLong(nameOf(pupil)) : "lesson";
    if (extent) await send("remove");
    if (extent === "good") await withdraw(true);
  }
  async function restore() {
    if (pupil.withdrawn) await withdraw(false);
    if (pupil.status === "removed") await send("restore");
  }
  async function merge() {
    const [{ pupils }] = await Promise.all([host.request("/roster"), loadWords("classPage")]);
    dialog.close();
    mergeDialog(host.request, pupils, { from: pupil.guest ?? "", name: nameOf(pupil) });
  }

  const name = h("input", { value: pupil.name, required: true, autocomplete: "off" });
  const teams = new Set([pupil.team ?? "", ...(room().teams ?? []).map((team) => team.name)]);
  const options = [...teams].map((value) =>
    h("option", { value }, teamName(value) || t("console.pupil.noTeam")),
  );
  const team = h("select", {}, options);
  async function save() {
    if (name.value !== pupil.name || pupil.pending) await send("rename", { name: name.value });
    if (team.value !== (pupil.team ?? "")) await send("setTeam", { team: team.value });
    dialog.close();
  }
  const details = dotted(pupil.id, pupil.email);
  const dialog = openDialog(
    nameOf(pupil),
    details && h("p", { class: "soft", translate: "no" }, details),
    seatCode && h("p", {}, h("small", {}, t("console.pupil.seatCode")), " ", seatCodeText(seatCode)),
    pupil.pupil && host.hosting.role === "steward" && h("small", {}, t("console.pupil.cardWithheld")),
    form(
      "stack",
      save,
      field(t("console.pupil.name"), name),
      teams.size > 1 && field(t("console.pupil.team"), team),
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary" }, t("console.save")),
        closingButton(t("console.pupil.newNickname"), () => send("rename"), ""),
      ),
    ),
    h(
      "div",
      { class: "row ruled" },
      pupil.table && closingButton(t("console.pupil.showTable"), () => showTableOf(member)),
      seatCode && closingButton(t("console.release.button"), release),
      seatCode &&
        pupil.pupil &&
        h(
          "a",
          { class: "button small", href: `/cards/${host.code}?pupil=${pupil.pupil}` },
          t("console.pupil.reprint"),
        ),
      mayChangeClass && pupil.guest && button(t("console.pupil.merge"), merge, "small"),
      pupil.status === "removed" || pupil.withdrawn
        ? closingButton(t("console.pupil.restore"), restore)
        : closingButton(t("console.pupil.remove"), remove, "small danger"),
    ),
  );
}

/**
 * @param {string} name
 * @returns {Promise<string>} "lesson", "good", or "" if the dialog was dismissed.
 */
async function askHowLong(name) {
  let answer = "";
  const choices = ["lesson", "good"].map((extent) => {
    function choose() {
      answer = extent;
      dialog.close();
    }
    return [
      button(t(`console.removal.${extent}`), choose),
      h("small", {}, t(`console.removal.${extent}Effect`)),
    ];
  });
  const dialog = openDialog(t("console.removal.question", { name }), choices);
  await dialog.closed;
  return answer;
}
