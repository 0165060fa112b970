// A competition's spectator: /w/<watchId>.

import { fill, h } from "../../lib/dom.js";
import { liveText } from "../../lib/live.js";
import { scenes } from "../../lib/watch.js";
import { loadWords, t } from "../../lib/words.js";
import { setTools } from "../../ui/bar.js";
import { reactionBar, reactionStream } from "../../ui/reactions.js";
import { present } from "../../ui/screens.js";
import { connectionStatus } from "../../ui/status.js";
import { votePanel } from "../../ui/vote.js";
import { isHomework, openCompetition } from "../competition.js";
import { leaderBars, teamBars } from "../parts/bars.js";
import { roundClock } from "../parts/clock.js";
import { gallery } from "../parts/gallery.js";
import { nextGame } from "../parts/next-game.js";
import { podium } from "../parts/podium.js";
import { standingsLink } from "../parts/standings-link.js";
import { loadStyles } from "../styles.js";
import { dotted, stageOf } from "../text.js";

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params<"watchId">} params
 */
export async function show(main, params) {
  const assets = Promise.all([loadWords("classroom", "gallery"), loadStyles("parts")]);
  const competition = await openCompetition(main, { key: params.watchId, assets, signal: params.signal });
  const { connection, room, signal } = competition;
  if (signal.aborted) return;
  const ending = h("div");
  const side = h("div", { class: "stack" });
  const body = h("div", { class: "spectate-body" }, gallery(competition), side);
  const stage = liveText(signal, () => stageOf(room()));
  const crowd = liveText(signal, () =>
    dotted(
      t("ui.players", { count: room().present ?? 0 }),
      t("gallery.watching", { count: room().watchers ?? 1 }),
    ),
  );
  setTools(roundClock(competition), connectionStatus(connection, signal));
  present(
    main,
    { title: t("gallery.title"), layout: "page spectate" },
    h(
      "div",
      { class: "row spread" },
      h("div", {}, h("h1", {}, stage), h("p", { class: "soft" }, crowd)),
      standingsLink(competition),
      reactionBar(connection, signal),
    ),
    votePanel(connection, { signal, readOnly: true }),
    ending,
    body,
    reactionStream(connection, signal),
  );
  scenes(
    signal,
    () => room().phase === "over",
    (over, signal) => {
      const scene = { ...competition, signal };
      ending.hidden = !over;
      body.classList.toggle("with-side", !over);
      fill(ending, over && podium(scene));
      fill(side, !over && [!isHomework(room()) && nextGame(scene), leaderBars(scene), teamBars(scene)]);
    },
  );
}
