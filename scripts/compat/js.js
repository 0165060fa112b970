// The features that scripts use. The type checker says whose member a name is, so that an array's `map`
// isn't taken for an iterator's.

import { resolve } from "node:path";
import { parse } from "acorn";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { cssUses } from "./css.js";
import { attribute } from "./html.js";
import { entry, ifAllLack, named, under } from "./support.js";

/** The oldest browsers have all the syntax of this edition, and little of the next. */
const EDITION = 2023;
const ROOTS = ["javascript.builtins", "javascript.builtins.Intl", "api"];
/** For each name, the built-in objects' members that have it. */
const MEMBERS = new Map();
for (const feature of ROOTS.flatMap(under).flatMap(under)) {
  const name = feature.split(".").at(-1);
  MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), feature]);
}

/** Returns a list of {path, line, feature} or {path, line, fault} for the files of a tsconfig.json. */
export function jsUses(config) {
  const api = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [resolve(config)] }).getProjects();
    return program.getRootFileNames().flatMap((path) => {
      const file = program.getSourceFile(path);
      return [...syntaxFaults(file.text), ...fileUses(file, checker)].map((use) => ({ ...use, path }));
    });
  } finally {
    api.close();
  }
}

function syntaxFaults(source) {
  try {
    parse(source, { ecmaVersion: EDITION, sourceType: "module" });
    return [];
  } catch ({ loc, message }) {
    return [{ line: loc.line, fault: `syntax that is newer than ES${EDITION}: ${message}` }];
  }
}

function fileUses(file, checker) {
  const nodes = [];
  const collect = (node) => {
    nodes.push(node);
    node.forEachChild(collect);
  };
  collect(file);
  const names = nodes.filter(({ kind }) => kind === SyntaxKind.Identifier);
  const symbols = checker.getSymbolAtLocation(names);
  const found = [
    ...names.map((name, at) => [name, nameFeatures(name, symbols[at], checker)]),
    ...nodes
      .filter(({ kind }) => kind === SyntaxKind.CallExpression)
      .map((call) => [call, callFeatures(call)]),
    ...nodes.filter(isTopLevelAwait).map((node) => [node, ["javascript.operators.await.top_level"]]),
  ];
  return found.flatMap(([node, features]) =>
    features.map((feature) => ({
      line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1,
      feature,
    })),
  );
}

function isTopLevelAwait(node) {
  const inFunction = ({ parent }) => Boolean(parent) && (Boolean(parent.parameters) || inFunction(parent));
  return node.kind === SyntaxKind.AwaitExpression && !inFunction(node);
}

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
const keysOf = (node) => node?.properties?.flatMap(({ name }) => name?.text ?? []) ?? [];

function nameFeatures(node, symbol, checker) {
  const { parent, text } = node;
  const memberOf = (holder) => {
    const found = checker.getPropertyOfType(
      checker.getNonNullableType(checker.getTypeAtLocation(holder)),
      text,
    );
    return isBuiltIn(found) ? member(found.getParent()?.name, text) : [];
  };
  if (parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node) {
    // A method of a value whose type is unknown may be anyone's.
    const called = parent.parent.arguments && parent.parent.expression === parent;
    if (!isBuiltIn(symbol)) return !symbol && called ? member(undefined, text) : [];
    // A key of a record, such as `dataset`, is the app's own.
    if (symbol.name !== text) return [];
    const owner = symbol.getParent()?.name;
    const features = member(owner === "__type" ? parent.expression.text : owner, text);
    return withOptions(features, parent.parent);
  }
  if (
    parent.parent?.kind === SyntaxKind.ObjectBindingPattern &&
    (parent.propertyName ?? parent.name) === node
  ) {
    return MEMBERS.has(text) ? memberOf(parent.parent) : [];
  }
  const call = parent.parent?.parent;
  if (parent.name === node && call?.arguments && call.expression.getText() === "Object.assign") {
    return memberOf(call.arguments[0]);
  }
  if (!isBuiltIn(symbol) || parent.name === node) return [];
  const homes = ["javascript.builtins", "api", "api.Window"];
  return withOptions(
    homes
      .map((home) => `${home}.${text}`)
      .filter(entry)
      .slice(0, 1),
    parent,
  );
}

/** The owner is TypeScript's name for it. If MDN has none such, as for a mixin, it may be anyone's member. */
function member(owner = "", name) {
  if (owner.startsWith("CSSStyle") && !entry(`api.CSSStyleDeclaration.${name}`)) {
    return [`css.properties.${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`];
  }
  const keys = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  const all = keys.flatMap((key) => MEMBERS.get(key) ?? []);
  const bare = owner.replace(/^Readonly|(Constructor|Object)$/g, "") || owner;
  const own = all.filter((feature) => [owner, bare].includes(feature.split(".").at(-2)));
  return own.length ? own.slice(0, 1) : ifAllLack(all);
}

/** Adds the options that a call is given, where MDN knows them one by one. */
function withOptions(features, call) {
  const options = call.arguments?.flatMap(keysOf) ?? [];
  return features.flatMap((feature) => [
    feature,
    ...options.flatMap((key) =>
      [`options_${key}_parameter`, `${key}_option`].flatMap((one) => named(feature, one)),
    ),
  ]);
}

/** What a call names in a string: an element and its attributes, an event, or a selector. */
function callFeatures({ expression, arguments: [first, second] }) {
  if (first?.kind !== SyntaxKind.StringLiteral) return [];
  const { text } = first;
  const event = (name) => ifAllLack(MEMBERS.get(`${name}_event`) ?? []);
  switch (expression.name?.text ?? expression.text) {
    case "h":
    case "createElement":
      return [
        `html.elements.${text}`,
        ...keysOf(second).flatMap((key) =>
          key.startsWith("on") ? event(key.slice(2)) : attribute(key, text),
        ),
      ];
    case "setAttribute":
    case "toggleAttribute":
      return attribute(text);
    case "addEventListener":
      return event(text);
    case "setProperty":
      return [`css.properties.${text}`];
    case "querySelector":
    case "querySelectorAll":
    case "closest":
    case "matches":
      return cssUses(text, "selectorList").map(({ feature }) => feature);
    default:
      return [];
  }
}
