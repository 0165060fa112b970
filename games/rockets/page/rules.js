import { h } from "../../lib/dom.js";
import { keyLetters } from "../../lib/key-labels.js";
import { t } from "../../lib/words.js";
import { bullets } from "../../ui/bullets.js";
import { art } from "./art.js";

/** @param {Record<string, any>} options */
export function rules({ edges, seconds = 60 }) {
  const lines = [
    t("games.rockets.rules.steer", { keys: keyLetters("W A S D") }),
    t("games.rockets.rules.score"),
    t(edges === "wrap" ? "games.rockets.rules.wrap" : "games.rockets.rules.bounce"),
    t("games.rockets.rules.goal", { count: seconds }),
  ];
  return h("div", { class: "rockets-rules" }, art(), bullets(lines));
}
