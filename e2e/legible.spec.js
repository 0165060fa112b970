// What must be read can be: on a phone, at 200%, in the dark and on paper.

import { board, join, makeRoom, play, result, start, watch } from "./support/app.js";
import { makeCompetition, openConsole, openTab, scanCard } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: "reduce" } });

const LONG_NAME = "Maximiliane Oyelaran";

/** The text of each of `parts` that reaches outside `box`, or is cut short itself. */
function spilling(box, parts) {
  return box.evaluate((element, selector) => {
    const outer = element.getBoundingClientRect();
    const all = [...element.querySelectorAll(selector)];
    if (!all.length) return ["nothing matched"];
    const spills = (part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const beyond = [outer.left - left, right - outer.right, outer.top - top, bottom - outer.bottom];
      return Math.max(...beyond, part.scrollWidth - part.clientWidth) > 1;
    };
    return all.filter(spills).map(({ textContent }) => textContent);
  }, parts);
}

test("every name in a game's results shows whole", async ({ page, hub }) => {
  const room = await play(page, hub, "set", {}, { name: LONG_NAME, bots: Array(9).fill(1) });
  await room.order("endRound");
  await result(page);
  expect(await spilling(page.locator(".scores"), ".name")).toEqual([]);
});

test("a pupil's name isn't cut short, and names stay in sight while the marks scroll", async ({
  page,
  hub,
}) => {
  const room = await makeCompetition(hub, "same-deal", { size: 3, rounds: 6 });
  await scanCard(page, hub, room.pupils[0].seatCode);
  await room.order("rename", { member: "m1", name: LONG_NAME });
  await expect(page.locator(".badge b")).toHaveText(LONG_NAME);
  await expect(page.getByText(LONG_NAME).filter({ visible: true })).toHaveCount(1);
  await room.order("start", { round: 1 });
  await room.order("endRound");
  await openConsole(page, room);
  await openTab(page, "Results");
  const marks = page.getByRole("region", { name: "Marks" });
  await expect(marks.getByRole("rowheader")).toHaveCount(3);
  await expect(page.getByText("Scroll the table sideways")).toBeVisible();
  await marks.evaluate((table) => table.scrollBy(1000, 0));
  expect(await marks.evaluate((table) => table.scrollLeft)).toBeGreaterThan(20);
  expect(await spilling(marks, "tbody th")).toEqual([]);
  await openTab(page, "Tables");
  await page
    .getByLabel("Follow")
    .evaluate((menu) => menu.add(new Option("Maximiliane Oyelaran-Featherstonehaugh")));
  expect(await spilling(page.locator(".gallery"), "select")).toEqual([]);
});

test("at 200% the code fits and the rules open at their start, and no toast is printed", async ({
  page,
  hub,
}) => {
  await join(page, await makeRoom(hub, "set"), "Mia", { host: true });
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.locator(".toast")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".toast").isVisible()).toBe(false);
  await page.emulateMedia({ media: "screen" });

  // Zoom halves the window, and larger text doubles the rem.
  for (const [width, height, text] of [
    [683, 384, ""],
    [195, 422, ""],
    [360, 640, "200%"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), text);
    await page.locator(".code-tiles").evaluate((tiles) => {
      for (const tile of tiles.children) tile.textContent = "W";
    });
    expect(await spilling(page.locator(".panel:has(.code-tiles)"), ".code-tiles span")).toEqual([]);
    expect(await spilling(page.locator("body"), ".code-tiles span")).toEqual([]);
    expect(await spilling(page.locator(".game-header"), "h1, .chip")).toEqual([]);
    expect(await spilling(page.locator(".bar-tools"), ".button, .signal")).toEqual([]);
    await page.getByRole("button", { name: "Rules" }).first().click();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Got it" }).click();
  }
});

test("a name stays inside Rockets' arena, in its corners", async ({ page, person, hub }) => {
  const room = await makeRoom(hub, "rockets", { seconds: 120 });
  await join(page, room, LONG_NAME);
  // To its own pilot a ship is "You".
  const fan = await person();
  await watch(fan, room);
  await start(room, page, fan);
  const arena = board(fan).locator(".rockets-arena");
  const ship = arena.locator(".rockets-ship");
  for (const [keys, corner] of [
    [["ArrowRight", "ArrowDown"], 1],
    [["ArrowLeft", "ArrowUp"], 0],
  ]) {
    const { x, y, width, height } = await arena.boundingBox();
    for (const key of keys) await page.keyboard.down(key);
    const distance = async () => {
      const at = await ship.evaluate((it) => it.getBoundingClientRect().toJSON());
      return Math.hypot(x + corner * width - at.x, y + corner * height - at.y);
    };
    await expect.poll(distance, { intervals: [50] }).toBeLessThan(25);
    expect(await spilling(arena, ".rockets-name")).toEqual([]);
    for (const key of keys) await page.keyboard.up(key);
  }
});
