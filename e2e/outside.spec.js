// Games from another module: the example, and copies of it whose pages are missing, bare or broken.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { board, join, makeRoom, play, prefer, result, scores, start } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { openConsole, openTab, press } from "./support/classroom.js";
import { test as base, expect } from "./support/hub.js";
import { Hub } from "./support/process.js";

/** A fixture: a hub built from a package of the example's module. */
const hubFrom = (main) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const folder = mkdtempSync(joinPath(tmpdir(), "recess-build-"));
    const binary = joinPath(folder, "hub.exe");
    const cwd = new URL("../examples/twins", import.meta.url);
    execFileSync("go", ["build", "-o", binary, main], { cwd, stdio: "inherit" });
    const hub = await Hub.start([], binary);
    await use(hub);
    await hub.dispose();
    rmSync(folder, { recursive: true });
  },
  { scope: "worker", timeout: 300_000 },
];
const test = base.extend({ twinsHub: hubFrom("./cmd/hub"), oddHub: hubFrom("./testdata/oddhub") });

/** Taps the twin on the second card, or some other picture there. */
async function tap(page, right) {
  await expect(board(page)).toContainText("Find the twins");
  const [first, second] = await board(page).locator(".twins-card").all();
  const onFirst = await first.getByRole("button").allTextContents();
  const onSecond = await second.getByRole("button").allTextContents();
  const at = onSecond.findIndex((picture) => onFirst.includes(picture) === right);
  await second.getByRole("button").nth(at).click();
}

test("Twins is on the home page, and is set up, played, replayed and planned", async ({
  page,
  person,
  twinsHub: hub,
}) => {
  await page.goto(hub.url);
  await page.getByRole("link", { name: "Twins", exact: true }).click();
  await expect(page.getByText("the most twins after 60 seconds")).toBeVisible();
  await page.getByRole("link", { name: "Play Twins" }).click();
  await expect(page.getByText("Pictures on a card")).toBeVisible();

  const jo = await person({ viewport: { width: 360, height: 640 } });
  const room = await makeRoom(hub, "twins", { pictures: 6, seconds: 600 });
  await join(page, room, "Mia");
  await join(jo, room, "Jo");
  await start(room, page, jo);
  await tap(page, true);
  await expect(scores(jo)).toHaveText(["1", "0"]);
  await expect(board(jo).locator(".twin")).toHaveCount(0);
  await tap(jo, false);
  await expect(board(jo)).toContainText("Frozen!");
  await expectAccessible(page);
  await room.order("finish");
  expect(await result(jo)).toBe("Mia wins");
  await jo.getByRole("link", { name: "Watch the replay" }).click();
  await expect(board(jo).locator(".twins-card button")).toHaveCount(12);

  await play(page, hub, "twins", { pictures: 4 }, { bots: [3] });
  await expect(scores(page).last()).not.toHaveText("0");

  const lesson = await makeRoom(hub, "set", {}, { format: "same-deal", rounds: 2 });
  await openConsole(page, lesson);
  await openTab(page, "Plan");
  await press(page, "Change round 1");
  await page.getByRole("radio", { name: "Twins" }).check();
  await press(page, "Save");
  await expect(page.locator(".plan b").first()).toContainText("Twins");
  await press(page, "Vote on the next game");
  await expect(page.locator(".candidate", { hasText: "Twins" })).toBeVisible();
});

test("a game that is only in English is played from an Arabic page", async ({ person, twinsHub: hub }) => {
  const page = await person({ locale: "ar" });
  await prefer(page, "introduce", false);
  await page.goto(hub.url);
  await page.locator(".game-card", { hasText: "Twins" }).getByRole("button").first().click();
  await expect(board(page)).toContainText(/\d\d seconds/);
  await expect(board(page)).toHaveCSS("direction", "ltr");
  await tap(page, false);
  await expect(board(page)).toContainText("Frozen!");
});

test("a game with a bare view.js is drawn, and one with no page gets a plain board", async ({
  page,
  oddHub: hub,
}) => {
  const { games } = await hub.api("GET", "/games");
  const view = await fetch(`http://${hub.address}${games.find(({ id }) => id === "bare").page}`);
  expect(await view.text()).toContain("Pair ");
  expect(hub.logs).toContain("no page today");

  await page.goto(hub.url);
  await expect(page.locator(".game-card", { hasText: "pageless" }).locator("svg")).toBeVisible();
  await page.getByRole("link", { name: "bare", exact: true }).click();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await play(page, hub, "bare");
  await expect(board(page)).toHaveText("Pair 1");
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("One picture is on both cards");

  await play(page, hub, "panicky");
  await expect(board(page)).toContainText("What everyone sees");
  const room = await play(page, hub, "pageless", { seconds: 600 });
  await expect(board(page)).toContainText('"cards"');
  const [first, second] = JSON.parse(/"cards":(.*?]])/.exec(await board(page).textContent())[1]);
  const send = (move) =>
    page
      .getByLabel("Your move")
      .fill(move)
      .then(() => press(page, "Send"));
  await send("pair 1");
  await expect(board(page).getByRole("alert")).toContainText("That isn't JSON");
  await send('{"pair": 9}');
  await expect(board(page).getByRole("alert")).toContainText("A move needs");
  await expectAccessible(page);
  await send(JSON.stringify({ pair: 1, picture: first.find((picture) => second.includes(picture)) }));
  await expect(scores(page)).toHaveText(["1"]);
  await room.order("finish");
  await result(page);
});

test("a view.js that throws costs only its own board", async ({ page, allowErrors, oddHub: hub }) => {
  allowErrors(/on purpose/);
  const room = await play(page, hub, "bad-board");
  await press(page, "Rules");
  await press(page, "Got it");
  await room.order("finish");
  await result(page);
  await room.order("start", { game: "bad-import" });
  await expect(page.locator(".table").getByRole("alert")).toContainText("Something went wrong");
  await room.order("finish");
  await room.order("start", { game: "bare" });
  await expect(board(page)).toHaveText("Pair 1");
});
