import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { findFaults } from "./faults.js";

const folder = "scripts/compat/testdata";
const find = (allowed) => findFaults(`${folder}/tsconfig.json`, [folder], allowed);

test("each example that is marked as a fault is found, and no other", () => {
  const faults = find();
  for (const name of readdirSync(folder)) {
    for (const [index, line] of readFileSync(`${folder}/${name}`, "utf8").split("\n").entries()) {
      const found = faults.filter((fault) => fault.startsWith(`${folder}/${name}:${index + 1}:`)).join("\n");
      const wanted = /fault: (.*?)( \*\/| -->)?$/.exec(line)?.[1];
      assert.ok(wanted ? found.includes(wanted) : !found, `${line} gave "${found}"`);
    }
  }
});

test("a feature is allowed only in the files named, and only while it is used", () => {
  const faults = find({ "css.selectors.has": { only: ["sheet.css"] }, "css.types.mod": {} }).join("\n");
  assert.doesNotMatch(faults, /sheet\.css.*selectors\.has/);
  assert.match(faults, /built-ins\.js.*selectors\.has/);
  assert.match(faults, /css\.types\.mod is allowed, but nothing needs it/);
});
