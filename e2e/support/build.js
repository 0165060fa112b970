import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Builds the hub once for the whole run, unless RECESS_HUB already names a binary. */
export default function build() {
  if (process.env.RECESS_HUB) return;
  const folder = mkdtempSync(join(tmpdir(), "recess-build-"));
  process.env.RECESS_HUB = join(folder, process.platform === "win32" ? "hub.exe" : "hub");
  execFileSync("go", ["build", "-o", process.env.RECESS_HUB, "./cmd/hub"], {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    stdio: "inherit",
  });
  return () => rmSync(folder, { recursive: true });
}
