// Fails if the source uses a key that no catalogue has, or a catalogue has a key that nothing uses.
//
// JavaScript names a key in full, in a string or at the start of a template: `room.phase.${phase}` uses
// every key that starts with "room.phase.". Go names it within its catalogue.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const files = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
  encoding: "utf8",
})
  .split("\n")
  .filter((path) => existsSync(path));
const read = (path) => readFileSync(path, "utf8");

/** Where catalogues are, with their names, and the calls by which Go in which folder uses them. */
const PLACES = [
  { path: /^web\/app\/words\/(?<id>\w+)\/en\.json$/, name: (id) => id },
  { path: /^(?<folder>.*\/(?<id>\w+)\/)page\/words\/en\.json$/, name: (id) => `games.${id}` },
  { path: /^(?<folder>games\/options\/)words\/en\.json$/, name: () => "options" },
  { path: /^(?<folder>internal\/refusal\/)words\/en\.json$/, name: () => "refusals" },
  { path: /^(?<folder>(?:classes|internal)\/(?!refusal)(?<id>\w+)\/)words\/en\.json$/, name: (id) => id },
];
const PLURAL = /(_ordinal)?_(zero|one|two|few|many|other)$/;
/** Words.Describe uses these, and a Go test holds them to each game's options. A game's header uses `pages`. */
const DESCRIBING = /^(games\.\w+\.(title|summary|(options|pages)\..*)|options\.options\..*)$/;

const catalogues = files.flatMap((path) =>
  PLACES.flatMap((place) => {
    const found = place.path.exec(path);
    return found ? [{ path, name: place.name(found.groups?.id), folder: found.groups?.folder }] : [];
  }),
);
const keys = new Map(
  catalogues.flatMap(({ path, name }) =>
    Object.keys(JSON.parse(read(path))).map((key) => [`${name}.${key.replace(PLURAL, "")}`, path]),
  ),
);

/** Each use is a key, or with `prefix` the start of some. One that is `certain` can't be any other string. */
const uses = [];
const names = catalogues.map(({ name }) => name.replace(".", "\\.")).join("|");
for (const path of files.filter((path) => /^web\/app\/.*\.js$|\/page\/.*\.js$/.test(path))) {
  const source = read(path).replace(/^\s*(\/\/|\/?\*).*$/gm, "");
  const pattern = new RegExp(`(\\b(?:t|richText)\\(\\s*)?["\`]((?:${names})\\.[\\w.-]*)(\\$\\{|["\`])`, "g");
  for (const [, call, key, end] of source.matchAll(pattern)) {
    uses.push({ path, key, prefix: end === "${", certain: Boolean(call) });
  }
  for (const [, key] of source.matchAll(/\b(?:t|richText)\(\s*"([^"]*)"/g))
    uses.push({ path, key, certain: true });
}
for (const path of files.filter((path) => /(?<!_test)\.go$/.test(path))) {
  const source = read(path);
  for (const [, key, plus] of source.matchAll(/\brefusal\.(?:New|With)\(\s*"([^"]*)"( ?\+)?/g)) {
    uses.push({ path, key: `refusals.${key}`, prefix: Boolean(plus), certain: true });
  }
  const own = catalogues.find(({ folder }) => folder && path.startsWith(folder));
  const pattern = /(\b(?:phrase\(|words\.Text\(|words\.Refuse\("\w+",)\s*)?"([a-z][\w.-]*)"( ?\+)?/g;
  for (const [, call, key, plus] of source.matchAll(pattern)) {
    const prefix = Boolean(plus) && key.endsWith(".");
    if (own) uses.push({ path, key: `${own.name}.${key}`, prefix, certain: Boolean(call) });
    if (key.includes(".")) uses.push({ path, key: key.replace(/^(refusals\.)?/, "refusals."), prefix });
  }
}

for (const [, key] of read("web/app/index.html").matchAll(/\.Words\.(\w+)/g))
  uses.push({ path: "web/app/index.html", key: `start.${key}`, certain: true });
uses.push({ path: "web/languages.go", key: "start.language", certain: true });

const used = new Set();
const faults = new Set();
for (const { path, key, prefix, certain } of uses) {
  const matches = prefix
    ? [...keys.keys()].filter((known) => known.startsWith(key))
    : [key].filter((k) => keys.has(k));
  for (const match of matches) used.add(match);
  if (certain && !matches.length) faults.add(`${path}: no catalogue has ${key}`);
}
for (const [key, path] of keys) {
  if (!used.has(key) && !DESCRIBING.test(key)) faults.add(`${path}: nothing uses ${key}`);
}

console.log([...faults].join("\n") || `All ${keys.size} keys of ${catalogues.length} catalogues are used.`);
process.exitCode = faults.size ? 1 : 0;
