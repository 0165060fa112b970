// /tv follows the liveliest public table, and moves on when it ends.

import { allGames, hubInfo } from "../lib/catalog.js";
import { h } from "../lib/dom.js";
import { setQuietByDefault } from "../lib/sound.js";
import { Connection } from "../net/connection.js";
import { followListings } from "../net/listings.js";
import { setTools } from "../ui/bar.js";
import { reactionBar, reactionStream } from "../ui/reactions.js";
import { present, showMessage } from "../ui/screens.js";
import { connectionStatus } from "../ui/status.js";
import { TableView } from "../ui/table.js";

/** @import { Game } from "../lib/protocol.js" */

const TITLE = "Recess TV";
const RESULT_MILLIS = 4000;

/**
 * @param {HTMLElement} main
 * @param {import("../lib/router.js").Params} params
 */
export async function show(main, { signal }) {
  const [games, hub] = await Promise.all([allGames(), hubInfo()]);
  if (signal.aborted) return;
  const home = h("a", { class: "button primary", href: "/" }, "Play a game");
  if (!hub.public) {
    showMessage(main, { title: "This hub has no TV", text: "Its games are all private." }, home);
    return;
  }
  setQuietByDefault(true);
  /** @type {{leave: () => void, finished: () => boolean} | undefined} */
  let channel;

  function offAir() {
    setTools();
    const text = "The next public game will appear here by itself.";
    showMessage(main, { title: "Nothing is on just now", text, waiting: true }, home);
  }

  offAir();
  followListings((listings) => {
    if (channel && !channel.finished()) return;
    const next = listings.find(({ phase }) => phase === "playing");
    channel?.leave();
    if (channel && !next) offAir();
    channel = next && tuneIn(main, next.watchId, games, signal);
  }, signal);
}

/**
 * @param {HTMLElement} main
 * @param {string} watchId
 * @param {Game[]} games
 * @param {AbortSignal} page
 */
function tuneIn(main, watchId, games, page) {
  const life = new AbortController();
  const signal = AbortSignal.any([page, life.signal]);
  const link = new Connection(watchId, { signal });
  const view = new TableView(link, { signal });
  const title = h("span", { class: "bar-title" }, TITLE);
  let stoppedAt = Number.POSITIVE_INFINITY;

  link.on("change", (room) => {
    title.textContent = `${TITLE}: ${games.find(({ id }) => id === room.game)?.title}`;
    stoppedAt = room.phase === "playing" ? Number.POSITIVE_INFINITY : Math.min(stoppedAt, performance.now());
    if (link.table) view.update(link.table);
  });
  view.extras.append(reactionBar(link));
  setTools(title, connectionStatus(link));
  const heading = h("h1", { class: "visually-hidden" }, TITLE);
  present(main, { title: TITLE, layout: "full" }, heading, view.element, reactionStream(link));
  return {
    leave: () => life.abort(),
    finished: () => link.state === "closed" || performance.now() - stoppedAt > RESULT_MILLIS,
  };
}
