// A casual room, from the invitation to the rematch.

import { board, join, makeRoom, play, prefer, result, scores, start, watch } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { expect, test } from "./support/hub.js";
import { whenAdded } from "./support/moments.js";
import { settled } from "./support/presses.js";
import { pick, sets, upTo } from "./support/set.js";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

async function fromMenu(page, name) {
  await press(page, "Room menu");
  await press(page.getByRole("dialog"), name);
}

test("two friends set up a room, play, reload and have a rematch", async ({ page, person, hub }) => {
  await prefer(page, "introduce", false);
  await page.goto("/");
  await page.getByRole("link", { name: "With friends: SET" }).click();
  await page.getByText("More options").click();
  await page.getByLabel("Winning score").fill("2");
  await page.getByLabel("Top of the deck").fill(sets.flat().join(" "));
  await expectAccessible(page);
  await press(page, "Make a room");
  await page.getByLabel("Your name").fill("Mia");
  await expectAccessible(page);
  await press(page, "Join");
  const code = await page.locator(".code-tiles").textContent();
  await expect(page.locator(".invitation-link")).toHaveText(`${new URL(hub.url).host}/r/${code}`);
  await expect.poll(() => page.locator(".qr").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  const jo = await person();
  await jo.goto(hub.url);
  await jo.getByLabel("Got a code?").fill(`${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await press(jo, "Join");
  await expect(jo.getByText("Mia is here.")).toBeVisible();
  await jo.getByLabel("Your name").fill("Jo");
  await press(jo, "Join");
  await expect(jo.getByRole("dialog", { name: "How to play SET" })).toBeVisible();
  await press(jo, "Got it");
  await expect(jo.getByText("Waiting for Mia to start")).toBeVisible();
  await expect(page.locator(".members li")).toHaveCount(2);
  await expectAccessible(page);

  await press(page, "Start");
  await pick(jo, sets[0]);
  await expect(scores(page)).toHaveText(["0", "1"]);
  await jo.reload();
  await pick(jo, sets[1]);
  expect([await result(jo), await result(page)]).toEqual(["You win!", "Jo wins"]);
  await expect(jo.getByRole("button", { name: "Rematch" })).toBeHidden();
  await expectAccessible(page);
  await press(page, "Rematch");
  await expect(scores(jo)).toHaveText(["0", "0"]);
  await expect(jo.locator(".result")).toBeHidden();
});

test("the keyboard alone goes from joining to the rematch", async ({ page, hub }) => {
  const room = await makeRoom(hub, "set", upTo(1));
  await prefer(page, `room.${room.code}`, { hostToken: room.hostToken });
  async function tabTo(name) {
    const target = page.getByRole("button", { name, exact: true });
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 20 && !(await target.evaluate((it) => it.matches(":focus"))); tabs++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  }

  await page.goto(`/r/${room.code}`);
  await expect(page.getByLabel("Your name")).toBeFocused();
  await page.keyboard.type("Mia\n");
  await expect(page.getByRole("button", { name: "Got it" })).toBeFocused();
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  await tabTo("Start");
  await expect(board(page)).toBeFocused();
  for (const card of sets[0]) {
    const key = await page.locator(`[data-card="${card}"]`).getAttribute("aria-keyshortcuts");
    await page.keyboard.press(key.toLowerCase());
  }
  await expect(page.getByRole("heading", { name: "Finished!" })).toBeFocused();
  await expect(page.locator(".announcements")).toContainText("Finished!");
  await tabTo("Rematch");
  await expect(scores(page)).toHaveText(["0"]);
  await expect(board(page)).toBeFocused();
});

test("a name that looks like markup stays text", async ({ page, hub }) => {
  const name = "<img src=x><b>&amp;";
  const room = await makeRoom(hub, "set", upTo(1));
  await join(page, room, name);
  await expect(page.locator(".members bdi")).toHaveText(name);
  await start(room, page);
  await expect(page.locator(".scores bdi")).toHaveText(name);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the host seats bots, holds a vote, changes the game, pauses and starts anew", async ({ page, hub }) => {
  const room = await makeRoom(hub, "war");
  await join(page, room, "Mia", { host: true });
  await expect(page.getByText("Waiting for 1 more player")).toBeVisible();
  await press(page, "Add a bot: Hard");
  await expect(page.locator(".members")).toContainText("hard bot");
  await page.getByRole("button", { name: /^Remove/ }).click();
  await expect(page.locator(".members li")).toHaveCount(1);

  await press(page, "Hold a vote");
  await press(page, "Open the vote");
  await press(page, "War 0");
  await press(page, "Jukebox 0");
  await expect(page.getByRole("button", { pressed: true })).toHaveText("Jukebox1");
  await expect(page.getByRole("button", { name: "War 0" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Close the vote");
  await press(page, "Play Jukebox");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jukebox");

  await press(page, "Change game");
  await page.getByRole("radio", { name: "SET" }).check();
  await page.getByRole("radio", { name: "Junior" }).check();
  await expectAccessible(page);
  await press(page, "Choose this game");
  await press(page, "Start");
  await expect(page.locator(".set-card:visible")).toHaveCount(9);

  await fromMenu(page, "Pause");
  await expect(board(page)).toBeHidden();
  await expectAccessible(page);
  await press(page, "Resume");
  await expect(board(page)).toBeVisible();

  const first = await page.locator(".table").getAttribute("data-table");
  await fromMenu(page, "New game");
  await press(page, "Start a new game");
  await expect(page.locator(".table")).not.toHaveAttribute("data-table", first);
  await fromMenu(page, "End the game");
  await expect(page.locator(".result")).toContainText("ended early");
});

test("a tied vote is settled by the host", async ({ page, hub }) => {
  const room = await makeRoom(hub, "set");
  await join(page, room, "Mia", { host: true });
  await press(page, "Hold a vote");
  await page.getByLabel("Candidates").fill("Tea\n Cake\n\nSoup");
  await press(page, "Open the vote");
  await press(page, "Tea 0");
  const { token } = await hub.api("POST", `/rooms/${room.code}/members`, { body: {} });
  await hub.api("POST", `/rooms/${room.code}/commands`, {
    token,
    body: { id: "v", type: "vote", choice: "Cake" },
  });
  await press(page, "Close the vote");
  await expect(page.getByRole("button", { name: /^Pick/ })).toHaveText(["Pick Tea", "Pick Cake"]);
  await press(page, "Pick Cake");
  await expect(page.getByRole("heading", { name: "Cake wins the vote" })).toBeVisible();
});

test("a latecomer watches, plays the next game, is removed, and the host leaves", async ({
  page,
  person,
  hub,
}) => {
  const room = await play(page, hub, "set", upTo(1));
  const jo = await person();
  await join(jo, room, "Jo");
  await expect(jo.getByText("You have a seat in the next game")).toBeVisible();
  await pick(page, sets[0]);
  await press(page, "Rematch");
  await expect(jo.locator(".scores .me")).toContainText("Jo");

  await fromMenu(page, "Remove Jo");
  await press(page, "Remove");
  await expect(jo.getByRole("heading", { name: "You're no longer in this room" })).toBeVisible();
  await expectAccessible(page);
  await press(page, "Leave the room");
  await press(page, "Leave");
  await expect(page).toHaveURL("/");
  await expect(page.getByLabel("Got a code?")).toBeVisible();
  await expect(page.getByText("Back to room")).toBeHidden();
});

test("a full room offers to watch, and then a seat that comes free", async ({ page, hub }) => {
  const room = await makeRoom(hub, "war");
  const seats = [];
  while (seats.length < 6) seats.push(await hub.api("POST", `/rooms/${room.code}/members`, { body: {} }));
  await page.goto(`/r/${room.code}`);
  await expect(page.getByRole("heading", { name: "This room is full" })).toBeVisible();
  await press(page, "Watch");
  await page.reload();
  await expect(page.locator(".members li")).toHaveCount(6);
  await room.order("remove", { member: seats[0].member });
  await press(page, "Take a seat");
  await expect(page.getByLabel("Your name")).toBeVisible();
});

test("a spectator's reactions reach the table until the host turns them off", async ({
  page,
  person,
  hub,
}) => {
  const room = await play(page, hub, "set");
  const fan = await person();
  await watch(fan, room);
  await expect(page.locator(".watchers")).toHaveText("1");
  const reactions = await whenAdded(page, ".reaction-stream span");
  await press(fan, "Clap");
  await expect.poll(reactions).toEqual(["👏"]);
  await fromMenu(page, "Turn reactions off");
  await expect(fan.getByRole("button", { name: "Clap" })).toBeHidden();
});
