// Whether this device, on this network, can play: /check.

import { fill, h } from "../../lib/dom.js";
import { every } from "../../lib/live.js";
import { changed, scenes, within } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { api } from "../../net/api.js";
import { button } from "../../ui/buttons.js";
import { present } from "../../ui/screens.js";
import { loadStyles } from "../styles.js";

/** @typedef {{level: "good" | "fair" | "bad", millis?: number}} Finding */

const TIMEOUT_MILLIS = 5000;
const SLOW_MILLIS = 200;
const SIGNS = { good: "✓", fair: "!", bad: "✕" };

/** @type {Record<string, (signal: AbortSignal) => Finding | Promise<Finding>>} */
const CHECKS = { hub: checkHub, socket: checkSocket, browser: checkBrowser, storage: checkStorage };

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params} params
 */
export async function show(main, { signal }) {
  await loadStyles("teach");
  const verdict = h("h1", { "aria-live": "polite" });
  const findings = h("ul", { class: "findings" });
  let attempt = 0;
  scenes(
    signal,
    () => attempt,
    (_, signal) => runChecks(signal, verdict, findings),
  );
  const again = button(t("check.again"), () => {
    attempt++;
    changed();
  });
  const advice = h("p", { class: "soft" }, t("check.advice"));
  present(
    main,
    { title: t("check.title"), layout: "page narrow" },
    h("div", { class: "panel stack" }, verdict, advice, findings, again),
  );
}

/**
 * @param {AbortSignal} signal
 * @param {HTMLElement} verdict
 * @param {HTMLElement} findings
 */
async function runChecks(signal, verdict, findings) {
  fill(verdict, t("check.checking"));
  fill(findings);
  let worst = "good";
  for (const [name, check] of Object.entries(CHECKS)) {
    const { level, millis } = await check(signal);
    if (signal.aborted) return;
    if (level !== "good" && worst !== "bad") worst = level;
    const sign = h(
      "span",
      { class: level, role: "img", "aria-label": t(`check.levels.${level}`) },
      SIGNS[level],
    );
    const detail = h("small", {}, t(`check.checks.${name}.${level}`, { millis }));
    findings.append(h("li", {}, sign, h("p", {}, h("b", {}, t(`check.checks.${name}.title`)), detail)));
  }
  fill(verdict, t(`check.verdicts.${worst}`));
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Finding>}
 */
async function checkHub(signal) {
  const times = [];
  try {
    while (times.length < 3) {
      const start = performance.now();
      await api("/hub", { timeout: TIMEOUT_MILLIS, signal });
      times.push(Math.round(performance.now() - start));
    }
  } catch {
    return { level: "bad" };
  }
  const millis = Math.min(...times);
  return { level: millis <= SLOW_MILLIS ? "good" : "fair", millis };
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Finding>}
 */
async function checkSocket(signal) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/check/ws`);
  const waiting = within(signal);
  waiting.signal.addEventListener("abort", () => socket.close());
  const heard = await new Promise((resolve) => {
    socket.onmessage = () => resolve(true);
    socket.onclose = () => resolve(false);
    every(waiting.signal, TIMEOUT_MILLIS, () => resolve(false));
  });
  waiting.abort();
  return { level: heard ? "good" : "fair" };
}

/** @returns {Finding} supported.js has the list of features, and has shown a browser that lacks one its own page. */
function checkBrowser() {
  return { level: "good" };
}

/** @returns {Finding} */
function checkStorage() {
  try {
    sessionStorage.setItem("recess.check", "");
    sessionStorage.removeItem("recess.check");
    return { level: "good" };
  } catch {
    return { level: "fair" };
  }
}
