// What a person does in the app, whatever the game.

import { expect } from "@playwright/test";

/** Makes a room through the API. Returns {code, watchId, hostToken}, with the hub and a way to give orders. */
export async function makeRoom(hub, game, options = {}, settings = {}) {
  const room = await hub.api("POST", "/rooms", { body: { game, options, ...settings } });
  const order = (type, fields) =>
    hub.api("POST", `/rooms/${room.code}/commands`, {
      token: room.hostToken,
      body: { id: crypto.randomUUID(), type, ...fields },
    });
  return { ...room, hub, order };
}

/** Sets what the page's device remembers, unless it already has a value of its own. */
export function prefer(page, key, value) {
  return page.addInitScript(
    ([name, json]) =>
      location.protocol === "http:" && !localStorage.getItem(name) && localStorage.setItem(name, json),
    [`recess.${key}`, JSON.stringify(value)],
  );
}

/** Follows the invitation and sits down, as someone who needs no rules. With `host`, in the host's own seat. */
export async function join(page, room, name, { host = false } = {}) {
  await prefer(page, "introduce", false);
  if (host) await prefer(page, `room.${room.code}`, { hostToken: room.hostToken });
  await page.goto(`${room.hub.url}/r/${room.code}`);
  if (name) await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await connected(page);
}

export async function watch(page, room) {
  await page.goto(`${room.hub.url}/w/${room.watchId}`);
  await connected(page);
}

export function addBot(room, level = 1) {
  return room.order("addBot", { level });
}

/** Starts the game, and waits until each of the pages shows its board. */
export async function start(room, ...pages) {
  await room.order("start");
  for (const page of pages) await expect(board(page)).toBeVisible();
}

/** Makes a room, seats the page as its host, adds a bot of each level in `bots`, and starts. */
export async function play(page, hub, game, options = {}, { name = "Mia", bots = [] } = {}) {
  const room = await makeRoom(hub, game, options);
  await join(page, room, name, { host: true });
  for (const level of bots) await addBot(room, level);
  await start(room, page);
  return room;
}

/** The element that the game draws into. */
export const board = (page) => page.locator(".table:not(.compact) .board");

/** The scores, one a player: in seat order during play, and by rank afterwards. */
export const scores = (page) => page.locator(".scores .score");

export const isOver = (page) => page.locator(".result").isVisible();

/** Waits for the end of the game, and returns the headline, such as "You win!" or "Jo wins". */
export async function result(page, timeout) {
  const headline = page.locator(".result h2");
  await expect(headline).toBeVisible({ timeout });
  return headline.textContent();
}

export function connected(page, state = /socket|http/) {
  return expect(page.locator(".status")).toHaveAttribute("data-state", state);
}
