// Among strangers: rematches without a host, and tables that people walk away from.

import { connected, makeRoom, prefer, result, scores } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { expect, test } from "./support/hub.js";
import { cards, setsIn } from "./support/set.js";

const order = (hub, { code, token }, type) =>
  hub.api("POST", `/rooms/${code}/commands`, { token, body: { id: crypto.randomUUID(), type } });

test("the TV and the front page leave a table that everyone has left", async ({ page, person, startHub }) => {
  const hub = await startHub("--away-after=2s");
  async function table() {
    const room = await makeRoom(hub, "set", {}, { public: true });
    const seat = await hub.api("POST", `/rooms/${room.code}/members`, { token: room.hostToken, body: {} });
    const player = await person();
    await prefer(player, "introduce", false);
    await prefer(player, `room.${room.code}`, { token: seat.token });
    await player.goto(`${hub.url}/r/${room.code}`);
    await connected(player);
    await order(hub, seat, "start");
    return { player, name: seat.name };
  }
  const first = await table();
  await page.goto(`${hub.url}/tv`);
  await expect(page.locator(".scores bdi")).toHaveText(first.name);
  const second = await table();
  await first.player.close();
  await expect(page.locator(".scores bdi")).toHaveText(second.name);

  await page.goto(hub.url);
  await page.getByRole("heading", { name: "Live now" }).scrollIntoViewIfNeeded();
  await expect(page.locator(".live-tile")).toHaveCount(1);
  await second.player.close();
  await expect(page.locator(".live-tile")).toHaveCount(0);
});

test("strangers agree on a rematch, and can move on to a new rival", async ({ page, privateHub: hub }) => {
  const press = () => hub.api("POST", "/play", { body: {} });
  await prefer(page, "introduce", false);
  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto(hub.url);
  let rival;
  // The rival presses just ahead of the page, and stays, however slow the machine.
  await page.route(
    "**/api/v1/play",
    async (route) => {
      rival = await press();
      stay(hub, rival);
      await route.continue();
    },
    { times: 1 },
  );
  await page.getByRole("button", { name: "Play now" }).click();
  await expect(page.locator(".scores bdi")).toHaveCount(2);
  await page.getByRole("button", { name: "Room menu" }).click();
  await expect(page.locator(".menu-actions button")).toHaveText(["Leave the room"]);
  await page.keyboard.press("Escape");

  await winAtSet(hub, rival);
  expect(await result(page)).toBe(`${rival.name} wins`);
  await order(hub, rival, "start");
  await expect(page.getByText(`${rival.name} wants to play.`)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Rematch" }).click();
  await expect(scores(page)).toHaveText(["0", "0"]);

  await order(hub, rival, "leave");
  expect(await result(page)).toBe("You win!");
  await page.getByRole("button", { name: "New rival" }).click();
  await expect(page).not.toHaveURL(new RegExp(rival.code));
  await expect(page.locator(".scores bdi").last()).toHaveText(/^Robo/);

  await page.goto(`${hub.url}/r/${rival.code}`);
  await expect(page.getByRole("heading", { name: "You have no seat in this match" })).toBeVisible();
});

test("two whose rivals leave are brought to one table", async ({ page, person, privateHub: hub }) => {
  const pages = [page, await person()];
  const rivals = [];
  for (const player of pages) {
    await prefer(player, "introduce", false);
    await player.goto(hub.url);
    await player.route("**/api/v1/play", async (route) => {
      rivals.push(await hub.api("POST", "/play", { body: {} }));
      stay(hub, rivals.at(-1));
      await route.continue();
    });
    await player.getByRole("button", { name: "Play now" }).click();
    await expect(player).toHaveURL(/\/r\//);
    await expect(player.locator(".scores bdi")).toHaveCount(2);
  }
  expect(pages[0].url()).not.toBe(pages[1].url());
  await Promise.all(rivals.map((rival) => order(hub, rival, "leave")));
  await expect.poll(() => pages[0].url() === pages[1].url()).toBe(true);

  await pages[1].reload();
  for (const player of pages) await expect(player.locator(".scores bdi")).toHaveCount(2);
  const names = await Promise.all(pages.map((player) => player.locator(".scores bdi").allTextContents()));
  expect(names[0].toSorted()).toEqual(names[1].toSorted());
  expect(names[0].join()).not.toMatch(/Robo/);
});

test("someone who keeps waiting practises their mode until a rival comes", async ({
  page,
  privateHub: hub,
}) => {
  await prefer(page, "introduce", false);
  // The choice is made beforehand, so that it beats the bot however slow the machine.
  await prefer(page, "keepWaiting", true);
  await page.goto(hub.url);
  await page.getByLabel("Kind of SET").selectOption("junior");
  await page.getByRole("button", { name: "Play now" }).click();
  await expect(page.getByRole("heading", { name: "Practice, until a rival comes" })).toBeVisible();
  await expect(cards(page).first()).toBeVisible();
  await expectAccessible(page);

  const rival = await hub.api("POST", "/play", { body: { mode: "junior" } });
  stay(hub, rival);
  await expect(page.locator(".scores bdi").last()).toHaveText(rival.name);
  await expect(page.locator(".scores .rating")).toHaveText("1500?");
  await order(hub, rival, "leave");
  await expect(page.getByRole("heading", { name: "Practice, until a rival comes" })).toBeVisible();
  await page.getByRole("button", { name: "Play a bot" }).click();
  await expect(page.locator(".scores bdi").last()).toHaveText(/^Robo/);
});

/** Keeps a long poll open for a seat that has no page, until the seat is given up or the hub stops. */
async function stay(hub, { code, token }) {
  for (let seen = [{ seq: 0 }]; seen; ) {
    const after = Math.max(...seen.map(({ seq }) => seq ?? 0));
    seen = await hub.api("GET", `/rooms/${code}?after=${after}`, { token }).catch(() => undefined);
  }
}

/** Claims sets, from a seat that has no page, until the game is over. */
async function winAtSet(hub, { code, token }) {
  const look = async () =>
    (await hub.api("GET", `/rooms/${code}`, { token })).find(({ type }) => type === "table");
  for (;;) {
    const { table, phase, view } = await look();
    if (phase === "over") return;
    const [set] = setsIn(view.board.map((name) => ({ name })));
    const move = set ? { claim: set.map(({ name }) => name) } : { noSet: true };
    const body = { id: crypto.randomUUID(), type: "move", table, move };
    await hub.api("POST", `/rooms/${code}/commands`, { token, body });
    // A claim is acknowledged at once, but waits out the rival's round trip before it takes its cards.
    await expect.poll(look, { intervals: [10] }).not.toMatchObject({ phase, view: { board: view.board } });
  }
}
