// A finished table, played back: /replay/<watchId>/<table>.

import { gameById } from "../lib/catalog.js";
import { h } from "../lib/dom.js";
import { keysTo, lastRoom } from "../lib/seats.js";
import { readRoom } from "../net/api.js";
import { setTools } from "../ui/bar.js";
import { iconButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { copy, publicLink } from "../ui/invite.js";
import { replayViewer } from "../ui/replay.js";
import { present } from "../ui/screens.js";

/**
 * @param {HTMLElement} main
 * @param {import("../lib/router.js").Params<"watchId" | "table">} params
 */
export async function show(main, { watchId, table, signal }) {
  const room = await readRoom(watchId);
  const viewer = await replayViewer({ key: watchId, table, room, signal });
  const title = `${(await gameById(viewer.game)).title} replay`;
  if (signal.aborted) return;
  const code = lastRoom();
  const back = code && keysTo(code).watchId === watchId ? `/r/${code}` : `/w/${watchId}`;
  setTools(
    h("span", { class: "bar-title" }, title),
    h(
      "a",
      { class: "button plain", href: back, "aria-label": "To the room", title: "To the room" },
      icon("people"),
    ),
    iconButton("copy", "Copy link", async () => copy(await publicLink(location.pathname))),
  );
  present(main, { title, layout: "full" }, h("h1", { class: "visually-hidden" }, title), viewer.element);
}
