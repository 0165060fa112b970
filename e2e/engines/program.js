import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A browser's processes, with a home folder of their own. */
export class Program {
  home = mkdtempSync(join(tmpdir(), "recess-browser-"));
  #child;
  #kill = () => process.kill(-this.#child.pid, "SIGKILL");

  start(command, args, env) {
    // Detached, it leads a group, so that those it starts end with it.
    this.#child = spawn(command, args, { env: { ...process.env, HOME: this.home, ...env }, detached: true });
    this.#child.stdout.resume();
    this.#child.stderr.resume();
    process.once("exit", this.#kill);
    this.#child.once("exit", () => process.off("exit", this.#kill));
  }

  /** Waits for a match in what it writes to standard error. */
  printed(pattern) {
    let text = "";
    return new Promise((resolve, reject) => {
      this.#child.stderr.on("data", (more) => {
        text += more;
        if (pattern.test(text)) resolve(pattern.exec(text));
      });
      this.#child.once("close", () => reject(new Error(`The browser didn't start:\n${text}`)));
    });
  }

  async stop() {
    this.#kill();
    await once(this.#child, "exit");
    rmSync(this.home, { recursive: true, maxRetries: 5 });
  }
}
