// Shows the page that the address names, and follows links without reloading.

import { h } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { setQuietByDefault } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { setTools } from "./bar.js";
import { showFailure } from "./screens.js";

/**
 * @typedef {object} Page
 * @property {(main: HTMLElement, params: any) => unknown} show
 *   Fills main. It may be async, and what it throws becomes an error screen.
 * @typedef {Record<string, () => Promise<Page>>} Routes
 */

/**
 * What `show` is given: the parts of its path, and a signal that aborts when the page is left.
 * @template {string} [Name=never]
 * @typedef {Record<Name, string> & {signal: AbortSignal}} Params
 */

/** Whether another site's page holds this one. */
export const framed = window.top !== window;

/** @type {Routes} */
let routes = {};
let current = new AbortController();
/** The seat code that the address came with. */
let seatCode = "";

/** @param {Routes} all */
export function startRouter(all) {
  routes = all;
  addEventListener("popstate", refresh);
  document.addEventListener("click", followLink);
  refresh();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how]
 */
export function navigate(path, { replace = false } = {}) {
  if (framed) {
    // Only pages for watching may be framed, so a frame never moves on to another.
    open(path, "_blank", "noopener");
    return;
  }
  history[replace ? "replaceState" : "pushState"](null, "", withoutSeatCode(path));
  refresh();
}

/** @returns {AbortSignal} Aborts when the page that is showing is left. */
export const pageSignal = () => current.signal;

/** @returns {string} The seat code that this page was opened with, once. */
export function takeSeatCode() {
  const taken = seatCode;
  seatCode = "";
  return taken;
}

/**
 * A seat code is a key, and the device may be shared: it is held here, and kept out of the history.
 * @param {string} address
 */
function withoutSeatCode(address) {
  const { pathname, search, hash } = new URL(address, location.href);
  if (!/^\/s\/?$/.test(pathname) || !hash) return address;
  seatCode = hash.slice(1);
  return pathname + search;
}

/** Shows the current address afresh. */
export async function refresh() {
  const address = withoutSeatCode(location.href);
  if (address !== location.href) history.replaceState(null, "", address);
  current.abort();
  current = new AbortController();
  const { signal } = current;
  // Each page has a main of its own, so one that finishes loading late draws on nothing.
  const main = h("main");
  document.querySelector("main")?.replaceWith(main);
  delete document.documentElement.dataset.page;
  setTools();
  setQuietByDefault(false);
  scrollTo(0, 0);
  try {
    const { load, params } = match(location.pathname);
    const page = await load();
    if (signal.aborted) return;
    await page.show(main, { ...params, signal });
  } catch (error) {
    if (!signal.aborted) showFailure(main, error);
  }
}

/** @param {string} path */
function match(path) {
  for (const [pattern, load] of Object.entries(routes)) {
    const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w .~-]+)")}/?$`).exec(
      path.replaceAll("%20", " "),
    );
    if (found) return { load, params: found.groups };
  }
  throw new Refusal("no_page", t("ui.errors.noPage"), 404);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  navigate(link.pathname + link.search + link.hash);
}
