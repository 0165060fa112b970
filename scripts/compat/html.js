// The features that elements use, whether they are written in HTML or made by a script.

import { entry, ifAllLack, under } from "./support.js";

/** Returns a list of {line, feature}. */
export function htmlUses(source) {
  return [...source.matchAll(/<(\w+)([^>]*)>/g)].flatMap(({ 1: tag, 2: attributes, index }) => {
    const line = source.slice(0, index).split("\n").length;
    const names = attributes.replace(/="[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const features = [`html.elements.${tag}`, ...names.flatMap((name) => attribute(name, tag))];
    return features.map((feature) => ({ line, feature }));
  });
}

/** Without a tag, the attribute may be any element's. */
export function attribute(name, tag) {
  const owners = ["html.global_attributes", ...(tag ? [`html.elements.${tag}`] : under("html.elements"))];
  return ifAllLack(owners.map((owner) => `${owner}.${name}`).filter(entry));
}
