// The projector: /wall/<code>. It connects as a spectator, so it has no secret to show.

import { fill, h } from "../../lib/dom.js";
import { classWhen, every, liveText } from "../../lib/live.js";
import { scenes } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { tidyCode } from "../../net/seats.js";
import { currentAddress } from "../../ui/invite.js";
import { reactionStream } from "../../ui/reactions.js";
import { present } from "../../ui/screens.js";
import { globeButton } from "../../ui/settings.js";
import { connectionStatus } from "../../ui/status.js";
import { votePanel } from "../../ui/vote.js";
import { openCompetition } from "../competition.js";
import { topTeams } from "../parts/bars.js";
import { roundClock } from "../parts/clock.js";
import { loadStyles } from "../styles.js";
import { stageOf } from "../text.js";
import { joinLine } from "../wall/joining.js";
import { SCENES, sceneOf } from "../wall/scenes.js";

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params<"code">} params
 */
export async function show(main, params) {
  const address = await currentAddress();
  const assets = loadStyles("parts", "wall", "wall-lobby", "wall-ending", "written");
  const competition = await openCompetition(main, {
    key: tidyCode(params.code),
    assets,
    signal: params.signal,
  });
  const { connection, room, signal } = competition;
  if (signal.aborted) return;
  reloadOnNewAddress(address, signal);
  const body = h("div", { class: "wall-body" });
  const stage = liveText(signal, () => stageOf(room()));
  const title = liveText(signal, () => room().title ?? "");
  const status = Object.assign(connectionStatus(connection, signal), { disabled: true });
  present(
    main,
    { title: t("wall.title"), layout: "full bare wall" },
    h(
      "div",
      { class: "wall-head" },
      h("h1", {}, stage),
      status,
      globeButton(),
      h("p", { class: "wall-title", dir: "auto" }, title),
      joinLine(room(), address),
      roundClock(competition),
    ),
    body,
    votePanel(connection, { signal, readOnly: true }),
    reactionStream(connection, signal),
  );
  scenes(
    signal,
    () => sceneOf(room()),
    (phase, signal) => {
      main.dataset.phase = phase === "homework" ? "lobby" : phase;
      fill(body, SCENES[phase]?.({ ...competition, signal }, address));
      body.classList.toggle("with-side", Boolean(body.querySelector(".wall-side")));
      body.classList.toggle("with-join", Boolean(body.querySelector(".wall-join")));
    },
  );
  classWhen(signal, () => room().vote, "with-vote", main);
  classWhen(signal, () => topTeams(room()).length, "with-teams", body);
}

/**
 * The wall stays up for a whole lesson, and mustn't show an address that the hub has left.
 * @param {string} shown
 * @param {AbortSignal} signal
 */
function reloadOnNewAddress(shown, signal) {
  every(signal, 5000, async () => {
    const address = await currentAddress().catch(() => shown);
    if (address !== shown && !signal.aborted) location.reload();
  });
}
