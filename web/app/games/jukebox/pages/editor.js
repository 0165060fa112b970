// Build a machine, try it and share it. The address always holds the machine, so it is the link.

import { fill, h } from "../../../lib/dom.js";
import { inviteFriends, playAlone } from "../../../lib/launch.js";
import { recall, remember } from "../../../lib/prefs.js";
import { Bench } from "../editor/bench.js";
import { plainMachine, unreachable } from "../editor/edits.js";
import { alertLine, launching } from "../launcher.js";
import { editorPath, readFragment } from "../link.js";
import { placeName } from "../words.js";

const draftKey = "jukebox.draft";
const damaged = "That link doesn’t hold a whole machine. Was some of it cut off?";

/** @type {(text: string, onclick: () => unknown, style?: string) => HTMLButtonElement} */
const button = (text, onclick, style = "") =>
  h("button", { type: "button", class: `button ${style}`, onclick }, text);

/** @param {HTMLElement} main */
export function show(main) {
  const alert = alertLine();
  const link = h("input", { type: "text", readonly: true, "aria-label": "Link to this machine" });
  const copy = button("Copy link", () => copyLink(link, copy), "small");
  const undo = button("Undo", () => bench.undo(), "small");
  const fragment = location.hash.slice(1);
  const linked = readFragment(fragment);
  const bench = new Bench(linked ?? readFragment(recall(draftKey, "")) ?? plainMachine(), () => {
    history.replaceState(history.state, "", editorPath(bench.machine));
    // Merely opening someone's link mustn't replace my own unfinished machine.
    if (bench.canUndo) remember(draftKey, location.hash.slice(1));
    link.value = location.href;
    undo.disabled = !bench.canUndo;
    fill(copy, "Copy link");
    const stranded = unreachable(bench.machine).map(placeName).join(", ");
    fill(alert, stranded && `No ball can reach ${stranded}. Lead a tube there, add an inlet, or remove it.`);
  });
  /** @type {(machine: import("../data.js").Machine) => void} */
  const replace = (machine) => bench.edit((m) => Object.assign(m, machine));
  const restart = button("Start again", () => replace(plainMachine()), "small");
  const followLink = () => {
    const machine = readFragment(location.hash.slice(1));
    if (machine) replace(machine);
    else fill(alert, damaged);
  };

  const panel = h(
    "div",
    { class: "jukebox-panel" },
    bench.form,
    alert,
    launchers(bench, alert),
    h("div", { class: "jukebox-row" }, link, copy),
  );
  const intro = h(
    "div",
    {},
    h("h1", {}, "Build a machine"),
    h("p", {}, "Tap a switch to choose it, then its pockets or its arrow to change them."),
  );
  const heading = h("header", {}, intro, h("div", { class: "jukebox-row" }, undo, restart));
  fill(main, h("div", { class: "jukebox-page jukebox-editor" }, heading, bench.viewport.element, panel));
  bench.draw();
  if (fragment && !linked) fill(alert, damaged);
  addEventListener("hashchange", followLink);
  return () => {
    removeEventListener("hashchange", followLink);
    bench.viewport.destroy();
  };
}

/**
 * @param {Bench} bench
 * @param {HTMLElement} alert
 */
function launchers(bench, alert) {
  /** @type {(launch: typeof playAlone, mode: string) => () => unknown} */
  const start = (launch, mode) => launching(alert, () => launch("jukebox", { mode, machine: bench.machine }));
  return h(
    "div",
    { class: "jukebox-row" },
    button("Try it", start(playAlone, "together"), "primary"),
    button("Play together", start(inviteFriends, "together")),
    button("Play versus", start(inviteFriends, "versus")),
  );
}

/**
 * The clipboard API is missing on a plain-HTTP hub, but the old command works everywhere.
 * @param {HTMLInputElement} link
 * @param {HTMLElement} copy
 */
function copyLink(link, copy) {
  link.select();
  if (document.execCommand("copy")) fill(copy, "Copied");
}
