import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { bullets } from "../../ui/bullets.js";
import { keyRows } from "./aim.js";
import { art } from "./art.js";

/** @type {import("../../lib/game.js").GameModule["rules"]} */
export function rules({ seconds }) {
  const lines = [
    t("games.dots.rules.goal", { count: seconds }),
    t("games.dots.rules.grace"),
    t("games.dots.rules.keys", keyRows()),
    t("games.dots.rules.ties"),
  ];
  return h("div", { class: "dots-rules" }, art(), bullets(lines));
}
