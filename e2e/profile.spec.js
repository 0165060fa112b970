// A player's profile: what it shows, and what its owner can do with it.

import { readFile } from "node:fs/promises";
import { board, join, makeRoom, result, start } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { expect, test } from "./support/hub.js";
import { expectOnlyCatalogueWords, pseudo, speakPseudo } from "./support/pseudo.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

test("friends play a rated game, and one carries their profile by a link and then deletes it", async ({
  page,
  person,
  hub,
  allowErrors,
}) => {
  allowErrors(/status of 40[134]/);
  const room = await makeRoom(hub, "set");
  await join(page, room, "Mia", { host: true });
  const jo = await hub.api("POST", `/rooms/${room.code}/members`, { body: { name: "Jo" } });
  await press(page, "Room menu");
  await press(page, "Make games rated");
  await expect(page.getByText("Rated", { exact: true })).toBeVisible();
  await start(room, page);
  await hub.api("POST", `/rooms/${room.code}/commands`, {
    token: jo.token,
    body: { id: "go", type: "leave" },
  });
  expect(await result(page)).toBe("You win!");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Provisional rating 1662 +162" }).click();

  const name = page.getByRole("heading", { level: 1 });
  const drawn = await page.locator(".profile-header h1").textContent();
  await press(page, "Draw another name");
  await expect(name).not.toHaveText(drawn);
  await expect(page.getByRole("img", { name: /ranged from 1500 to 1662/ })).toBeVisible();
  await expectAccessible(page);
  const [pass] = await Promise.all([page.waitForResponse("**/passes"), press(page, "Use on another device")]);
  const link = `${hub.url}/me#${(await pass.json()).key}`;
  const { code } = await pass.json();
  const player = /players\/([^/]+)/.exec(pass.url())[1];
  await expect(page.locator(".code-tiles span")).toHaveCount(8);
  await expect(page.locator(".code-tiles")).toHaveAccessibleName([...code].join(" "));
  await expectAccessible(page);

  const phone = await person({ viewport: { width: 390, height: 780 } });
  await speakPseudo(phone);
  await phone.goto(`${hub.url}/me`);
  await expect(phone.getByLabel(pseudo("Code"))).toBeVisible();
  await expectOnlyCatalogueWords(phone);
  await phone.goto(`${hub.url}/players/${player}`);
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText(pseudo(await name.textContent()));
  await expect(phone.locator("main")).toContainText("1662");
  await expect(phone.locator(".game-history"), "a stranger sees no history").toHaveCount(0);
  await expectOnlyCatalogueWords(phone);
  await expectAccessible(phone);
  await phone.goto(link);
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText(pseudo(await name.textContent()));
  expect(phone.url()).toBe(`${hub.url}/me`);
  await press(phone, pseudo("Use on another device"));
  await expect(phone.locator(".qr")).toBeVisible();
  await expectOnlyCatalogueWords(phone, ["me"]);
  await press(phone, pseudo("Close"));
  await phone.getByRole("link", { name: pseudo("Leaderboard") }).click();
  await expect(phone.getByRole("combobox")).toBeVisible();
  await expectOnlyCatalogueWords(phone);
  await expectAccessible(phone);

  const tablet = await person();
  await tablet.goto(hub.url);
  await tablet.getByLabel("Got a code?").fill(code);
  await press(tablet, "Join");
  await expect(tablet.getByRole("alert").filter({ hasText: "seat code" })).toBeVisible();
  await tablet.getByRole("link", { name: "Bring my profile from another device" }).click();
  await expect(tablet.getByRole("heading", { name: "No profile on this device yet" })).toBeVisible();
  await tablet.getByLabel("Code").fill(code.replace(/./, code[0] === "K" ? "M" : "K"));
  await press(tablet, "Continue");
  await expect(tablet.getByRole("alert").filter({ hasText: "code" })).toBeVisible();
  await tablet.getByLabel("Code").fill(code.toLowerCase().replace(/..../, "$& "));
  await press(tablet, "Continue");
  await expect(tablet.getByRole("heading", { level: 1 })).toHaveText(await name.textContent());

  await press(page, "Close");
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(board(page)).toBeVisible();
  const replay = page.url();
  await page.goto("/me");
  await hub.api("DELETE", `/rooms/${room.code}`, { token: room.hostToken });
  await page.goto(replay);
  await expect(name).toHaveText("This replay has expired");
  await page.goto("/me");
  await expect(page.locator(".game-history li")).toHaveText(/Won: the rival left.*\+162.*Replay expired/);

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download it all").click(),
  ]);
  expect(JSON.parse(await readFile(await saved.path(), "utf8")).games[0].watchId).toBe(room.watchId);
  await press(page, "Delete my profile");
  await press(page, "Delete my profile");
  await expect(name).toHaveText("No profile on this device yet");
  await phone.goto(`${hub.url}/me`);
  await expect(phone.getByLabel(pseudo("Code"))).toBeVisible();
});
