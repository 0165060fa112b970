// Watching: live boards, the TV, embedding and replays.

import { once } from "node:events";
import { createServer } from "node:http";
import { addBot, board, makeRoom, play, scores } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { expect, test } from "./support/hub.js";
import { pick, sets, upTo } from "./support/set.js";

/** Starts a game of SET for one player who has no page, and who scores when told to. */
async function tableFor(hub, options, settings) {
  const room = await makeRoom(hub, "set", options, settings);
  const { token, name } = await hub.api("POST", `/rooms/${room.code}/members`, { body: {} });
  await room.order("start");
  const [{ table }] = await hub.api("GET", `/rooms/${room.code}`);
  const score = (claim) =>
    hub.api("POST", `/rooms/${room.code}/commands`, {
      token,
      body: { id: claim[0], type: "move", table, move: { claim } },
    });
  return { ...room, name, score };
}

test("public rooms play live on the front page, and private ones don't", async ({ page, privateHub }) => {
  await tableFor(privateHub);
  const room = await tableFor(privateHub, upTo(2), { public: true });
  await page.goto(privateHub.url);
  const tile = page.locator(".live-tile");
  await page.getByRole("heading", { name: "Live now" }).scrollIntoViewIfNeeded();
  await expect(tile).toHaveCount(1);
  await expect(tile.locator(".set-card:visible")).toHaveCount(12);
  await room.score(sets[0]);
  await expect(scores(page)).toHaveText(["1"]);
  await expect(tile.locator(".watchers")).toHaveText("1");
  await expectAccessible(page);
  await tile.getByRole("link", { name: "Watch" }).click();
  await expect(board(page)).toBeVisible();
});

test("the TV finds a game, and moves on when it ends", async ({ page, privateHub }) => {
  await page.goto(`${privateHub.url}/tv`);
  await expect(page.getByRole("heading", { name: "Nothing is on just now" })).toBeVisible();
  const first = await tableFor(privateHub, upTo(1), { public: true });
  await expect(page.locator(".scores bdi")).toHaveText(first.name);
  await expectAccessible(page);
  const second = await tableFor(privateHub, upTo(2), { public: true });
  await second.score(sets[0]);
  await first.score(sets[0]);
  await expect(page.locator(".result")).toBeVisible();
  await expect(page.locator(".table")).toHaveAttribute("data-phase", "playing");
  await expect(page.locator(".scores bdi")).toHaveText(second.name);
});

test("another site can embed a spectator's page, which offers no seat", async ({ page, hub }) => {
  const room = await tableFor(hub, upTo(2));
  const site = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(
      `<link rel="icon" href="data:,"><iframe src="${hub.url}/w/${room.watchId}" width="640" height="420"></iframe>`,
    );
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  try {
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    const frame = page.frameLocator("iframe");
    await room.score(sets[0]);
    await expect(scores(frame)).toHaveText(["1"]);
    await frame.getByRole("button", { name: "Room menu" }).click();
    await expect(frame.locator(".invitation-link")).toContainText(`/w/${room.watchId}`);
    await expect(frame.locator("body")).not.toContainText(new RegExp(`${room.code}|Take a seat`));
    await frame.getByRole("button", { name: "Close" }).click();
    await Promise.all([
      page.context().waitForEvent("page"),
      frame.getByRole("link", { name: "Recess home" }).click(),
    ]);
    await expect(board(frame)).toBeVisible();
  } finally {
    site.close();
  }
});

test("a replay plays, pauses, steps and scrubs", async ({ page, hub }) => {
  await play(page, hub, "set", upTo(2));
  await pick(page, sets[0]);
  await expect(scores(page)).toHaveText(["1"]);
  await pick(page, sets[1]);
  await page.getByRole("link", { name: "Watch the replay" }).click();
  const control = (name) => page.getByRole("button", { name, exact: true });
  await expect(control("Play")).toBeVisible();
  await expect(scores(page)).toHaveText(["2"]);
  await expectAccessible(page);

  await page.getByRole("slider").press("Home");
  await expect(page.locator(`[data-card="${sets[0][0]}"]`)).toBeVisible();
  await expect(page.locator(".result")).toBeHidden();
  await control("Step forward").click();
  await expect(scores(page)).toHaveText(["1"]);
  await control("Step back").click();
  await expect(scores(page)).toHaveText(["0"]);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await control("Play").click();
  await control("Pause").click();
  await page.clock.runFor(10_000);
  await expect(page.getByRole("slider")).toHaveValue("0");
  await page.clock.resume();
  await page.getByRole("link", { name: "To the room" }).click();
  await expect(control("Rematch")).toBeVisible();
});

test("a replay shows a bot as a bot", async ({ page, hub }) => {
  const room = await makeRoom(hub, "set");
  await hub.api("POST", `/rooms/${room.code}/members`, { body: {} });
  await addBot(room);
  for (const command of ["start", "finish"]) await room.order(command);
  await page.goto(`/replay/${room.watchId}/t1`);
  await expect(page.locator(".scores .avatar")).toHaveText([/./, ""]);
  await expect(page.locator(".scores .avatar .icon")).toHaveCount(1);
});
