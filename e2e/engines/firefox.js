// Drives Firefox by WebDriver BiDi, which it speaks by itself. FIREFOX may name another than Debian's.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket } from "ws";
import { Program } from "./program.js";

/** It looks up no names, and has nothing to fetch or report, so it talks only to the hub. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** Returns a driver, as page.js describes. */
export async function startFirefox({ width, height }, onError) {
  const program = new Program();
  const lines = Object.entries(PREFERENCES).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
  writeFileSync(join(program.home, "user.js"), lines.join("\n"));
  program.start(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--no-remote", "--profile", program.home, "--remote-debugging-port=0", "about:blank"],
    // Without the first, a release ignores services.settings.server.
    {
      MOZ_REMOTE_SETTINGS_DEVTOOLS: 1,
      MOZ_CRASHREPORTER_DISABLE: 1,
      MOZ_HEADLESS_WIDTH: width,
      MOZ_HEADLESS_HEIGHT: height,
    },
  );
  const [address] = await program.printed(/ws:\/\/\S+(?=\n)/);
  const send = await connect(`${address}/session`, ({ level, text }) => level === "error" && onError(text));
  const { capabilities } = await send("session.new", { capabilities: {} });
  await send("session.subscribe", { events: ["log.entryAdded"] });
  // Firefox 115 would open a new tab in the background, where nothing moves.
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const answer = await send("script.evaluate", { expression, target: { context }, awaitPromise: false });
      if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.text);
      return answer.result.value;
    },
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    stop: () => program.stop(),
  };
}

/** Returns a function that sends a command and gives its result. */
async function connect(url, onLog) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  const waiting = [];
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.method === "log.entryAdded") onLog(message.params);
    else waiting[message.id]?.(message);
  });
  return async (method, params) => {
    const { result, error, message } = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}
