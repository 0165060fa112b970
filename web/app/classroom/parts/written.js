// What pupils are writing, such as their programs. The hub sends it to the host alone.

import { h } from "../../lib/dom.js";
import { liveText, showWhen } from "../../lib/live.js";
import { list } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { loadStyles } from "../styles.js";

/**
 * @import { Table } from "../../lib/protocol.js"
 * @import { Competition } from "../competition.js"
 */

/**
 * Whether `written` has anything to show.
 * @param {Competition} competition
 * @param {Table} [table]
 */
export const isWriting = ({ room }, table) => Boolean(room().host && table?.private?.written?.length);

/**
 * @param {Competition} competition
 * @param {() => Table | undefined} table
 * @param {{compact?: boolean}} [look] In a tile there are no buttons.
 */
export function written(competition, table, { compact = false } = {}) {
  const { connection, room, realName, signal } = competition;
  if (!room().host) return undefined;
  loadStyles("written").catch(reportError);
  const element = h("div", { class: "written" });

  function writers() {
    const { players = [], names = [], private: hosts } = table() ?? {};
    /** @type {string[]} */
    const texts = hosts?.written ?? [];
    return texts.map((text, seat) => ({ id: players[seat], alias: names[seat], text }));
  }

  list(signal, element, writers, (writer, signal) => {
    const code = h(
      "pre",
      { dir: "ltr", translate: "no" },
      liveText(signal, () => writer().text),
    );
    if (compact) return code;
    const name = liveText(signal, () => realName?.(writer().id) || writer().alias);
    const label = liveText(signal, () => t("gallery.exhibit", { alias: writer().alias }));
    const show = button(
      label,
      () => connection.send({ type: "exhibit", member: writer().id, text: writer().text }),
      "small",
    );
    return h(
      "figure",
      { class: "panel stack" },
      h("figcaption", {}, h("bdi", {}, name)),
      showWhen(signal, () => writer().text.trim(), code, show),
      showWhen(signal, () => !writer().text.trim(), h("p", { class: "soft" }, t("gallery.nothingWritten"))),
    );
  });
  return element;
}

/** @param {Competition} competition */
export function takeDown({ connection, room, signal }) {
  const label = liveText(signal, () => t("gallery.takeDown", { alias: room().exhibit?.name ?? "" }));
  const control = button(label, () => connection.send({ type: "exhibit" }), "small primary");
  return showWhen(signal, () => room().host && room().exhibit, control);
}
