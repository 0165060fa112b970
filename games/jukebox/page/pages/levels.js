// The level map: a record for each level, which turns silver when solved and gold when flawless.

import { fill, h } from "../../../lib/dom.js";
import { richText, t } from "../../../lib/words.js";
import { gameById } from "../../../net/hub.js";
import { button } from "../../../ui/buttons.js";
import { inviteFriends, playAlone } from "../../../ui/launch.js";
import { progress } from "../progress.js";

/** @param {HTMLElement} main */
export async function show(main) {
  const { options } = await gameById("jukebox");
  const levels =
    options.find(({ name }) => name === "level")?.choices?.map(({ value }) => Number(value)) ?? [];
  const done = progress();
  const unsolved = levels.filter((level) => !done[level]);
  const counts = { count: levels.length - unsolved.length, total: levels.length };
  const heading = h(
    "header",
    {},
    h(
      "div",
      {},
      h("h1", {}, t("games.jukebox.map.title")),
      h("p", {}, richText("games.jukebox.map.progress", counts)),
    ),
    h("a", { class: "button", href: "/games/jukebox/editor" }, t("games.jukebox.map.build")),
  );
  const cards = levels.map((level) => card(level, done[level] ?? (level === unsolved[0] ? "next" : "new")));
  fill(main, h("div", { class: "jukebox-page" }, heading, h("ol", { class: "jukebox-map" }, cards)));
}

/**
 * @param {number} level
 * @param {"new" | "next" | "solved" | "flawless"} state
 */
function card(level, state) {
  const kind = state === "next" ? "small primary" : "small";
  const play = button(t("games.jukebox.map.play"), () => playAlone("jukebox", { level }), kind);
  play.setAttribute("aria-label", t("games.jukebox.map.play.label", { level }));
  const invite = button(t("games.jukebox.map.invite"), () => inviteFriends("jukebox", { level }), "small");
  invite.setAttribute("aria-label", t("games.jukebox.map.invite.label", { level }));
  const badge = state !== "new" && h("small", {}, t(`games.jukebox.map.badges.${state}`));
  return h(
    "li",
    { "data-state": state },
    h("span", { class: "jukebox-record", "aria-hidden": "true" }, h("b", {}, level)),
    h("h2", {}, t(`games.jukebox.levels.${level}`), " ", badge),
    h("p", {}, t(`games.jukebox.options.level.${level}.help`)),
    h("div", {}, play, invite),
  );
}
