import { h } from "../../lib/dom.js";
import { sentences } from "../../lib/text.js";
import { t } from "../../lib/words.js";
import { back, face, prize } from "./cards.js";

/** @type {(pictures: (Node | string)[], text: string) => HTMLElement} */
const line = (pictures, text) =>
  h(
    "li",
    {},
    h("span", { class: "war-example", dir: "ltr", "aria-hidden": "true" }, pictures),
    h("span", {}, text),
  );

/** @type {import("../../lib/game.js").GameModule["rules"]} */
export function rules({ mode = "showdown", turnSeconds: count = 10, down = 1 }) {
  const card = mode === "hand" || mode === "bids" ? "lowest" : "top";
  const notes = [
    t(count === 10 ? `games.war.rules.slowUnlessBots.${card}` : `games.war.rules.slow.${card}`, { count }),
    t("games.war.rules.ties"),
  ];
  if (mode !== "bids")
    notes.push(t(mode === "hand" ? "games.war.rules.mostlyLuck" : "games.war.rules.allLuck"));
  return h(
    "div",
    { class: "war-rules" },
    h("ul", {}, mode === "bids" ? bidRules() : cardRules(mode, down)),
    h("p", {}, sentences(...notes)),
  );
}

function bidRules() {
  return [
    line([prize(9), back()], t("games.war.rules.bids.play")),
    line([face("TS", true), ">", face("4H", true)], t("games.war.rules.bids.highest")),
    line([face("7S", true), "=", face("7H", true)], t("games.war.rules.bids.tie")),
  ];
}

/** @type {(mode: string, down: number) => HTMLElement[]} */
function cardRules(mode, down) {
  const play = t(mode === "hand" ? "games.war.rules.choose" : "games.war.rules.flip");
  const classic = mode === "classic";
  return [
    line([face("AS"), ">", face("KH")], sentences(play, t("games.war.rules.highest"))),
    line(
      [face("7C"), "=", face("7D")],
      t(classic ? "games.war.rules.war" : "games.war.rules.pot", { count: down }),
    ),
    line([back(), back()], t(classic ? "games.war.rules.classicEnd" : "games.war.rules.end")),
  ];
}
