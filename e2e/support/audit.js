// Audits a page's accessibility with axe.

import { expect } from "@playwright/test";
import axe from "axe-core";

const options = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  resultTypes: ["violations"],
  // Preloading would fetch each CSS @import from the wrong address.
  preload: false,
};

/** Fails on any violation of WCAG 2.2 AA that axe finds, in the light theme or the dark. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(auditAtRest, options), `violations in the ${colorScheme} theme`).toEqual([]);
  }
}

/**
 * Runs in the page. Halfway through a fade any text is too faint, so animations are taken to their ends.
 * Axe reads the page in the same task as the last of them ends, which leaves a live game no time to start more.
 */
async function auditAtRest(options) {
  function finishAnimations() {
    const moving = document
      .getAnimations()
      .filter(({ playState, effect }) => playState === "running" && effect.getTiming().iterations < Infinity);
    for (const animation of moving) animation.finish();
    return moving.length > 0;
  }

  // It takes a frame for the page to clear up after an animation, or to start the one that follows it.
  for (let frames = 0; finishAnimations() && frames < 30; frames++) await new Promise(requestAnimationFrame);
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}
