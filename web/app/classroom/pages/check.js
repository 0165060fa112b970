// Whether this device, on this network, can play: /check.

import { fill, h } from "../../lib/dom.js";
import { api } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { present } from "../../ui/screens.js";
import { useStyles } from "../visit.js";

/** @typedef {{level: "good" | "fair" | "bad", text: string}} Finding */

const PATIENCE_MILLIS = 5000;
const SLOW_MILLIS = 200;
const SIGNS = { good: ["✓", "Good"], fair: ["!", "Usable"], bad: ["✕", "Failed"] };
const VERDICTS = {
  good: "This device is ready",
  fair: "This device can play",
  bad: "This device can't play yet",
};

/** @type {[title: string, run: () => Finding | Promise<Finding>][]} */
const CHECKS = [
  ["Reaching the hub", checkHub],
  ["Live connection", checkSocket],
  ["Browser", checkBrowser],
  ["Keeping a seat", checkStorage],
];

/** @param {HTMLElement} main */
export async function show(main) {
  await useStyles("teach");
  const verdict = h("h1", { "aria-live": "polite" });
  const list = h("ul", { class: "findings" });
  async function run() {
    verdict.textContent = "Checking this device…";
    list.replaceChildren();
    const levels = new Set();
    for (const [title, check] of CHECKS) {
      const { level, text } = await check();
      const [sign, meaning] = SIGNS[level];
      levels.add(level);
      const mark = h("span", { class: level, role: "img", "aria-label": meaning }, sign);
      list.append(h("li", {}, mark, h("p", {}, h("b", {}, title), h("small", {}, text))));
    }
    fill(verdict, VERDICTS[levels.has("bad") ? "bad" : levels.has("fair") ? "fair" : "good"]);
  }
  const advice = h("p", { class: "soft" }, "Open this page on a pupil's device, on the pupils' Wi-Fi.");
  present(
    main,
    { title: "Check a device", layout: "page narrow" },
    h("div", { class: "panel stack" }, verdict, advice, list, button("Check again", run)),
  );
  await run();
}

/** @returns {Promise<Finding>} */
async function checkHub() {
  const times = [];
  try {
    while (times.length < 3) {
      const start = performance.now();
      await api("/hub", { timeout: PATIENCE_MILLIS });
      times.push(Math.round(performance.now() - start));
    }
  } catch {
    return { level: "bad", text: "The hub has stopped answering. Check that it is running, and the Wi-Fi." };
  }
  const millis = Math.min(...times);
  if (millis <= SLOW_MILLIS) return { level: "good", text: `It answers in ${millis} ms.` };
  return {
    level: "fair",
    text: `It answers in ${millis} ms, which is slow for a race. Same-deal lessons are still fair.`,
  };
}

/** @returns {Promise<Finding>} */
async function checkSocket() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/check/ws`);
  const heard = await new Promise((resolve) => {
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    setTimeout(resolve, PATIENCE_MILLIS, false);
  });
  socket.close();
  if (heard) return { level: "good", text: "WebSockets get through." };
  return {
    level: "fair",
    text: "WebSockets are blocked. Games fall back on plain requests, which are a little slower.",
  };
}

/** @returns {Finding} */
function checkBrowser() {
  const styles = ["container-type: size", "color: light-dark(red, blue)", "selector(:has(a))"];
  if (styles.every((style) => CSS.supports(style)) && "popover" in document.body && "any" in AbortSignal) {
    return { level: "good", text: "It has all that the games need." };
  }
  return { level: "bad", text: "It is too old to draw the games. Update it, or try another browser." };
}

/** @returns {Finding} */
function checkStorage() {
  try {
    sessionStorage.setItem("recess.check", "");
    sessionStorage.removeItem("recess.check");
    return { level: "good", text: "A reload keeps the pupil's place." };
  } catch {
    return {
      level: "fair",
      text: "Storage is blocked, so after a reload the pupil types their seat code again.",
    };
  }
}
