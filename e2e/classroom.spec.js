// The console's powers, one by one, and the pages around a lesson.

import { readFileSync } from "node:fs";
import { LESSONS } from "../web/app/classroom/lessons.js";
import { board, prefer, watch } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import {
  confirm,
  heading,
  makeCompetition,
  openConsole,
  openTab,
  press,
  ScriptedPupil,
  scanCard,
} from "./support/classroom.js";
import { expect, test } from "./support/hub.js";

const words = JSON.parse(readFileSync(new URL("../web/app/words/teach/en.json", import.meta.url)));
const refused = /status of 4\d\d/;

async function joinAsGuest(page, { hub, code }, name) {
  await prefer(page, "introduce", false);
  await page.goto(`${hub.url}/r/${code}`);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await expect(heading(page, "You're in!")).toBeVisible();
}

test("a teacher is offered seven ready-made lessons, and one of their own", async ({ page }) => {
  await page.goto("/teach");
  await expect(page.locator(".lesson")).toHaveCount(8);
  await expect(page.locator(".lesson").last()).toContainText("Make your own");
  await expectAccessible(page);
});

for (const { id } of LESSONS) {
  const title = words[`lessons.${id}.title`];
  test(`"${title}" can be rehearsed with bots, apart from the real lesson`, async ({ page }) => {
    // Without a GPU, a screenful of moving boards can starve the page of time.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto("/teach");
    await page.locator(".lesson", { hasText: title }).click();
    await press(page, "Rehearse with bots");
    await expect(heading(page, "Here (12)")).toBeVisible();
    await press(page, "Start round 1");
    await openTab(page, "Tables");
    await expect(page.locator(".tiles .board").first()).not.toBeEmpty();
    await press(page, "End the rehearsal");
    await expect(heading(page, "Getting ready")).toBeVisible();
    await expect(page.getByText("0 here")).toBeVisible();
  });
}

test("a class list is previewed, and an unreadable one changes nothing", async ({
  page,
  hub,
  allowErrors,
}) => {
  allowErrors(refused);
  await openConsole(page, await makeCompetition(hub, "ladder", { size: 2 }));
  expect(page.url()).not.toContain("#");
  await press(page, "Private links");
  await expect(page.getByLabel("Who is it for?")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Close");
  await press(page, /^Invite/);
  await expect(heading(page, "Invite")).toBeVisible();
  await expectAccessible(page);
  await press(page, "Close");
  await press(page, "Update the class list");
  const choose = (name, text) =>
    page
      .getByLabel("Or choose a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text, "latin1") });
  await choose("class.pdf", "%PDF-1.7");
  await expect(page.getByText("This is a PDF")).toBeVisible();
  await expect(page.getByRole("button", { name: "Use this list" })).toBeDisabled();
  await choose("class.csv", "Klasse 7b\nMüller;Jörg\nWeiß;Änne\nLi;Jo");
  await expect(page.getByText("3 pupils, read as Windows-1252. 1 row skipped")).toContainText(
    "The list doesn't say",
  );
  await expect(page.getByRole("row", { name: "A title or a note" })).toContainText("Klasse 7b");
  await page.getByLabel("Swap given and family names").check();
  await expect(page.getByRole("rowheader", { name: "Jörg Müller" })).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole("button", { name: "Use this list" })).toBeDisabled();
  await page.getByLabel("These pupils do belong in this class").check();
  await page.getByLabel("Withdraw those who aren't on this list").check();
  await expect(page.getByText("Missing (2)")).toBeAttached();
  await press(page, "Use this list");
  await expect(page.locator(".pupil-row b")).toHaveText(["Änne Weiß", "Jo Li", "Jörg Müller"]);
  await page.getByRole("link", { name: "Print seat cards" }).click();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(3);
  await expectAccessible(page);
});

test("from a phone, the teacher approves, renames, removes, releases and locks", async ({
  page,
  person,
  hub,
  allowErrors,
}) => {
  allowErrors(refused);
  const room = await makeCompetition(hub, "ladder", { typedNames: true });
  const [pupil, wall] = [await person(), await person()];
  await page.setViewportSize({ width: 360, height: 640 });
  await openConsole(page, room);
  await wall.goto(`${hub.url}/wall/${room.code}`);
  await joinAsGuest(pupil, room, "<b>Mia</b>");
  const shown = wall.getByRole("list", { name: "Who is here" });
  await expect(shown).toHaveText(/^\w+ \w+$/);
  for (const one of [page, pupil, wall]) await expectAccessible(one);
  await press(page, "Approve");
  await expect(shown).toHaveText("<b>Mia</b>");

  const open = () => page.locator(".pupil-row").click();
  await open();
  await expectAccessible(page);
  await page.getByLabel("Name that the class sees").fill("Mia");
  await press(page, "Save");
  await expect(shown).toHaveText("Mia");
  await open();
  await press(page, "Remove");
  await expect(heading(pupil, "You're signed out here")).toBeVisible();
  await press(page, /^Undo removing/);
  await expect(heading(page, "Removed")).toBeHidden();

  const seatCode = async () => {
    await open();
    const text = await page.locator(".seat-code").textContent();
    await press(page, "Close");
    return text;
  };
  const stolen = await seatCode();
  await open();
  await press(page, "Release the seat");
  await page.getByRole("button", { name: "Release", exact: true }).click();
  await expect(heading(page, "Missing (1)")).toBeVisible();
  await press(page, "Lock the room");
  await expect(wall.getByText("The room is locked.")).toBeVisible();
  await press(pupil, "Join again");
  await pupil.getByLabel("Seat code").fill(stolen);
  await press(pupil, "Join");
  await expect(pupil.getByRole("alert")).toContainText("isn't known");
  await expectAccessible(pupil);
  await pupil.getByLabel("Seat code").fill(await seatCode());
  await press(pupil, "Join");
  await expect(pupil.locator(".badge b")).toHaveText("Mia");
});

test("a seat survives a reload, but not another tab or the end of the lesson", async ({
  page,
  context,
  hub,
}) => {
  const room = await makeCompetition(hub, "same-deal", { size: 1 });
  await page.clock.install();
  await scanCard(page, hub, room.pupils[0].seatCode);
  await page.reload();
  await expect(page.getByText("Ada Okafor")).toBeVisible();
  expect(page.url()).not.toContain("#");
  const next = await context.newPage();
  await next.goto(page.url());
  await expect(heading(next, "Take your seat")).toBeVisible();
  await next.close();
  await room.order("start");
  await room.order("finish");
  await expect(heading(page, "That's the end")).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator(".brand")).toHaveAttribute("inert");
  await page.clock.fastForward("06:00");
  await expect(page).toHaveURL("/");
  await expect(page.locator(".brand")).not.toHaveAttribute("inert");
  await page.goto(`/r/${room.code}`);
  await expect(heading(page, "Take your seat")).toBeVisible();
});

test("the plan is changed by hand and by a vote that the wall shows live", async ({ page, person, hub }) => {
  const room = await makeCompetition(hub, "swiss", { rounds: 2 });
  const [pupil, wall] = [await person(), await person()];
  await openConsole(page, room);
  await wall.goto(`${hub.url}/wall/${room.code}`);
  await joinAsGuest(pupil, room, "Mia");
  await openTab(page, "Plan");
  await press(page, "Add a round");
  await press(page, "Change round 2");
  await expect(page.getByLabel("Seed")).toHaveCount(0);
  await page.getByRole("radio", { name: "Jukebox" }).check();
  await expectAccessible(page);
  await press(page, "Save");
  await press(page, "Vote on the next game");
  await press(pupil, /^War/);
  await expect(wall.locator(".candidate", { hasText: "War" })).toHaveText("War1");
  await press(page, "Close the vote");
  await press(page, "Play War next");
  await expect(page.locator(".plan b")).toHaveText(["War", /Jukebox/, "SET"]);
  await expect(pupil.locator(".next-game b")).toHaveText("War");
  await expectAccessible(page);
  await page.getByLabel("Time for a round").selectOption("2:00");
  await room.order("addBot", { level: 1 });
  await press(page, "Start round 1");
  await press(page, "Add a minute");
  await expect(wall.getByRole("timer", { name: "Time left" })).toHaveText(/^(2:|3:00)/);
  await press(page, "Finish now");
  await expectAccessible(page);
  await press(page.getByRole("dialog"), "Finish now");
  await expect(page.locator(".plan b")).toHaveText(["War"]);
  await press(page, "Play one more round");
  await expect(pupil.locator(".next-game b")).toHaveText(/Jukebox/);
  await press(pupil.getByRole("banner"), "How to play");
  await expect(heading(pupil, "How to play Jukebox")).toBeVisible();
  await press(page, "Start round 2");
  await expect(pupil.locator(".table")).toHaveAttribute("data-game", "jukebox");
});

test("a spectator sees many tables, opens one and follows a player into the next round", async ({
  page,
  person,
  hub,
}) => {
  const room = await makeCompetition(hub, "ladder", { rounds: 2, teams: 2 });
  await room.order("addBot", { level: 1, count: 12 });
  await room.order("start");
  await watch(page, room);
  await expect(page.locator(".tiles .set-card").first()).toBeVisible();
  await expect(page.locator(".tiles > li")).toHaveCount(3);
  await expect(page.locator(".tiles .scores .name").first()).toBeVisible();
  await expectAccessible(page);
  await page
    .getByRole("button", { name: /^Open the table/ })
    .last()
    .click();
  await expect(board(page)).toBeVisible();
  await press(page, "All tables");
  const name = await page.getByLabel("Follow").getByRole("option").last().textContent();
  await page.getByLabel("Follow").selectOption({ label: name });
  await expect(page.locator(".close-up .scores")).toContainText(name);
  await room.order("endRound");
  await room.order("start");
  await expect(page.locator(".close-up .table")).toHaveAttribute("data-table", /t[456]/);
  await expect(page.locator(".close-up .scores")).toContainText(name);
  expect(await page.content()).not.toContain(room.code);

  const wall = await person();
  await wall.goto(`${hub.url}/wall/${room.code}`);
  await expect(wall.locator(".wall-featured .set-card").first()).toBeVisible();
  await expectAccessible(wall);
  await room.order("finish");
  // How many have a step depends on which bots had scored.
  const [{ leaders }] = await hub.api("GET", `/rooms/${room.code}`);
  await expect(wall.locator(".podium li").first()).toContainText(leaders[0].name);
  await expectAccessible(wall);
});

test("results are corrected and voided on the record, and the class is reused and deleted", async ({
  page,
  person,
  hub,
  allowErrors,
}) => {
  allowErrors(refused);
  const room = await makeCompetition(hub, "same-deal", { size: 2, rounds: 1 });
  const { seatCode } = room.pupils[0];
  const pupil = await person();
  await scanCard(pupil, hub, seatCode);
  await openConsole(page, room);
  await press(page, "Start round 1");
  await press(page, /Ada Okafor/);
  await press(page, "Look at their table");
  await expect(board(page).locator(".set-card").first()).toBeVisible();
  await expect(page.locator(".close-up .scores")).toContainText("Ada Okafor");
  await confirm(page, "End round");
  await expect(page.getByRole("button", { name: "Download marks" })).toBeFocused();
  await openTab(page, "Results");
  await press(page, "absent: Bo Okafor, round 1");
  await page.getByRole("dialog").getByLabel("Mark").fill("42.5");
  await page.getByLabel("Reason").fill("Played on paper");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Correct", exact: true }).click();
  await expect(
    page
      .getByRole("row", { name: /Bo Okafor/ })
      .getByRole("cell")
      .nth(1),
  ).toHaveText("42.5");
  await page.getByRole("button", { name: "Round 1", exact: true }).click();
  await expectAccessible(page);
  await press(page, "Ada Okafor (0)");
  const replay = page.getByRole("dialog", { name: "Ada Okafor (0)" });
  await expect(replay.locator(".set-card").first()).toBeVisible();
  await press(replay, "Close");
  await press(page, "Void this round");
  await expect(page.getByRole("listitem")).toHaveText([
    /corrected to 42.5 for Bo Okafor \(Played on paper\)/,
    /round 1 voided/,
  ]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Use this class again" }).click();
  await press(page, "Your competitions");
  await expect(heading(page, "Your competitions")).toBeInViewport();
  await expect(heading(page, "Your competitions")).toBeFocused();
  await press(page, /Games ladder/);
  await expect(heading(page, "Missing (2)")).toBeVisible();
  await scanCard(pupil, hub, seatCode);
  await expect(heading(page, "Here (1)")).toBeVisible();
  await openTab(page, "Results");
  await confirm(page, "Delete the class");
  await expect(heading(page, "Pick a lesson")).toBeVisible();
  await expect(heading(page, "Your competitions")).toBeHidden();
  await expect(heading(pupil, "This competition isn't open")).toBeVisible();
  await expect(hub.api("GET", `/rooms/${room.code}`)).rejects.toThrow();
  await expect(hub.api("POST", "/seats", { body: { seatCode } })).rejects.toThrow();
});

test("a round's screens are accessible to pupils and on the wall", async ({ page, person, hub }) => {
  const room = await makeCompetition(hub, "same-deal", { size: 4, options: { mode: "puzzle" } });
  const [mine, late, ...others] = room.pupils.map(({ seatCode }) => seatCode);
  const wall = await person({ reducedMotion: "reduce" });
  await wall.goto(`${hub.url}/wall/${room.code}`);
  await scanCard(page, hub, mine);
  const scripted = await Promise.all(others.map((code) => ScriptedPupil.join(hub, room.code, code)));
  await room.order("start");
  for (const pupil of scripted) await pupil.score(1, 1);
  for (const pupil of scripted) pupil.leave();
  await expect(board(page).locator(".set-card").first()).toBeVisible();
  await expect(heading(wall, "Out in front")).toBeVisible();
  for (const one of [page, wall]) await expectAccessible(one);

  await room.order("pause");
  await expect(heading(page, "Paused")).toBeVisible();
  await expect(heading(wall, "Eyes up")).toBeVisible();
  for (const one of [page, wall]) await expectAccessible(one);
  await scanCard(page, hub, late);
  await expect(heading(page, "Eyes up")).toBeVisible();
  await expectAccessible(page);

  await room.order("endRound");
  await expect(wall.getByText("On equal points, the quicker goes first.")).toBeVisible();
  await expectAccessible(wall);
});

test("in an arena, a pupil's screen goes from one opponent to the next by itself", async ({ page, hub }) => {
  const room = await makeCompetition(hub, "arena", { options: { seconds: 2 } });
  await room.order("addBot", { level: 1, count: 3 });
  await joinAsGuest(page, room, "Mia");
  await room.order("start");
  const first = await page.locator(".table").getAttribute("data-table");
  await expect(page.locator(`.table[data-phase=playing]:not([data-table=${first}])`)).toBeVisible();
});

test("the check page tells a good network from one that blocks sockets", async ({ page }) => {
  // With the page's clock stopped, a busy machine can't pass for a slow network.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.goto("/check");
  await expect(heading(page, "This device is ready")).toBeVisible();
  await page.clock.resume();
  await expectAccessible(page);
  await page.routeWebSocket(/check/, (socket) => socket.close());
  await page.reload();
  await expect(page.getByText("WebSockets are blocked.")).toBeVisible();
  await expect(heading(page, "This device can play")).toBeVisible();
});
