// Each mode's rules, in words and pictures.

import { h } from "../../lib/dom.js";
import { sentences } from "../../lib/text.js";
import { richText, t } from "../../lib/words.js";
import { whyNot } from "./describe.js";
import { cardRow } from "./log.js";
import { look } from "./look.js";
import { modeOf } from "./modes.js";

/** The modes that aren't credited to Set with Forks. */
const older = ["classic", "junior", "chain", "ultra", "puzzle"];

/** A set, and one that may follow it in a chain. */
const chains = {
  triple: ["0000 1101 2202", "0000 0001 0002"],
  twoPairs: ["0000 1000 2100 2200", "0000 1000 2001 2002"],
  quad: ["0000 1000 2000 3000", "0000 1000 0101 1101"],
};

/** @type {import("../../lib/game.js").GameModule["rules"]} */
export function rules({ mode = "classic", noSet = "swap", penalty = "lockout" }) {
  const { match, canLackSet, faceDown } = modeOf({ mode });
  const scoring = sentences(
    t("games.set.rules.scoring"),
    canLackSet && t(`games.set.rules.noSet.${noSet}`),
    t(`games.set.rules.penalty.${faceDown ? "none" : penalty}`),
  );
  const credit = !older.includes(mode) && t("games.set.rules.credit");
  const basics = match === "quad" ? setsOfFour(mode) : setsOfThree();
  const own = [
    mode !== "classic" && h("p", {}, h("b", {}, t(`games.set.rules.mode.${mode}`))),
    ...modeExamples(mode),
  ];
  return h(
    "div",
    { class: "set-rules" },
    // Whoever chooses a rarer mode knows what a set of three is, so what is new comes first.
    credit && match !== "quad" ? [own, basics] : [basics, own],
    h("p", {}, scoring),
    h("p", {}, t("games.set.rules.ties")),
    h("p", {}, h("small", {}, sentences(credit, t("games.set.rules.trademark")))),
  );
}

function setsOfThree() {
  return [
    h("p", {}, richText(`games.set.rules.set.${look.palette.feature}`)),
    right("0102 1102 2102", t("games.set.rules.example.numbers")),
    right("0000 1111 2222", t("games.set.rules.example.everything")),
    wrong("0000 1001 2102", "colour"),
  ];
}

/** @param {string} mode */
function setsOfFour(mode) {
  return [
    h("p", {}, richText(`games.set.rules.quad.${look.palette.feature}`)),
    mode === "four"
      ? right("0000 1111 2222 3333", t("games.set.rules.example.everything"))
      : right("0000 1101 2202 3303", t("games.set.rules.example.allButShading")),
    right("0100 1100 2103 3103", t("games.set.rules.example.pairs")),
    figure("0100 1100 2100 3103", mark(false), t("games.set.rules.example.odd")),
  ];
}

/** @param {string} mode */
function modeExamples(mode) {
  const { match, chained, faceDown } = modeOf({ mode });
  if (match === "threePairs") {
    const pairs = ["0000 1000 2000", "0111 1111 2111", "0222 1222 2222"].map(lacking);
    return [...pairs, right("2000 2111 2222", t("games.set.rules.example.ghosts"))];
  }
  return [
    ...(match === "twoPairs" ? ["0000 1000 2000", "2100 2200 2000"].map(lacking) : []),
    match === "twoPairs" && right(chains.twoPairs[0], t("games.set.rules.example.ultra")),
    chained && figure(chains[match][0], t("games.set.rules.example.last")),
    chained &&
      right(chains[match][1], t("games.set.rules.example.next", { count: match === "triple" ? 1 : 2 })),
    faceDown && figure("0102 # 1102", t("games.set.rules.example.memory")),
    mode === "mega" && right("01020 11021 21022", t("games.set.rules.example.frames")),
    mode === "mega" && wrong("01021 11021 21022", "frame"),
  ];
}

/** @type {(cards: string, ...caption: import("../../lib/dom.js").Child[]) => HTMLElement} */
const figure = (cards, ...caption) =>
  h("figure", {}, cardRow(cards.split(" ")), h("figcaption", {}, ...caption));

/** @param {boolean} isSet */
const mark = (isSet) => h("b", { class: isSet ? "yes" : "no", "aria-hidden": "true" }, isSet ? "✓ " : "✗ ");

/** @type {(cards: string, caption: string) => HTMLElement} */
const right = (cards, caption) => figure(cards, mark(true), caption);

/** @type {(cards: string, feature: string) => HTMLElement} */
const wrong = (cards, feature) => figure(cards, mark(false), whyNot(cards.split(" "), [feature], "triple"));

/** @param {string} set A pair, and the card that it lacks. */
function lacking(set) {
  const [a, b, missing] = set.split(" ");
  const caption = h("figcaption", {}, t("games.set.rules.example.lacks"));
  return h("figure", {}, cardRow([a, b]), caption, cardRow([missing]));
}
