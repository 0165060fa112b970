// The canvas: the shared picture, my pending edits over it, and the tool that follows my pointer.
import { INK } from "../../lib/colours.js";
import { h } from "../../lib/dom.js";
import { onResize } from "../../lib/live.js";
import { watch } from "../../lib/watch.js";
import { contextOf, describe, drawEdit, drawPicture, HEIGHT, WIDTH } from "./picture.js";

/** @import { Edit, Point, View } from "./picture.js" */

const UNCONFIRMED_OPACITY = 0.6;

export class Paper {
  canvas = h("canvas", { class: "paint-paper", role: "img" });
  /** The picture alone, so that moving the pointer doesn't draw it all again. */
  #picture = h("canvas");
  #stale = true;
  #request = 0;
  #signal;
  #view;
  #overlay;

  /**
   * @param {AbortSignal} signal
   * @param {() => View} view
   * @param {() => {pending: Edit[], preview?: {at: Point, edit: Edit}}} overlay
   */
  constructor(signal, view, overlay) {
    this.#signal = signal;
    this.#view = view;
    this.#overlay = overlay;
    onResize(signal, this.canvas, () => this.requestDraw());
    watch(signal, view, (next) => {
      this.#stale = true;
      this.canvas.setAttribute("aria-label", describe(next));
      this.requestDraw();
    });
  }

  requestDraw() {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (!this.#signal.aborted) this.#draw(this.#view());
    });
  }

  /** @param {View} view */
  #draw(view) {
    const { canvas } = this;
    const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / WIDTH));
    if (canvas.width !== WIDTH * scale) {
      for (const each of [canvas, this.#picture])
        Object.assign(each, { width: WIDTH * scale, height: HEIGHT * scale });
      this.#stale = true;
    }
    if (this.#stale) drawPicture(this.#picture, view);
    this.#stale = false;

    const context = contextOf(canvas);
    context.drawImage(this.#picture, -0.5, -0.5, WIDTH, HEIGHT);
    const { pending, preview } = this.#overlay();
    context.globalAlpha = UNCONFIRMED_OPACITY;
    for (const edit of pending) drawEdit(context, edit);
    if (!preview) return;
    drawEdit(context, preview.edit);
    if ("dots" in preview.edit) {
      Object.assign(context, { strokeStyle: INK, lineWidth: 0.12, globalAlpha: 1 });
      context.beginPath();
      context.arc(...preview.at, preview.edit.dots.length > 1 ? 1.8 : 0.75, 0, 2 * Math.PI);
      context.stroke();
    }
  }
}
