//   hub       as in the other browser tests
//   player    a Page at the size of a tablet held upright
//   teacher   a Page at the size of a laptop, in a browser of its own
//   errors    what the pages have thrown or logged as an error. Any that is left fails the test

import { test as base, expect } from "@playwright/test";
import { Hub } from "../support/process.js";
import { startFirefox } from "./firefox.js";
import { Page } from "./page.js";
import { startWebKit } from "./webkit.js";

const START = { firefox: startFirefox, webkit: startWebKit };

/** What a page throws when leaving it cancels its downloads. */
const CANCELLED = /loading dynamically imported module|Importing a module script failed/;

const person =
  (name, size) =>
  async ({ errors }, use, testInfo) => {
    let page;
    const onError = (text) => (page?.leaving && CANCELLED.test(text)) || errors.push(text);
    const driver = await START[testInfo.project.name](size, onError);
    testInfo.annotations.push({ type: "browser", description: driver.version });
    page = new Page(driver);
    await use(page);
    try {
      if (testInfo.status !== testInfo.expectedStatus) await page.shoot(`failed-${name}`);
    } finally {
      await driver.stop();
    }
  };

export const test = base.extend({
  hub: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const hub = await Hub.start();
      // These browsers aren't told the hub's made-up name.
      await use(Object.assign(hub, { url: `http://${hub.address}` }));
      await hub.dispose();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  errors: async ({}, use) => {
    const errors = [];
    await use(errors);
    expect(errors, "errors in the browser").toEqual([]);
  },
  player: person("player", { width: 820, height: 1100 }),
  teacher: person("teacher", { width: 1366, height: 850 }),
});
