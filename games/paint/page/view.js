import { fill, h, setAttributes } from "../../lib/dom.js";
import { every, showWhen } from "../../lib/live.js";
import { duration } from "../../lib/text.js";
import { scenes, watch } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/buttons.js";
import { Brush } from "./brush.js";
import { offerToClear } from "./clear.js";
import { Outbox } from "./outbox.js";
import { Paper } from "./paper.js";
import { colourAt, isBlank, save, toCanvas } from "./picture.js";
import { COLOURS } from "./shapes.js";
import { keepCaption, tools } from "./tools.js";

export { rules } from "./rules.js";

/**
 * @import { Edit, Frame, View } from "./picture.js"
 * @import { Stage } from "../../lib/game.js"
 */

/** @param {View | string} work A picture, or a caption that was never placed. */
export function showWork(work) {
  if (typeof work === "string") return h("bdi", { translate: "no" }, work);
  return [Object.assign(toCanvas(work), { className: "paint-kept" }), saveButton(() => work)];
}

/** @param {() => View} view */
const saveButton = (view) => button(t("games.paint.save"), () => save(view()), "small");

/** @type {import("../../lib/game.js").GameModule["mount"]} */
export function mount(root, stage) {
  /** @type {Frame} */
  let frame;
  scenes(
    stage.signal,
    () => frame && (frame.seat >= 0 && !frame.over && !stage.compact ? "painting" : "watching"),
    (scene, signal) =>
      scene &&
      fill(
        root,
        board(signal, stage, () => frame, scene === "painting"),
      ),
  );
  return {
    update(next) {
      frame = next;
      // Every view is kept, since the host can start another game at any moment.
      const picture = isBlank(frame.view) ? undefined : frame.view;
      stage.work.keep(stage.work.table, t("games.paint.picture.title"), picture);
    },
  };
}

/** @type {(signal: AbortSignal, stage: Stage, frame: () => Frame, painting: boolean) => HTMLElement} */
function board(signal, stage, frame, painting) {
  const view = () => frame().view;
  /** @type {Paper} */
  const paper = new Paper(signal, view, () => ({
    pending: outbox.pending,
    preview: controls?.brush.preview,
  }));
  const outbox = new Outbox(signal, stage, () => paper.requestDraw());
  watch(signal, view, () => outbox.viewed());
  const controls = painting ? createControls(paper, outbox, stage, view) : undefined;
  const sheet = h("div", { class: "paint-sheet" }, controls?.palette, paper.canvas);
  if (stage.compact) return h("div", { class: "paint paint-compact" }, sheet);

  const clear = button(t("games.paint.clear.button"), () => offerToClear(stage, frame()), "small");
  const actions = h(
    "div",
    { class: "paint-actions" },
    controls?.text,
    showWhen(
      signal,
      () => !frame().over,
      timeLeft(signal, () => view().endsAt - stage.now()),
    ),
    showWhen(signal, () => frame().host && !frame().over, clear),
    saveButton(view),
  );
  const bar = h("div", { class: "paint-bar" }, controls?.tray, actions);
  return h("div", { class: painting ? "paint paint-painting" : "paint" }, sheet, bar);
}

/** @type {(signal: AbortSignal, millis: () => number) => HTMLElement} */
function timeLeft(signal, millis) {
  const element = h("span", { class: "paint-time", role: "timer" });
  const tick = () => fill(element, t("games.paint.timeLeft", { time: duration(millis()) }));
  every(signal, 250, tick);
  tick();
  return element;
}

/**
 * Gives a player the means to paint.
 * @param {Paper} paper
 * @param {Outbox} outbox
 * @param {Stage} stage
 * @param {() => View} view
 */
function createControls(paper, outbox, stage, view) {
  const { canvas } = paper;
  setAttributes(canvas, { role: "application", tabindex: "0", "aria-description": t("games.paint.keys") });
  const toolbox = tools(view().captions, stage.work, () => canvas.focus());

  /** @param {Edit} edit */
  function paint(edit) {
    if ("what" in edit) {
      if (edit.what === "") return stage.notify(t("games.paint.caption.empty"));
      if (typeof edit.what === "string") keepCaption(stage.work, "");
      stage.sound("land");
    }
    outbox.add(edit);
  }

  const brush = new Brush(canvas, {
    tool: toolbox.current,
    paint,
    requestDraw: () => paper.requestDraw(),
    stepped(at) {
      const { name } = COLOURS[colourAt(view(), at)];
      stage.announce(t(`games.paint.brushOn.${name}`, { x: at[0] + 1, y: at[1] + 1 }));
    },
  });
  return { ...toolbox, brush };
}
