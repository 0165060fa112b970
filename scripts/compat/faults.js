import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { cssUses } from "./css.js";
import { htmlUses } from "./html.js";
import { jsUses } from "./js.js";
import { lacking } from "./support.js";

const READERS = { css: cssUses, html: htmlUses };

/**
 * Finds what the oldest browsers lack, in the scripts of a tsconfig.json and the sheets and pages in some folders.
 * `allowed` is as in allowed.js. Returns a message for each fault.
 */
export function findFaults(config, folders, allowed = {}) {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const uses = paths.flatMap((path) => {
    const read = READERS[path.split(".").at(-1)];
    return read?.(readFileSync(path, "utf8")).map((use) => ({ ...use, path })) ?? [];
  });
  const unused = new Set(Object.keys(allowed));
  const faults = new Set();
  for (const { path, line, feature, prefixes, fault } of [...uses, ...jsUses(config)]) {
    const place = `${relative(".", path)}:${line}`;
    const browsers = feature ? lacking(feature, prefixes) : [];
    if (fault) faults.add(`${place}: ${fault}`);
    if (!browsers.length) continue;
    const excuse = Object.keys(allowed).find((name) => `${feature}.`.startsWith(`${name}.`));
    if (excuse && (allowed[excuse].only?.some((file) => path.endsWith(file)) ?? true)) unused.delete(excuse);
    else faults.add(`${place}: ${feature} is missing or incomplete in ${browsers.join(", ")}`);
  }
  return [...faults, ...[...unused].map((feature) => `${feature} is allowed, but nothing needs it to be`)];
}
