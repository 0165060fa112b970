// Finds the system's Chromium. Run as a program, it prints the path or fails.

import { existsSync, realpathSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

// The headless shell comes first, since it draws no window round each person's page.
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const folders = process.env.PATH.split(delimiter);

export const chromiumPath = [
  process.env.CHROMIUM,
  ...names.flatMap((name) => folders.map((folder) => join(folder, name))),
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
].find((path) => path && existsSync(path));

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  if (chromiumPath) console.log(chromiumPath);
  else process.exitCode = 1;
}
