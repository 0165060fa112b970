// Drives WebKitGTK's MiniBrowser by WebDriver. It needs a display.

import { existsSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { freePort } from "../support/process.js";
import { Program } from "./program.js";
import { startRelay } from "./relay.js";

const UNSEEN = JSON.stringify({ boxShadow: ["inset 0 0 0 1px #00000001", "inset 0 0 0 2px #00000002"] });

/** Returns a driver, as page.js describes. */
export async function startWebKit(size, onError) {
  const program = new Program();
  const relay = await startRelay(onError);
  const port = await freePort();
  program.start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    WEBKIT_DISABLE_COMPOSITING_MODE: 1,
  });
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send("GET", "/status")).toPass();
  const binary = readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const options = { binary, args: ["--automation"] };
  const { sessionId, capabilities } = await send("POST", "/session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const command = (name, body) => send(body ? "POST" : "GET", `/session/${sessionId}/${name}`, body);
  const evaluate = (expression) => command("execute/sync", { script: `return ${expression}`, args: [] });
  await command("window/rect", size);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => command("url", { url: relay.through(url) }),
    evaluate,
    perform: (source) => command("actions", { actions: [source] }),
    async screenshot() {
      // A picture can wait for ever for a still page to be painted again.
      await evaluate(
        `void (window.repainting = document.body.animate(${UNSEEN}, { duration: 200, iterations: Infinity }))`,
      );
      return command("screenshot").finally(() => evaluate("repainting.cancel()"));
    },
    stop: () => program.stop().then(relay.close),
  };
}
