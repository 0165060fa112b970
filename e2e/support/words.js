// The app's real words, for finding controls in any language.

import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../", import.meta.url);
const ELSEWHERE = { refusals: "internal/refusal", names: "internal/names", results: "classes/results" };

export const LANGUAGES = readdirSync(new URL("web/app/words/ui", root)).map((file) =>
  file.replace(".json", ""),
);

/** Returns a function from a key to a pattern for its whole text, in which an argument left out may be anything. */
export const wordsIn =
  (language) =>
  (key, args = {}) => {
    const [, game, name, rest] = /^(?:games\.(\w+)|(\w+))\.(.*)$/.exec(key);
    const home = game ? `games/${game}/page` : ELSEWHERE[name];
    const file = `${home ? `${home}/words` : `web/app/words/${name}`}/${language}.json`;
    const text = JSON.parse(readFileSync(new URL(file, root), "utf8"))[rest];
    const quoted = (plain) => plain.replace(/[.*+?^$()[\]{}|\\]/g, "\\$&").replace(/\s/g, "\\s");
    const filled = (argument) => (argument in args ? `\\p{Cf}?${quoted(args[argument])}\\p{Cf}?` : ".+");
    const pieces = text.split(/\{\{(\w+)\}\}/).map((piece, at) => (at % 2 ? filled(piece) : quoted(piece)));
    return new RegExp(`^${pieces.join("").replaceAll("\\p{Cf}", "[\u2066-\u2069]")}$`);
  };
