// The features that a style sheet or a selector uses.

import { parse, property, walk } from "css-tree";
import { entry, ifAllLack, named, under } from "./support.js";

const NESTING = "css.selectors.nesting";

/** Returns a list of {line, feature, prefixes}. */
export function cssUses(source, context = "stylesheet") {
  const uses = [];
  const tree = parse(source, { context, positions: true, parseCustomProperty: true });
  walk(tree, function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const prefixes = declaration ? prefixesOf(declaration, this.block) : [];
    for (const feature of FEATURES[node.type]?.(node, this) ?? []) {
      uses.push({ line: node.loc.start.line, feature, prefixes });
    }
  });
  return uses;
}

/** The prefixes with which the block also sets a declaration's property. */
function prefixesOf(declaration, block) {
  const siblings = block?.children.toArray().filter(({ type }) => type === "Declaration") ?? [];
  return siblings
    .map((sibling) => property(sibling.property))
    .filter(({ basename }) => basename === property(declaration.property).basename)
    .map(({ vendor }) => vendor);
}

const propertyOf = (declaration) => `css.properties.${property(declaration.property).basename}`;
const pseudo = ({ name }) => [`css.selectors.${name}`];

/** For each type of node, its features, given the nodes that it lies in. */
const FEATURES = {
  Rule: (_, { rule }) => (rule ? [NESTING] : []),
  // Biome has checked the syntax. What css-tree can't read is a nested rule, or a query with brackets in brackets.
  Raw({ value }, { rule, atrule }) {
    if (rule) return value.includes("{") ? [NESTING] : [];
    const tests = value.match(/\w*\([^()]*\)/g) ?? [];
    if (!atrule || tests[0] === value.trim()) return [];
    return tests.flatMap((test) => cssUses(`@${atrule.name} ${test} {}`).map(({ feature }) => feature));
  },
  NestingSelector: () => [NESTING],
  PseudoClassSelector: pseudo,
  PseudoElementSelector: pseudo,
  Nth: ({ selector }) => (selector ? ["css.selectors.nth-child.of_syntax"] : []),
  Atrule: ({ name }, { rule }) => [`css.at-rules.${name}`, ...(rule ? [NESTING] : [])],
  Feature: ({ name, value }, { atrule }) => query(atrule, name, [value]),
  FeatureRange: ({ left, middle, right }, { atrule }) => {
    const parts = [left, middle, right];
    return query(atrule, parts.find((part) => part?.type === "Identifier")?.name, parts);
  },
  FeatureFunction: ({ feature }) => containerFunction(feature),
  GeneralEnclosed: (node) => containerFunction(node.function),
  Declaration: (node, { atrule, rule }) => [
    propertyOf(node),
    ...(atrule && !rule ? [`css.at-rules.${atrule.name}.${node.property}`] : []),
  ],
  Identifier({ name }, { declaration, function: call }) {
    if (name === "from" && call) return [`css.types.color.${call.name}.relative_syntax`];
    if (name === "in" && call) return [`css.types.gradient.${call.name}.interpolation_color_space`];
    if (!declaration || call) return [];
    const own = propertyOf(declaration);
    const types = ["global_keywords", "color.system-color"].map(
      (type) => `css.types.${type}.${name.toLowerCase()}`,
    );
    return [`${own}.${name}`, ...types];
  },
  Function({ name }, { declaration }) {
    const own = declaration ? named(propertyOf(declaration), `${name}_function`) : [];
    const types = ["css.types", ...under("css.types")];
    const meanings = types.flatMap((type) => [`${type}.${name}`, `${type}.${name}-function`]);
    // Under length, a name such as rem is a unit.
    return [...own, ...ifAllLack(meanings.filter((one) => entry(one) && !one.includes(".length.")))];
  },
  Dimension: ({ unit }) => [`css.types.length.${unit}`],
};

function query(atrule, name = "", values) {
  const bareRatio = name.endsWith("aspect-ratio") && values.some((value) => value?.type === "Number");
  return [`css.at-rules.${atrule.name}.${name}`, ...(bareRatio ? ["css.types.ratio.number_value"] : [])];
}

const containerFunction = (name) =>
  under("css.at-rules.container").filter((feature) => feature.includes(`.${name}_queries`));
