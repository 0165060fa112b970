// Which of the oldest browsers lack a feature, going by MDN's compatibility data.
// A feature is named by its path in that data, such as "css.selectors.has".

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 16.4, safari_ios: 16.4, chrome: 112, firefox: 115 };

export const entry = (feature) =>
  feature.split(".").reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data);

/** The names of the features directly under one. */
export const under = (feature) =>
  Object.keys(entry(feature) ?? {})
    .filter((key) => key !== "__compat")
    .map((key) => `${feature}.${key}`);

/** The features of a name, at any depth under another. */
export const named = (feature, name) =>
  under(feature).flatMap((child) => (child.endsWith(`.${name}`) ? child : named(child, name)));

/** Names the browsers that lack all or part of a feature. `prefixes` are those that it is also written with. */
export function lacking(feature, prefixes = []) {
  const support = entry(feature)?.__compat?.support;
  if (!support) return [];
  const plain = (way) =>
    !way.flags &&
    !way.alternative_name &&
    !way.partial_implementation &&
    (!way.prefix || prefixes.includes(way.prefix));
  const since = (way) => Number.parseFloat(String(way.version_added).replace("≤", ""));
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => {
      const ways = [support[browser] ?? []].flat().filter(plain);
      return !ways.some((way) => since(way) <= oldest) || ways.every((way) => way.version_removed);
    })
    .map(([browser, oldest]) => `${data.browsers[browser].name} ${oldest}`);
}

/** For a name that may mean any of several features: the first, if none of them is safe to use. */
export const ifAllLack = (features) =>
  features.every((feature) => lacking(feature).length) ? features.slice(0, 1) : [];
