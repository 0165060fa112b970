// Links that are given to someone by name, and can be withdrawn: a class's helpers, and a console's stewards.

import { fill, h } from "../../lib/dom.js";
import { changed, list } from "../../lib/watch.js";
import { loadWords, t } from "../../lib/words.js";
import { api, create } from "../../net/api.js";
import { button, form } from "../../ui/buttons.js";
import { confirmAction } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { copy, publicLink } from "../../ui/invite.js";
import { secretQRs } from "../../ui/secret-qr.js";
import { loadStyles } from "../styles.js";
import { dateText, VERBATIM } from "../text.js";

/**
 * @typedef {{id: string, name: string, made?: number}} Grant
 * @typedef {object} Grants
 * @property {"helper" | "link"} kind What the hub calls one.
 * @property {string} path The route that lists them.
 * @property {string} token
 * @property {string} page The page that a link opens.
 */

/**
 * @param {Grants} grants
 * @param {AbortSignal} signal
 */
export async function grantsPanel({ kind, path, token, page }, signal) {
  /** @type {Grant[]} */
  let given = [];
  async function load() {
    /** @type {Record<string, (Grant & Record<Grants["kind"], string>)[]>} */
    const answer = await api(path, { token });
    given = (answer[`${kind}s`] ?? []).map((grant) => ({ ...grant, id: grant[kind] }));
    changed();
  }
  await Promise.all([load(), loadWords("keys"), loadStyles("keys")]);

  const name = h("input", { required: true, maxlength: 60, dir: "auto", autocomplete: "off" });
  const fresh = h("div", { class: "stack new-link" });
  async function give() {
    const made = await create(path, { name: name.value }, token);
    fill(fresh, await showLink(name.value, await publicLink(`${page}#${made.key}`)));
    fresh.dataset.id = made[kind];
    fresh.querySelector("button")?.focus();
    name.value = "";
    await load();
  }
  /** @param {Grant} grant */
  async function withdraw(grant) {
    const question = t("keys.withdraw.question", { name: nameOf(grant) });
    if (!(await confirmAction(question, t("keys.withdraw.effect"), t("keys.withdraw.button")))) return;
    await api(`${path}/${grant.id}`, { method: "DELETE", token });
    if (fresh.dataset.id === grant.id) fill(fresh);
    await load();
  }
  const rows = h("ul", { class: "grants" });
  list(
    signal,
    rows,
    () => given,
    (grant) => grantRow(grant(), withdraw),
  );
  const submit = h("button", { class: "button" }, t("keys.give.button"));
  return h(
    "div",
    { class: "stack" },
    h("p", {}, t(`keys.${kind}.about`)),
    form("give-link", give, field(t("keys.give.name"), name), submit),
    fresh,
    rows,
  );
}

/** @param {Grant} grant A room's own token has no name. */
const nameOf = ({ name }) => name || t("keys.link.first");

/**
 * @param {Grant} grant
 * @param {(grant: Grant) => unknown} withdraw
 */
function grantRow(grant, withdraw) {
  const end = button(t("keys.withdraw.button"), () => withdraw(grant), "small danger");
  end.setAttribute("aria-label", t("keys.withdraw.label", { name: nameOf(grant) }));
  const since = grant.made && h("small", {}, dateText(grant.made, { dateStyle: "medium" }));
  return h("li", {}, h("bdi", {}, nameOf(grant)), since, end);
}

/**
 * @param {string} name
 * @param {string} link
 */
async function showLink(name, link) {
  const [qr] = await secretQRs([link]);
  return [
    h("p", { role: "status" }, t("keys.give.made", { name })),
    button([icon("copy"), t("keys.copy")], () => copy(link), "primary"),
    h("details", {}, h("summary", {}, t("keys.give.show")), h("p", VERBATIM, link), qr),
  ];
}
