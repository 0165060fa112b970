// The front page.

import { codeBox } from "../home/code-box.js";
import { gameCard } from "../home/game-card.js";
import { liveRooms } from "../home/live.js";
import { h } from "../lib/dom.js";
import { loadStyle } from "../lib/load.js";
import { recall, remember } from "../lib/prefs.js";
import { duration, sentences } from "../lib/text.js";
import { t } from "../lib/words.js";
import { solvedToday, streak } from "../net/daily.js";
import { allGames, hubInfo } from "../net/hub.js";
import { myProfile } from "../net/player.js";
import { setTools } from "../ui/bar.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { playStranger } from "../ui/launch.js";
import { avatar } from "../ui/scores.js";
import { present } from "../ui/screens.js";

/** The hub lists its leading games first. */
const LEADING = 3;

/**
 * @param {HTMLElement} main
 * @param {import("../ui/router.js").Params} params
 */
export async function show(main, { signal }) {
  const style = loadStyle(new URL("../styles/home.css", import.meta.url));
  const [games, hub, profile] = await Promise.all([
    allGames(),
    hubInfo(),
    myProfile().catch(() => undefined),
    style,
  ]);
  if (signal.aborted) return;
  const cards = games.map((game, index) => gameCard(game, index < LEADING ? "h2" : "h3"));
  const label = t("home.profile");
  setTools(
    h("a", { href: "/teach" }, t("home.forTeachers")),
    profile &&
      h(
        "a",
        { class: "button plain", href: "/me", "aria-label": label, title: label },
        avatar(profile.name, 1),
      ),
  );
  present(
    main,
    { title: "", layout: "page home" },
    h(
      "div",
      { class: "hero" },
      h(
        "div",
        {},
        h("h1", {}, t("home.hero.first"), " ", h("mark", {}, t("home.hero.second"))),
        h("p", { class: "soft" }, t("home.hero.text")),
      ),
      codeBox(),
    ),
    h("div", { class: "leading" }, cards.slice(0, LEADING)),
    h(
      "div",
      { class: "shortcuts" },
      soloShortcut(),
      dailyShortcut(),
      hub.public && quickMatchShortcut(games),
      teacherShortcut(),
    ),
    hub.public && liveRooms(games, signal),
    cards.length > LEADING &&
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("home.arcade")),
        h("div", { class: "arcade" }, cards.slice(LEADING)),
      ),
    h(
      "p",
      { class: "row smallprint" },
      h("a", { href: "/me" }, profile ? profile.name : t("home.bringProfile")),
      hub.public && h("a", { href: "/leaderboards" }, t("home.leaderboards")),
    ),
    h("p", { class: "smallprint" }, t("home.trademark")),
  );
}

/**
 * @param {import("../ui/icons.js").IconName} picture
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement} action
 */
function shortcut(picture, title, text, action) {
  return h(
    "section",
    { class: `shortcut shortcut-${picture}` },
    icon(picture),
    h("h2", {}, title),
    h("p", {}, text),
    action,
  );
}

function soloShortcut() {
  const link = h("a", { class: "button small", href: "/games/set/solo" }, t("home.solo.play"));
  return shortcut("stopwatch", t("home.solo.title"), t("home.solo.text"), link);
}

function dailyShortcut() {
  const solved = solvedToday();
  const text = solved ? t("home.daily.solved", { time: duration(solved.millis) }) : t("home.daily.text");
  const days = streak() ? t("home.daily.streak", { count: streak() }) : t("home.daily.same");
  const link = h(
    "a",
    { class: "button small", href: "/daily" },
    solved ? t("home.daily.result") : t("home.daily.solve"),
  );
  return shortcut("calendar", t("home.daily.title"), sentences(text, days), link);
}

/** @param {import("../lib/protocol.js").Game[]} games */
function quickMatchShortcut(games) {
  const modes =
    games.find(({ id }) => id === "set")?.options.find(({ name }) => name === "mode")?.choices ?? [];
  const last = recall("quickMode", "");
  const mode = h(
    "select",
    { "aria-label": t("home.quick.mode") },
    modes.map(({ value, label }) => h("option", { value, selected: value === last }, label)),
  );
  mode.addEventListener("change", () => remember("quickMode", mode.value));
  const play = button(t("ui.playNow"), () => playStranger("set", mode.value), "small");
  return shortcut(
    "bolt",
    t("home.quick.title"),
    t("home.quick.text"),
    h("div", { class: "row" }, mode, play),
  );
}

function teacherShortcut() {
  const link = h("a", { class: "button small", href: "/teach" }, t("home.class.run"));
  return shortcut("people", t("home.class.title"), t("home.class.text"), link);
}
