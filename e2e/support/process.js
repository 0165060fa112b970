// A real hub process, with its own port and data folder.

import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const hostName = "recess.test";

export class Hub {
  /** Everything that the process has printed, across restarts. */
  logs = "";
  /** The program that `restart` runs. */
  binary;
  #data = mkdtempSync(join(tmpdir(), "recess-data-"));
  #flags;
  #child;

  static async start(flags = [], binary = process.env.RECESS_HUB) {
    const hub = Object.assign(new Hub(await freePort(), flags), { binary });
    await hub.restart();
    return hub;
  }

  constructor(port, flags) {
    /** Where the browser finds the hub. */
    this.url = `http://${hostName}:${port}`;
    /** Where Node finds it. */
    this.address = `127.0.0.1:${port}`;
    this.#flags = [
      `--addr=${this.address}`,
      `--data=${this.#data}`,
      `--public-url=${this.url}`,
      "--address-limits=false",
      ...flags,
    ];
  }

  /** Ends the process, as `kill -9` does unless another signal is given. */
  async kill(signal = "SIGKILL") {
    if (this.#child?.kill(signal)) await once(this.#child, "exit");
  }

  /** Starts a new process on the same port and data, killing the old one if it still runs. */
  async restart() {
    await this.kill();
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(HUB_|GOGC$)/.test(name)),
    );
    const child = spawn(this.binary, this.#flags, { env });
    this.#child = child;
    const reap = () => child.kill("SIGKILL");
    process.once("exit", reap);
    child.once("exit", () => process.off("exit", reap));

    const from = this.logs.length;
    await new Promise((resolve, reject) => {
      const record = (text) => {
        this.logs += text;
        if (this.logs.includes("Listening on", from)) resolve();
      };
      child.stdout.on("data", record);
      child.stderr.on("data", record);
      child.once("error", reject);
      child.once("close", () => reject(new Error(`The hub didn't start:\n${this.logs.slice(from)}`)));
    });
  }

  /** Calls a route under /api/v1 and returns its JSON. A refusal is thrown, with its `code`. */
  async api(method, path, { token, body } = {}) {
    const response = await fetch(`http://${this.address}/api/v1${path}`, {
      method,
      // A connection kept alive would not survive a restart.
      headers: { connection: "close", ...(token && { authorization: `Bearer ${token}` }) },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (response.ok) return answer;
    throw Object.assign(new Error(`${method} ${path}: ${answer.error.message}`), { code: answer.error.code });
  }

  async dispose() {
    await this.kill();
    rmSync(this.#data, { recursive: true });
  }
}

/** Picks from below the range that the kernel hands out, so that the port is still free for a restart. */
export async function freePort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    try {
      await once(probe, "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}
