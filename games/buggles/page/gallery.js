// Everyone's best picture beside the target: what spectators see, and players at the end.

import { seatColour } from "../../lib/colours.js";
import { h } from "../../lib/dom.js";
import { liveText, onResize, showWhen } from "../../lib/live.js";
import { watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { openDialog } from "../../ui/dialog.js";
import { Grid, gridsOf, startOf, wrongCells } from "./grid.js";
import { bestResult, titleOf } from "./messages.js";
import { targetFigure } from "./target.js";

/** @import { DrawFrame } from "./types.js" */

// Roughly the pixels that a card spends on its caption, and on the space beside it.
const CAPTION = 44;
const GAP = 10;
/** A narrower card couldn't hold its caption, so a crowded gallery scrolls instead. */
const NARROWEST = 112;

/**
 * @param {AbortSignal} signal
 * @param {import("../../lib/game.js").Stage} stage
 * @param {() => DrawFrame} frame
 */
export function gallery(signal, { compact }, frame) {
  const { view } = frame();
  const element = h(
    "div",
    {
      class: `buggles-gallery ${compact ? "compact" : ""}`,
      role: "group",
      "aria-label": t("games.buggles.gallery.label"),
      tabindex: 0,
    },
    targetFigure(view, [h("strong", {}, t("games.buggles.target")), h("span", {}, titleOf(view))], false),
    view.painters.map((_, seat) => card(signal, frame, seat, compact)),
  );
  onResize(signal, element, () => {
    const space = { width: element.clientWidth, height: element.clientHeight };
    const columns = bestColumns(view.painters.length + 1, view.target, space, compact ? 0 : CAPTION);
    const most = compact ? columns : Math.max(1, Math.floor(space.width / NARROWEST));
    element.style.setProperty("--columns", String(Math.min(columns, most)));
  });
  return element;
}

/**
 * @param {number} count
 * @param {string[]} picture
 * @param {{width: number, height: number}} space
 * @param {number} caption
 * @returns {number} The number of columns that gives the pictures the largest cells.
 */
function bestColumns(count, picture, { width, height }, caption) {
  const cells = Array.from({ length: count }, (_, i) =>
    Math.min(
      (width / (i + 1) - GAP) / picture[0].length,
      (height / Math.ceil(count / (i + 1)) - GAP - caption) / picture.length,
    ),
  );
  return cells.indexOf(Math.max(...cells)) + 1;
}

/**
 * @param {AbortSignal} signal
 * @param {() => DrawFrame} frame
 * @param {number} seat
 * @param {boolean} compact
 */
function card(signal, frame, seat, compact) {
  const grids = gridsOf(frame().view);
  const painter = () => frame().view.painters[seat];
  const name = () => frame().names[seat];
  const result = () => bestResult(painter());
  const own = () => (seat === frame().seat ? frame().private : undefined);
  const program = () => (!compact && (own()?.best || painter().best?.program || own()?.draft)) || "";
  const latest = () => own()?.draft ?? own()?.program ?? "";

  const shown = () => painter().best?.grid ?? 0;
  const which = liveText(signal, () => t("games.buggles.grids.missed", { number: shown() + 1 }));

  const caption = h(
    "figcaption",
    {},
    h("strong", { dir: "auto" }, liveText(signal, name)),
    showWhen(signal, shown, h("span", {}, which)),
    showWhen(signal, () => !program(), h("span", {}, liveText(signal, result))),
    showWhen(signal, () => Boolean(program()), listing(signal, { program, latest, name, result })),
  );
  const element = h("figure", { style: { "--seat": seatColour(seat) } }, caption);
  /** @type {{task: import("./types.js").LevelGrid, grid: Grid, buggle: SVGElement}} */
  let drawn;
  watch(
    signal,
    () => ({ best: painter().best, name: name() }),
    ({ best, name }) => {
      const task = grids[shown()];
      if (drawn?.task !== task) {
        const grid = new Grid(task.target);
        drawn?.grid.element.remove();
        drawn = { task, grid, buggle: grid.addBuggle("r") };
        element.append(grid.element);
      }
      const { grid, buggle } = drawn;
      element.classList.toggle("matched", Boolean(best?.matched));
      grid.paint(best?.picture ?? startOf(task));
      grid.markWrong(best && !compact ? wrongCells(best.picture, task.target) : []);
      grid.place(buggle, best?.end ?? { x: 1, y: 1, facing: 0 });
      grid.label(t("games.buggles.gallery.picture", { name, result: result() }));
    },
  );
  return element;
}

/**
 * A program is its writer's own text, so it is shown only to someone who asks for it.
 * @param {AbortSignal} signal
 * @param {Record<"program" | "latest" | "name" | "result", () => string>} texts
 *   `latest` is what I last wrote, if the program is mine.
 */
function listing(signal, { program, latest, name, result }) {
  function show() {
    const title = t("games.buggles.gallery.program", { name: name() });
    const dialog = openDialog(title);
    signal.addEventListener("abort", dialog.close, { signal: dialog.signal });
    /** @param {() => string} text */
    const code = (text) =>
      h(
        "pre",
        { dir: "ltr", translate: "no" },
        liveText(dialog.signal, () => text().trimEnd()),
      );
    const rewritten = () => latest() !== "" && latest() !== program();
    dialog.body.append(
      h(
        "div",
        { class: "buggles-listing", tabindex: 0, role: "group", "aria-label": title },
        code(program),
        showWhen(dialog.signal, rewritten, h("strong", {}, t("games.buggles.gallery.latest")), code(latest)),
      ),
    );
  }
  const label = liveText(signal, () => t("games.buggles.gallery.open", { result: result() }));
  const open = h("button", { type: "button", class: "buggles-key", onclick: show }, label);
  watch(signal, name, (name) => {
    open.title = t("games.buggles.gallery.see", { name });
  });
  return open;
}
