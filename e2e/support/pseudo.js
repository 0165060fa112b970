// A made-up language, longer than English and written from right to left. Whatever a page then
// shows in Latin letters has bypassed the catalogues.

import { expect } from "@playwright/test";
import { classReader, onFrames } from "./frames.js";

const LANGUAGE = "he-XB";
const LETTERS = "אבגדהוזחטיכלמנסעפצקרשתךםןף";
/** The hub's fields that hold what people typed, and names and codes that it made up. */
const DATA =
  /"(?:name|names|realName|shown|team|code|seatCode|email|publicUrl|version)":("[^"]*"|\[[^\]]*\])/g;
const dataSeen = new WeakMap();

/** English in the pseudo-language. It leaves placeholders and tags alone. */
export const pseudo = (text) =>
  text.replace(/\{\{\w+\}\}|<\/?\w+>|([a-z]+)/gi, (whole, word) => {
    if (!word) return whole;
    const letters = [...word.toLowerCase()].map((letter) => LETTERS[letter.charCodeAt(0) - 97]).join("");
    return letters + letters.slice(0, Math.floor(word.length * 0.4));
  });

function translateCatalogue(english) {
  const entries = Object.entries(english).map(([key, text]) => [key, pseudo(text)]);
  return Object.fromEntries(entries);
}

/** The hub describes the games from their catalogues, which a Go test checks. */
const translateGames = (games) =>
  JSON.parse(JSON.stringify(games), (key, value) =>
    ["title", "summary", "label", "help"].includes(key) ? pseudo(value) : value,
  );

/** Call it before the page is opened. */
export async function speakPseudo(page) {
  await page.addInitScript((lang) => {
    const observer = new MutationObserver(() => {
      Object.assign(document.documentElement, { lang, dir: "rtl" });
      observer.disconnect();
    });
    observer.observe(document, { childList: true });
  }, LANGUAGE);
  const serve = (change) => async (route) => {
    const url = new URL(route.request().url().replace(LANGUAGE, "en"));
    // Only the browser can resolve the hub's name.
    url.hostname = "127.0.0.1";
    await route.fulfill({ json: change(await (await fetch(url)).json()) });
  };
  await page.route(`**/${LANGUAGE}.json`, serve(translateCatalogue));
  await page.route("**/api/v1/games?*", serve(translateGames));

  const seen = new Set(["Recess"]);
  dataSeen.set(page, seen);
  const note = (json) => {
    for (const [, value] of String(json).matchAll(DATA))
      for (const word of value.match(/[a-z]+/gi) ?? []) seen.add(word);
  };
  onFrames(page, note);
  const readClass = classReader();
  page.on("response", (response) => {
    if (response.url().includes("/class?since="))
      readClass(response).then(
        (whole) => note(JSON.stringify(whole)),
        () => {},
      );
    else if (/\/api\/v1\/(?!games)/.test(response.url())) response.text().then(note, () => {});
  });
}

/**
 * Fails if the page shows or speaks Latin words, other than people's data, what is marked as code or
 * with translate="no", and those allowed. It also fails if the longer words make the page scroll sideways.
 */
export async function expectOnlyCatalogueWords(page, allowed = [], timeout = undefined) {
  const texts = () => {
    const found = [document.title];
    for (const element of document.body.querySelectorAll("*")) {
      if (element.closest('[translate="no"], code, kbd, textarea, noscript')) continue;
      const own = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      const spoken = ["aria-label", "aria-valuetext", "aria-roledescription", "title", "placeholder", "alt"];
      const drawn = ["::before", "::after"].map(
        (part) => /^"(.*)"$/.exec(getComputedStyle(element, part).content)?.[1],
      );
      found.push(...own, ...spoken.map((name) => element.getAttribute(name)), ...drawn);
    }
    return found.filter(Boolean);
  };
  const known = (word) => dataSeen.get(page).has(word) || allowed.includes(word);
  const bypassing = async () =>
    (await page.evaluate(texts)).filter((text) => !(text.match(/[a-z]{2,}/gi) ?? []).every(known));
  await expect(page.locator("html")).toHaveAttribute("lang", LANGUAGE);
  await expect.poll(bypassing, { timeout }).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
