// A replay with the host's authority: it has the pupils' work, and opens while others are refused.

import { h } from "../../lib/dom.js";
import { explain } from "../../lib/refusal.js";
import { openDialog } from "../../ui/dialog.js";
import { replayViewer } from "../../ui/replay.js";

/**
 * @param {string} title
 * @param {{code: string, token: string, table: string, at?: number, member?: string}} which
 */
export async function replayDialog(title, { code, ...which }) {
  const frame = h("div", { class: "replay-screen" });
  const dialog = openDialog(title, frame);
  dialog.element.classList.add("replay-dialog");
  try {
    frame.append((await replayViewer({ key: code, ...which, signal: dialog.signal })).element);
  } catch (error) {
    if (!dialog.signal.aborted) frame.append(h("p", { class: "problem" }, explain(error)));
  }
}
