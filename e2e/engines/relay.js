// WebKit's driver passes on no errors, and can't run a script before a page's own. So this stands between the
// browser and the hub, and adds to each page a script that reports them.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

const PATH = "/report-errors";

/** Runs in the page. */
function reportErrors(path) {
  const report = (what) => navigator.sendBeacon(path, `${what} (${location.pathname})`);
  const onError = ({ message, target }) => report(message ?? `${target.src ?? target.href} didn't load`);
  addEventListener("error", onError, { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
  addEventListener("securitypolicyviolation", (event) => report(`broke ${event.violatedDirective}`));
  console.error = (...parts) => report(parts.join(" "));
}

/** Returns `through`, which gives the relay's address for one of the hub's, and `close`. */
export async function startRelay(onError) {
  let hub;
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    if (url === PATH && method === "POST")
      return text(incoming)
        .then(onError, onError)
        .then(() => outgoing.end());
    if (url === PATH) {
      return outgoing.setHeader("content-type", "text/javascript").end(`(${reportErrors})("${PATH}")`);
    }
    const isPage = headers.accept?.startsWith("text/html");
    if (isPage) delete headers["accept-encoding"];
    const onward = request({ ...hub, method, path: url, headers }, async (answer) => {
      if (isPage) delete answer.headers["content-length"];
      outgoing.writeHead(answer.statusCode, answer.headers);
      if (!isPage) return answer.pipe(outgoing);
      outgoing.end((await text(answer)).replace("<title>", `<script src="${PATH}"></script><title>`));
    });
    incoming.pipe(onward).on("error", () => outgoing.destroy());
  });
  server.on("upgrade", ({ url, headers }, browser) => {
    const socket = connect(hub);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    socket.write([`GET ${url} HTTP/1.1`, ...lines, "\r\n"].join("\r\n"));
    for (const [from, to] of [
      [browser, socket],
      [socket, browser],
    ])
      from.on("error", () => to.destroy()).pipe(to);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    through(address) {
      const url = new URL(address);
      hub = { host: url.hostname, port: url.port };
      url.port = server.address().port;
      return url.href;
    },
    close: () => server.close(),
  };
}
