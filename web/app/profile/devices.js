// Carrying a profile between devices, and taking it off them.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { api, create } from "../net/api.js";
import { signIn } from "../net/player.js";
import { tidyCode } from "../net/seats.js";
import { notify } from "../ui/announce.js";
import { button, form } from "../ui/buttons.js";
import { confirmAction, openDialog } from "../ui/dialog.js";
import { field } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { codeTiles, copy, publicLink } from "../ui/invite.js";
import { refresh } from "../ui/router.js";
import { secretQRs } from "../ui/secret-qr.js";

/** @import { Profile } from "../net/player.js" */

/** @param {Profile} profile */
export async function showPass({ player }) {
  const [{ key, code, seconds }, page] = await Promise.all([
    api(`/players/${player}/passes`, { method: "POST" }),
    publicLink("/me"),
  ]);
  const link = `${page}#${key}`;
  openDialog(
    t("profile.pass.title"),
    h("p", {}, t("profile.pass.code", { address: page.replace(/^https?:\/\//, ""), count: seconds / 60 })),
    h(
      "div",
      { class: "invitation" },
      codeTiles(code, (spelt) => spelt),
      await secretQRs([link]),
      h("p", { class: "soft" }, t("profile.pass.link")),
      h(
        "div",
        { class: "row" },
        button([icon("copy"), t("ui.copyLink")], () => copy(link), "small"),
      ),
    ),
  );
}

/**
 * Puts another profile on this device, having asked if that would displace one with games in it.
 * @param {{key?: string, code?: string}} pass
 * @param {Profile} [held]
 */
export async function bringProfile(pass, held) {
  const displaces = held?.played && !pass.key?.startsWith(held.player);
  const sure = () =>
    confirmAction(
      t("profile.bring.replaceTitle"),
      t("profile.bring.replaceText", { name: held?.name, count: held?.played }),
      t("profile.bring.replace"),
    );
  if (displaces && !(await sure())) return;
  await signIn(pass);
  await refresh();
}

/** @param {Profile} [held] */
export function passForm(held) {
  const input = h("input", {
    dir: "ltr",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  function submit() {
    const key = /#([\w-]+)/.exec(input.value)?.[1];
    return bringProfile(key ? { key } : { code: tidyCode(input.value) }, held);
  }
  return form(
    "stack",
    submit,
    field(t("profile.bring.label"), input, t("profile.bring.help")),
    h("button", { class: "button primary" }, t("ui.continue")),
  );
}

/**
 * @param {Profile} profile
 * @returns {HTMLElement[]}
 */
export function ownerActions(profile) {
  const path = `/players/${profile.player}`;
  /** @type {(name: "signOut" | "signOutOthers" | "delete", act: () => Promise<unknown>) => HTMLElement} */
  const guarded = (name, act) => {
    const label = t(`profile.${name}.label`);
    async function run() {
      if (!(await confirmAction(t(`profile.${name}.title`), t(`profile.${name}.text`), label))) return;
      await act();
      await refresh();
      notify(t(`profile.${name}.done`));
    }
    return button(label, run, name === "delete" ? "small danger" : "small");
  };
  const download = {
    class: "button small",
    href: `/api/v1${path}/download`,
    download: "recess-profile.json",
  };
  return [
    h("a", download, t("profile.download")),
    button(t("profile.bring.other"), () => openDialog(t("profile.bring.other"), passForm(profile)), "small"),
    guarded("signOut", () => api("/me", { method: "DELETE" })),
    guarded("signOutOthers", () => create(`${path}/key`, {})),
    guarded("delete", () => api(path, { method: "DELETE" })),
  ];
}
