// What every page owes its user: keys that are kept, secrets that aren't, and a true word when it can't work.

import { connected, join, makeRoom } from "./support/app.js";
import { heading, makeCompetition, openConsole } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";
import { stopClock } from "./support/moments.js";
import { settled } from "./support/presses.js";

test("the host's key outlasts any close but that of a room that has gone", async ({ page, hub }) => {
  const room = await makeCompetition(hub, "same-deal");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  let socket;
  await page.routeWebSocket(/ws$/, (opened) => {
    socket = opened;
    opened.connectToServer();
  });
  await openConsole(page, room);
  for (const [code, close] of [
    ["bad_command", 4500],
    ["room_damaged", 4502],
  ]) {
    await connected(page, "socket");
    socket.send(JSON.stringify([{ type: "error", code, message: "No." }]));
    await socket.close({ code: close });
    await expect(heading(page, "This competition isn't open")).toBeVisible();
    expect(await stored()).toContain(room.hostToken);
    await page.reload();
  }
  await connected(page, "socket");
  await hub.api("DELETE", `/rooms/${room.code}`, { token: room.hostToken });
  await expect.poll(stored).not.toContain(room.hostToken);
});

test("a seat code leaves no trace in the history", async ({ page, hub }) => {
  const room = await makeCompetition(hub, "same-deal", { size: 2 });
  const [typed, scanned] = room.pupils.map(({ seatCode }) => seatCode);
  const seated = page.getByRole("button", { name: "Your seat" });
  const visited = [];
  page.on("framenavigated", (frame) => visited.push(frame.url()));
  await page.goto("/");
  await page.getByLabel("Got a code?").fill(typed);
  await page.getByRole("button", { name: "Join" }).click();
  await expect(seated).toBeVisible();
  expect(visited.join()).not.toContain(typed);

  // It goes before the page for it has even loaded.
  let load;
  const loading = new Promise((resolve) => {
    load = resolve;
  });
  await page.route("**/pages/seat.js", (route) => loading.then(() => route.continue()));
  await page.goto(`/s#${scanned}`, { waitUntil: "commit" });
  await expect(page).toHaveURL(/\/s$/);
  load();
  await expect(seated).toBeVisible();
  const entries = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  expect(entries.entries.map(({ url }) => url).join()).not.toMatch(new RegExp(`${typed}|${scanned}`));
});

test("a device that wakes checks its socket at once", async ({ page, hub }) => {
  const links = [];
  await page.clock.install();
  await page.routeWebSocket(/ws$/, (socket) => {
    const link = { server: socket.connectToServer(), dead: false, heard: [] };
    link.server.onMessage((text) => {
      if (link.dead) return;
      socket.send(text);
      link.heard.push(text);
    });
    links.push(link);
  });
  await join(page, await makeRoom(hub, "set"), "Mia");
  await connected(page, "socket");
  await stopClock(page);
  const showTab = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  await showTab();
  await expect.poll(() => links.at(-1).heard.join()).toContain('"ack"');
  await connected(page, "socket");
  const opened = links.length;
  await page.clock.runFor(3000);
  expect(links, "a live socket is kept").toHaveLength(opened);

  // A laptop's lid sends no event, and stops the timers while the date moves on.
  const sleep = async () => page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 600_000);
  for (const wake of [showTab, sleep]) {
    const link = links.at(-1);
    link.dead = true;
    await wake();
    await page.clock.runFor(3500);
    await expect.poll(() => links.at(-1)).not.toBe(link);
    await connected(page, "socket");
  }
});

test("an old browser is told so, and which will do", async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  for (const path of ["/", "/check"]) {
    await page.goto(path);
    await expect(heading(page, "This browser is too old")).toBeVisible();
    await expect(page.getByRole("main")).toContainText(/Chrome.* 112.*Firefox 115.*Safari 16.4/);
  }
});

test("a dialog closes on a press outside it, but not on a drag that leaves it", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Settings" }).click();
  await settled(page);
  await heading(page, "Settings").hover();
  await page.mouse.down();
  await page.mouse.move(5, 300);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.mouse.click(5, 300);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("an avatar has the whole of a name's first letter", async ({ page, hub }) => {
  const room = await makeRoom(hub, "set");
  const letters = ["🇳🇱", "👩🏽", "की", "明"];
  for (const letter of letters) {
    await hub.api("POST", `/rooms/${room.code}/members`, { body: { name: `${letter}x` } });
  }
  await join(page, room, "élodie");
  await expect(page.locator(".lobby-members .avatar")).toHaveText([...letters, "É"]);
});
