import { register } from "node:module";
import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./e2e/support/chromium.js";
import { hostName } from "./e2e/support/process.js";

register("./e2e/support/page-imports.js", import.meta.url);

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.js",
  forbidOnly: true,
  retries: 0,
  // A test mostly waits for its pages.
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: chromiumPath,
      args: [
        // Unlike localhost, this name isn't a secure context, and nor is a classroom's address.
        `--host-resolver-rules=MAP ${hostName} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
        "--no-proxy-server",
        "--disable-gpu",
      ],
    },
  },
});
