// SET alone, against the clock and the player's own best: /games/set/solo?mode=ultra.

import { fill, h } from "../../../lib/dom.js";
import { loadStyle } from "../../../lib/load.js";
import { t } from "../../../lib/words.js";
import { Connection } from "../../../net/connection.js";
import { gameById } from "../../../net/hub.js";
import { setTools } from "../../../ui/bar.js";
import { button, form, iconButton } from "../../../ui/buttons.js";
import { openDialog } from "../../../ui/dialog.js";
import { navigate } from "../../../ui/router.js";
import { introduce, showRules } from "../../../ui/rules.js";
import { present, showMessage } from "../../../ui/screens.js";
import { connectionStatus } from "../../../ui/status.js";
import { TableView } from "../../../ui/table.js";
import { Best, bestNews } from "../alone/best.js";
import { nextButton } from "../alone/next.js";
import { paceStrip } from "../alone/pace.js";
import { reviewOffer } from "../alone/review-offer.js";
import { addressOf, chosenOptions, GAMES_PER_ROOM, takeSeat } from "../alone/seat.js";

/** @import { Game, Options } from "../../../lib/protocol.js" */

/**
 * @param {HTMLElement} main
 * @param {{signal: AbortSignal}} page
 */
export async function show(main, { signal }) {
  const title = t("games.set.pages.solo");
  showMessage(main, { title, waiting: true });
  const [game] = await Promise.all([
    gameById("set"),
    loadStyle(new URL("../alone/style.css", import.meta.url)),
  ]);
  const options = chosenOptions(game);
  await introduce("set", options);
  if (signal.aborted) return;
  const { code, token } = await takeSeat(game, options, signal);
  if (signal.aborted) return;

  const connection = new Connection(code, { token, signal });
  const afresh = () => navigate(addressOf(options), { replace: true });
  connection.on("ended", ({ message }) => {
    setTools();
    showMessage(main, { title, text: message }, button(t("games.set.solo.new"), afresh, "primary"));
  });
  await connection.ready;
  if (signal.aborted) return;

  function deal() {
    const round = (connection.room?.round ?? 0) + 1;
    return round > GAMES_PER_ROOM ? afresh() : connection.send({ type: "start", round });
  }
  const changeMode = () => chooseOptions(game, options);
  const view = soloTable(connection, new Best(connection, game, options));
  const review = reviewOffer(connection, view.news);
  fill(
    view.actions,
    nextButton(connection.signal, t("games.set.solo.next"), deal),
    review,
    button(t("games.set.solo.change"), changeMode, "small"),
  );
  setTools(
    h("span", { class: "bar-title" }, game.title),
    connectionStatus(connection, signal),
    iconButton("again", t("games.set.solo.restart"), deal),
    iconButton("help", t("ui.rules"), () => showRules("set", options)),
    iconButton("menu", t("games.set.solo.change"), changeMode),
  );
  present(main, { title, layout: "full" }, h("h1", { class: "visually-hidden" }, title), view.element);
  if (connection.room?.phase === "lobby") await deal();
}

/**
 * @param {Connection} connection
 * @param {Best} best
 */
function soloTable(connection, best) {
  const view = new TableView(connection, {
    signal: connection.signal,
    table: () => connection.table,
    scoreboard: paceStrip(connection, best),
    replay: ({ table }) => `/replay/${connection.room?.watchId}/${table}`,
  });
  view.element.classList.add("set-solo");
  view.news.append(bestNews(connection, best, view.element));
  return view;
}

/**
 * @param {Game} game
 * @param {Options} options
 */
async function chooseOptions(game, options) {
  const { optionForm } = await import("../../../ui/option-form.js");
  const chosen = optionForm(game, options, { alone: true });
  const submit = () => navigate(addressOf(chosen.value()), { replace: true });
  const go = h(
    "div",
    { class: "dialog-foot" },
    h("button", { class: "button primary" }, t("games.set.solo.new")),
  );
  openDialog(t("games.set.solo.change"), form("stack", submit, chosen.element, go));
}
