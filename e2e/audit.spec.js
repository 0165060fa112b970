// The accessibility audit itself: motion mustn't fail it, and mustn't hide a fault from it.

import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/audit.js";

/** Shows black text on white, unless `css` says otherwise. */
function show(page, css) {
  return page.setContent(`<!doctype html><html lang="en"><title>Audit</title>
    <style>body { background: white } @keyframes faint { from { opacity: 0.1 } } ${css}</style>
    <p>Caught!</p>`);
}

test("the audit passes text that is fading in", async ({ page }) => {
  await show(page, "p { animation: faint 1000s }");
  await expectAccessible(page);
});

test("the audit passes text that is on its way to the other theme's colour", async ({ page }) => {
  await show(
    page,
    `p { transition: color 1000s }
    @media (prefers-color-scheme: dark) { body { background: black } p { color: white } }`,
  );
  await expectAccessible(page);
});

test("the audit passes a page that starts a fade at every chance", async ({ page }) => {
  await show(page, "");
  await page.evaluate(() => {
    setInterval(() => document.querySelector("p").animate({ opacity: [0.1, 0.1] }, 1000));
  });
  await expectAccessible(page);
});

for (const [fault, css, theme] of [
  ["is faint once it has faded in", "p { color: #aaa; animation: faint 1000s }", "dark"],
  ["fades and stays faint", "p { animation: faint 1000s reverse forwards }", "dark"],
  ["is faint in one theme", "@media (prefers-color-scheme: light) { p { color: #aaa } }", "light"],
]) {
  test(`the audit fails text that ${fault}`, async ({ page }) => {
    await show(page, css);
    await expect(expectAccessible(page)).rejects.toThrow(new RegExp(`${theme} theme.*color-contrast`, "s"));
  });
}
