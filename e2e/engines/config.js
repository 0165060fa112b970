// `make test-engines` runs the main journeys in Firefox and WebKitGTK.

export default {
  testDir: ".",
  testMatch: "journeys.js",
  globalSetup: "../support/build.js",
  outputDir: "../../test-results/engines",
  projects: [{ name: "firefox" }, { name: "webkit" }],
  forbidOnly: true,
  // WebKit's windows share one display, and so one focus.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
};
