// Fetches styles and games' code when they are first needed.

import { INK } from "./colours.js";
import { h, svg } from "./dom.js";
import { isUntranslated, loadWords } from "./words.js";

/** @import { ArtModule, FindingsModule, GameModule } from "./game.js" */

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * @param {URL} url Such as `new URL("./home.css", import.meta.url)`.
 * @returns {Promise<unknown>} Resolves once the sheet applies.
 */
export function loadStyle({ href }) {
  const loading =
    styles.get(href) ??
    new Promise((resolve, reject) => {
      const link = Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href,
        onload: resolve,
      });
      link.onerror = () => {
        styles.delete(href);
        link.remove();
        reject(new Error(`${href} didn't load`));
      };
      document.head.append(link);
    });
  styles.set(href, loading);
  return loading;
}

/**
 * @param {string} game
 * @param {string} file A module in the game's folder.
 * @returns {Promise<any>} The module, once the game's styles apply and its words have come.
 */
export async function loadStyled(game, file) {
  const style = loadStyle(new URL(`../games/${game}/style.css`, import.meta.url));
  const [module] = await Promise.all([import(`../games/${game}/${file}`), style, loadWords(`games.${game}`)]);
  return module;
}

/**
 * @param {string} game
 * @returns {Promise<GameModule>} Its board is the plain one if it has none. What its rules, or a board
 *   that is up, may throw is reported and goes no further, so that the page around them carries on.
 */
export async function loadGame(game) {
  /** @type {Partial<GameModule>} */
  const module = await loadStyled(game, "view.js");
  const mount = module.mount ?? (await loadPlainBoard());
  // A game that is only in English runs from left to right, and is read aloud as English, on any page.
  const english = module.mount && isUntranslated(`games.${game}`) ? { lang: "en", dir: "ltr" } : undefined;
  return {
    ...module,
    rules(options) {
      const rules = attempt(() => module.rules?.(options));
      return rules && english ? h("div", { class: "contents", ...english }, rules) : rules;
    },
    mount(root, stage) {
      Object.assign(root, english);
      const board = mount(root, stage);
      return {
        update(frame) {
          const acted = attempt(() => board.update(frame));
          return acted instanceof Promise ? acted.catch(reportError) : undefined;
        },
        destroy: () => attempt(() => board.destroy?.()),
      };
    },
  };
}

async function loadPlainBoard() {
  const style = loadStyle(new URL("../styles/plain-board.css", import.meta.url));
  const [{ mount }] = await Promise.all([import("./plain-board.js"), style, loadWords("plain")]);
  return mount;
}

/**
 * @param {string} game
 * @returns {Promise<Required<ArtModule>>} It never rejects: a game's picture is a die if it has none that works.
 */
export async function loadArt(game) {
  /** @type {ArtModule} */
  const module = (await import(`../games/${game}/art.js`).catch(reportError)) ?? {};
  return { tint: "sun", pages: [], ...module, art: () => attempt(() => module.art?.()) ?? drawDie() };
}

/**
 * @param {string} game
 * @returns {Promise<Required<FindingsModule>>} Topics and kinds are shown as they are if the game has no words for them.
 */
export async function loadFindings(game) {
  /** @type {FindingsModule} */
  const module = (await loadStyled(game, "findings.js").catch(reportError)) ?? {};
  return {
    headline: (topic, commonest) => attempt(() => module.headline?.(topic, commonest)) ?? topic,
    showFinding: (topic, finding) => attempt(() => module.showFinding?.(topic, finding)) ?? finding.kind,
  };
}

function drawDie() {
  return svg(
    "svg",
    { viewBox: "-200 -150 400 300" },
    svg(
      "g",
      { transform: "rotate(-12)", fill: INK },
      svg("rect", {
        x: -90,
        y: -90,
        width: 180,
        height: 180,
        rx: 32,
        fill: "#fff",
        stroke: INK,
        "stroke-width": 8,
      }),
      [-45, 0, 45].map((at) => svg("circle", { cx: at, cy: -at, r: 17 })),
    ),
  );
}

/**
 * @template T
 * @param {() => T} call A game's code.
 * @returns {T | undefined}
 */
function attempt(call) {
  try {
    return call();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}
