// The projector: /wall/<code>. It connects as a spectator, so it has no secret to show.

import { fill, h } from "../../lib/dom.js";
import { tidyCode } from "../../lib/seats.js";
import { publicLink } from "../../ui/invite.js";
import { reactionStream } from "../../ui/reactions.js";
import { present } from "../../ui/screens.js";
import { connectionStatus } from "../../ui/status.js";
import { votePanel } from "../../ui/vote.js";
import { roundClock } from "../parts/clock.js";
import { liveText, openVisit, scenes } from "../visit.js";
import { joinLine } from "../wall/joining.js";
import { SCENES } from "../wall/scenes.js";
import { stageOf } from "../words.js";

/**
 * @param {HTMLElement} main
 * @param {import("../../lib/router.js").Params<"code">} params
 */
export async function show(main, { code, signal }) {
  const home = await publicLink("");
  const visit = await openVisit(main, { key: tidyCode(code), style: "wall", signal });
  const { link } = visit;
  const body = h("div", { class: "wall-body" });
  const status = Object.assign(connectionStatus(link), { disabled: true });
  const head = h(
    "div",
    { class: "wall-head" },
    liveText(visit, "h1", stageOf),
    status,
    joinLine(visit, home),
    roundClock(visit),
  );
  present(
    main,
    { title: "Wall", layout: "full bare wall" },
    head,
    body,
    votePanel(link, { readOnly: true }),
    reactionStream(link),
  );
  scenes(
    visit,
    (room) => room.phase,
    (phase, scene) => {
      main.dataset.phase = phase;
      fill(body, SCENES[phase]?.(scene, home));
    },
  );
}
