// The ways into a room: its code, its link and its QR code.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { api } from "../net/api.js";
import { hubInfo } from "../net/hub.js";
import { notify } from "./announce.js";
import { button } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { field } from "./fields.js";
import { icon } from "./icons.js";

/**
 * @param {string} path
 * @returns {Promise<string>} The path's address for other people, to whom "localhost" would be no use.
 */
export async function publicLink(path) {
  return addressOf(await hubInfo()) + path;
}

/** @returns {Promise<string>} The hub's address now, which changes when its laptop changes network. */
export async function currentAddress() {
  return addressOf(await api("/hub"));
}

/** @param {import("../lib/protocol.js").Hub} hub */
function addressOf({ publicUrl }) {
  return (publicUrl || location.origin).replace(/\/$/, "");
}

/**
 * Copies text, or shows it ready to copy where the browser won't.
 * @param {string} text
 */
export async function copy(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  // The clipboard API needs a secure context, which a hub on a school's network isn't.
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (copied) return notify(t("ui.invite.copied"));
  const box = h("textarea", { readonly: true, rows: 3, autofocus: true }, text);
  openDialog(t("ui.invite.copyTitle"), field(t("ui.invite.copyLabel"), box));
  box.select();
}

/**
 * @param {string} code
 * @param {(spelt: string) => string} [label] For a code that isn't a room's.
 * @returns {HTMLElement} The code in tiles, one a character.
 */
export function codeTiles(code, label = (spelt) => t("ui.invite.code", { code: spelt })) {
  const tiles = [...code].map((character) => h("span", { translate: "no" }, character));
  return h(
    "div",
    {
      class: "code-tiles",
      role: "img",
      "aria-label": label([...code].join(" ")),
      dir: "ltr",
    },
    tiles,
  );
}

/**
 * @param {string} link Must carry no secret.
 * @returns {HTMLImageElement}
 */
export function qrImage(link) {
  const src = `/api/v1/qr.svg?text=${encodeURIComponent(link)}`;
  return h("img", { class: "qr", src, alt: t("ui.invite.qr"), width: 160, height: 160 });
}

/**
 * @param {{code?: string, watchId: string}} room
 * @returns {Promise<HTMLElement>} Without the code, only the link for watching is offered.
 */
export async function invitation({ code, watchId }) {
  const watch = await publicLink(`/w/${watchId}`);
  const link = code ? await publicLink(`/r/${code}`) : watch;
  return h(
    "div",
    { class: "invitation" },
    code && codeTiles(code),
    qrImage(link),
    h("p", { class: "invitation-link", translate: "no", dir: "ltr" }, link.replace(/^https?:\/\//, "")),
    h(
      "div",
      { class: "row" },
      button([icon("copy"), t("ui.copyLink")], () => copy(link), "small"),
      code && button([icon("eye"), t("ui.invite.copyWatchLink")], () => copy(watch), "small"),
    ),
  );
}
