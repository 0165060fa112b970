// An event's page for entrants: /e/<code> to sign up, and /e/<code>#SEATCODE to come back.

import { fill, h } from "../../lib/dom.js";
import { every, liveText, showWhen } from "../../lib/live.js";
import { Refusal } from "../../lib/refusal.js";
import { changed, scenes } from "../../lib/watch.js";
import { t } from "../../lib/words.js";
import { api, create } from "../../net/api.js";
import { gameById } from "../../net/hub.js";
import { tidyCode } from "../../net/seats.js";
import { notify } from "../../ui/announce.js";
import { gameArt } from "../../ui/art.js";
import { button, form } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { field } from "../../ui/fields.js";
import { currentAddress } from "../../ui/invite.js";
import { refresh } from "../../ui/router.js";
import { present } from "../../ui/screens.js";
import { entrantFields } from "../event/entrant-fields.js";
import { forgetEntry, keepEntry, keptEntries, whenText } from "../event/entries.js";
import { myEntry } from "../event/my-entry.js";
import { seatCodeInput } from "../pupil/sign-in.js";
import { loadStyles } from "../styles.js";
import { describeFormat, dotted } from "../text.js";

/**
 * @import { Event } from "../event/entries.js"
 * @import { Page } from "../event/my-entry.js"
 */

const LOOK_MILLIS = 5000;

/**
 * @param {HTMLElement} main
 * @param {import("../../ui/router.js").Params<"code">} params
 */
export async function show(main, { code: typed, signal }) {
  const code = tidyCode(typed);
  const linked = tidyCode(location.hash.slice(1));
  // A seat code is a key, so it stays out of the address bar.
  history.replaceState(null, "", location.pathname);
  const [first, address] = await Promise.all([
    readAsEntrant(code, linked || keptEntries(code)[0]?.seatCode),
    currentAddress(),
    loadStyles("parts", "pupil", "event"),
  ]);
  const game = await gameById(first.game);
  if (signal.aborted) return;
  let event = first;
  const { entry } = first;
  every(signal, LOOK_MILLIS, async () => {
    if (document.hidden) return;
    try {
      event = await api(`/rooms/${code}/event?name=false`, { token: entry?.seatCode, signal });
      changed();
    } catch (error) {
      if (error instanceof Refusal && ["bad_seat_code", "no_room"].includes(error.code)) refresh();
    }
  });

  const page = { code, address, event: () => event, signal };
  const title = first.title || t("signUp.untitled");
  const when = liveText(signal, () => whenText(event.startsAt));
  present(
    main,
    { title, layout: "page narrow event" },
    h(
      "header",
      { class: "stack" },
      gameArt(game.id),
      h("h1", { dir: "auto" }, title),
      h("p", {}, h("b", {}, when), h("small", {}, dotted(game.title, describeFormat(first.format).title))),
    ),
    entry ? myEntry(page, entry) : newcomer(page),
    otherWays(page),
  );
}

/**
 * Keeps an entry that stands, and forgets a code that has stopped working.
 * @param {string} code
 * @param {string} [seatCode]
 * @returns {Promise<Event>}
 */
async function readAsEntrant(code, seatCode) {
  const known = seatCode && /^\w+$/.test(seatCode) ? seatCode : undefined;
  try {
    /** @type {Event} */
    const event = await api(`/rooms/${code}/event`, { token: known });
    if (event.entry?.seatCode) keepEntry(code, event.entry);
    else if (known) forgetEntry(code, known);
    return event;
  } catch (error) {
    if (!(known && error instanceof Refusal && error.code === "bad_seat_code")) throw error;
    forgetEntry(code, known);
    notify(t("signUp.code.stale"));
    return readAsEntrant(code);
  }
}

/** @param {Page} page */
function newcomer(page) {
  const { event, signal } = page;
  const panel = h("section", { class: "panel stack" });
  scenes(
    signal,
    () => (event().signUpOpen ? "open" : event().phase === "over" ? "over" : "closed"),
    (state, signal) =>
      state === "open"
        ? fill(panel, h("h2", {}, t("signUp.form.title")), signUpForm({ ...page, signal }))
        : fill(
            panel,
            h("h2", {}, t(`signUp.shut.${state}.heading`)),
            h("p", {}, t(`signUp.shut.${state}.advice`)),
          ),
  );
  return panel;
}

/** @param {Page} page */
function signUpForm({ code, event, signal }) {
  const { divisions = [], ownNames } = event();
  const help = t(ownNames ? "signUp.form.nameShown" : "signUp.form.namePrivate");
  const { fields, read } = entrantFields(divisions, {}, help);
  async function submit() {
    keepEntry(code, await create(`/rooms/${code}/entries`, read()));
    refresh();
  }
  const free = () => (event().limit || Infinity) - event().entered;
  function places() {
    const { limit, entered, waiting } = event();
    if (!limit) return entered ? t("signUp.form.entered", { count: entered }) : "";
    if (free() > 0) return t("signUp.form.placesLeft", { count: free(), limit });
    return waiting ? t("signUp.form.fullWaiting", { count: waiting }) : t("signUp.form.full");
  }
  function closing() {
    const { closesAt } = event();
    return closesAt ? t("signUp.form.closes", { time: whenText(closesAt) }) : "";
  }
  const label = liveText(signal, () => t(free() > 0 ? "signUp.form.button" : "signUp.form.wait"));
  return form(
    "stack",
    submit,
    h("p", { class: "soft" }, liveText(signal, places)),
    fields,
    h("button", { class: "button primary big" }, label),
    h("small", {}, liveText(signal, closing)),
  );
}

/** @param {Page} page */
function otherWays(page) {
  const { code, event, signal } = page;
  const { entry, watchId } = event();
  const others = keptEntries(code)
    .filter(({ seatCode }) => seatCode !== entry?.seatCode)
    .map(({ seatCode, name }) =>
      h("a", { class: "button small", href: `/e/${code}#${seatCode}` }, t("signUp.entryOf", { name })),
    );
  function signUpAnother() {
    const dialog = openDialog(t("signUp.another"));
    dialog.body.append(signUpForm({ ...page, signal: dialog.signal }));
  }
  return h(
    "div",
    { class: "row" },
    others,
    showWhen(signal, () => entry && event().signUpOpen, button(t("signUp.another"), signUpAnother, "small")),
    button(t("signUp.code.button"), () => askForCode(code), "small"),
    showWhen(
      signal,
      () => event().phase !== "lobby",
      h("a", { class: "button small", href: `/w/${watchId}` }, t("signUp.watch")),
    ),
  );
}

/** @param {string} code */
function askForCode(code) {
  const input = seatCodeInput();
  async function submit() {
    const token = tidyCode(input.value.split("#").at(-1) ?? "");
    /** @type {Event | undefined} */
    const event = /^\w+$/.test(token) ? await api(`/rooms/${code}/event`, { token }) : undefined;
    if (!event?.entry?.seatCode) throw new Refusal("bad_seat_code", t("signUp.code.stale"));
    keepEntry(code, event.entry);
    refresh();
  }
  const go = h("button", { class: "button primary" }, t("ui.continue"));
  openDialog(
    t("signUp.code.button"),
    form("stack", submit, field(t("signUp.code.label"), input, t("signUp.code.help")), go),
  );
}
