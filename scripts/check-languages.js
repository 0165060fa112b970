// Fails unless every language has every catalogue, with English's keys, arguments and tags, and its own plural forms.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";

const files = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
  encoding: "utf8",
})
  .split("\n")
  .filter((path) => /(^|\/)words\/(\w+\/)?[\w-]+\.json$/.test(path) && existsSync(path));
const folders = new Set(files.map(dirname));
const languages = new Set(files.map((path) => basename(path, ".json")));

const FORM = /^(.*?)(?:_(ordinal_)?(zero|one|two|few|many|other)|_(feminine|neuter))?$/;
/** The counts that texts meet. The page says `other` for a form that only millions have. */
const COUNTS = [...Array(1001).keys()];
/** An alias must stand for one person, and a team's name for one team. */
const DISTINCT = "internal/names/words";
/** An example shows that a game needs only English. */
const OPTIONAL = /^examples\//;

/** Returns each text's forms by its key, which ends with "_ordinal" if they are ordinal. A plain text's form is "". */
function read(path) {
  const texts = new Map();
  for (const [key, text] of Object.entries(JSON.parse(readFileSync(path, "utf8")))) {
    const [, stem, ordinal, plural, gender] = FORM.exec(key);
    const name = ordinal ? `${stem}_ordinal` : stem;
    texts.set(name, { ...texts.get(name), [plural ?? gender ?? ""]: text });
  }
  return texts;
}

/** Returns a language's plural rules of one type, and the form that each of COUNTS takes. */
function pluralsOf(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  return { ...rules.resolvedOptions(), taken: COUNTS.map((count) => rules.select(count)) };
}

const argumentsOf = (text) => new Set(text.match(/\{\{\w+\}\}/g));
const tagsOf = (text) => String((text.match(/<\/?(b|i|code|kbd)>/g) ?? []).sort());

/** Yields what is wrong with the forms that a text has. */
function* formFaults(forms, english, { type, pluralCategories, taken }) {
  const given = Object.keys(forms).filter((form) => !["", "feminine", "neuter"].includes(form));
  if (given.length === 0) {
    if (english.other !== undefined) yield "needs plural forms";
    return;
  }
  if (english.other === undefined && !english[""]?.includes("{{count}}"))
    yield "has no count to choose a form";
  for (const form of new Set(["other", ...taken])) if (!given.includes(form)) yield `lacks the form ${form}`;
  const usable = type === "cardinal" ? [...pluralCategories, "one"] : pluralCategories;
  for (const form of given) if (!usable.includes(form)) yield `has no use for the form ${form}`;
  // Where English leaves out an argument for one, that argument would read as nonsense, such as "0 more".
  const unfit = (name) => name !== "{{count}}" && english.one?.includes(name) === false;
  if (
    !pluralCategories.includes("one") &&
    !given.includes("one") &&
    [...argumentsOf(forms.other ?? "")].some(unfit)
  )
    yield "needs the form one, since English says less for one";
}

/** Yields what is wrong with one form of a text. */
function* textFaults(form, text, english, { taken }) {
  if (typeof text !== "string" || !text.trim()) return yield "is empty";
  const model = english.other ?? english[""];
  const known = argumentsOf(Object.values(english).join(english.other ? "{{count}}" : ""));
  // A form that stands for a single number may be worded without it, or as English words its own.
  const single = taken.filter((one) => one === form).length === 1;
  const spare = (name) =>
    (single && name === "{{count}}") || (form === "one" && english.one?.includes(name) === false);
  for (const name of argumentsOf(model)) if (!text.includes(name) && !spare(name)) yield `lacks ${name}`;
  for (const name of argumentsOf(text)) if (!known.has(name)) yield `has nothing to fill ${name}`;
  if (
    /\{\{|\}\}/.test(text.replace(/\{\{\w+\}\}/g, "")) &&
    !/\{\{|\}\}/.test(model.replace(/\{\{\w+\}\}/g, ""))
  )
    yield "has a broken argument";
  if (![model, english[form] ?? model].map(tagsOf).includes(tagsOf(text)))
    yield "has other tags than English";
}

/** In a text that runs from right to left, `left()` would show as `()left`, and `<` as `>`. */
function hasLooseCode(text) {
  const loose = text.replace(/<(code|kbd)>.*?<\/\1>|<\/?[bi]>|\u2066.*?\u2069/g, "");
  return /[\u0590-\u08ff]/.test(loose) && /[a-z]\(|[<=>]|--[a-z]/i.test(loose);
}

function* faultsOf(folder, language) {
  const path = `${folder}/${language}.json`;
  if (!existsSync(path)) {
    if (!OPTIONAL.test(folder)) yield "is missing";
    return;
  }
  const [texts, originals] = [read(path), read(`${folder}/en.json`)];
  for (const key of originals.keys()) if (!texts.has(key)) yield `lacks ${key}`;
  const [cardinals, ordinals] = [pluralsOf(language, "cardinal"), pluralsOf(language, "ordinal")];
  const seen = new Map();
  for (const [key, forms] of texts) {
    const english = originals.get(key);
    if (!english) {
      yield `${key} isn't in English`;
      continue;
    }
    const rules = key.endsWith("_ordinal") ? ordinals : cardinals;
    for (const fault of formFaults(forms, english, rules)) yield `${key} ${fault}`;
    for (const [form, text] of Object.entries(forms)) {
      for (const fault of textFaults(form, text, english, rules))
        yield `${key}${form && `_${form}`} ${fault}`;
      if (hasLooseCode(String(text))) yield `${key} needs \\u2066 and \\u2069 around its code`;
      const name = `${key.split(".")[0]} ${text}`;
      if (folder === DISTINCT && (seen.get(name) ?? key) !== key)
        yield `${key} is the same as ${seen.get(name)}`;
      seen.set(name, key);
    }
  }
}

const faults = [...folders].flatMap((folder) =>
  [...languages].flatMap((language) =>
    [...faultsOf(folder, language)].map((fault) => `${folder}/${language}.json: ${fault}`),
  ),
);
console.log(
  faults.join("\n") || `All ${languages.size} languages match English, in ${folders.size} catalogues.`,
);
process.exitCode = faults.length ? 1 : 0;
