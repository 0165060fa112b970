// The palette and the tray of brushes and stamps: two groups of radio buttons, and a box for a caption.
import { h, isComposing } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { COLOURS, disc, ERASER, ERASER_SHAPE, icon, STAMPS, stampShape } from "./shapes.js";

/** @import { Tool } from "./brush.js" */

const MAX_CAPTION = 24;

/**
 * @param {boolean} captions
 * @param {import("../../lib/work.js").Work} work Keeps a caption until it is placed.
 * @param {() => void} onTyped Called when a caption is ready to be placed.
 */
export function tools(captions, work, onTyped) {
  let colour = 1;
  /** @type {() => Tool} */
  let make = () => ({ colour, radius: 0 });

  /** @type {(name: string, picture: Node, tool: () => Tool, checked?: boolean) => HTMLLabelElement} */
  const toolChoice = (name, picture, tool, checked) =>
    choice("tool", name, picture, checked, () => {
      make = tool;
    });
  /** @type {(shape: {body: string, details: string}) => Node} */
  const painted = (shape) => icon(stampShape(shape, "var(--paint)"));

  const text = h("input", {
    type: "text",
    value: work.read("caption"),
    maxlength: MAX_CAPTION,
    placeholder: t("games.paint.caption.placeholder"),
    "aria-label": t("games.paint.caption.label"),
    autocomplete: "off",
    enterkeyhint: "done",
    oninput() {
      keepCaption(work, text.value);
      caption.control?.click();
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && !isComposing(event) && onTyped(),
  });
  const caption = toolChoice(
    t("games.paint.tools.caption"),
    h("b", { "aria-hidden": "true" }, t("games.paint.caption.symbol")),
    () => ({
      colour,
      what: text.value.trim(),
    }),
  );
  const dot = toolChoice(t("games.paint.tools.dot"), painted(disc(3.5)), make, true);
  const eraser = toolChoice(t("games.paint.tools.eraser"), icon(stampShape(ERASER_SHAPE, "#ffb3cf")), () => ({
    colour: ERASER,
    radius: 1,
  }));
  const tray = h(
    "div",
    {
      class: "paint-tray",
      role: "radiogroup",
      "aria-label": t("games.paint.tools.label"),
      style: { "--paint": COLOURS[colour].fill },
    },
    dot,
    toolChoice(t("games.paint.tools.bigDot"), painted(disc(8)), () => ({ colour, radius: 1 })),
    STAMPS.map((stamp, what) =>
      toolChoice(t(`games.paint.tools.${stamp.name}`), painted(stamp), () => ({ colour, what })),
    ),
    eraser,
    captions && caption,
  );

  const swatches = COLOURS.flatMap(({ name, fill }, index) => {
    if (index === ERASER) return [];
    const blob = h(
      "i",
      { style: { "--paint": fill }, "data-colour": name, "aria-hidden": "true" },
      t(`games.paint.colours.${name}.initial`),
    );
    return choice("colour", t(`games.paint.colours.${name}`), blob, index === colour, () => {
      colour = index;
      tray.style.setProperty("--paint", fill);
      if (make().colour === ERASER) dot.control?.click();
    });
  });
  const palette = h(
    "div",
    { class: "paint-palette", role: "radiogroup", "aria-label": t("games.paint.colours.label") },
    swatches,
  );
  if (captions && text.value) caption.control?.click();
  return { palette, tray, text: captions ? text : undefined, current: () => make() };
}

/**
 * @param {import("../../lib/work.js").Work} work
 * @param {string} text
 */
export function keepCaption(work, text) {
  work.keep("caption", t("games.paint.tools.caption"), text.trim() ? text : undefined);
}

/** @type {(group: string, name: string, picture: Node, checked: boolean | undefined, onclick: () => void) => HTMLLabelElement} */
function choice(group, name, picture, checked, onclick) {
  const input = h("input", { type: "radio", name: `paint-${group}`, "aria-label": name, checked, onclick });
  return h(
    "label",
    { class: "paint-option", title: name },
    input,
    h("span", { class: "paint-choice" }, picture),
  );
}
