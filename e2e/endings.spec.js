// What a finished game tells: the margin, the race, and a moment that opens in the replay.

import { join, makeRoom, result, scores, start } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { expect, test } from "./support/hub.js";
import { log, pick, sets } from "./support/set.js";

const phone = { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" };

test("a win from behind has its margin, its chart and its moment", async ({ page: jo, person, hub }) => {
  const [mia, longName] = [await person(phone), "Maximiliane Featherstone"];
  const deck = [...sets, ["0002", "1110", "2221"], ["0010", "1121", "2202"]];
  const room = await makeRoom(hub, "set", { deck: deck.flat(), target: 3 });
  await join(mia, room, longName, { host: true });
  await join(jo, room, "Jo");
  await start(room, mia, jo);
  const clipped = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
  expect(await mia.locator(".scores .name").evaluateAll(clipped)).toBe(0);
  for (const [turn, after] of [
    ["0", "1"],
    ["1", "1"],
    ["2", "1"],
  ].entries()) {
    await pick(turn ? mia : jo, deck[turn]);
    await expect(scores(mia)).toHaveText(after);
  }
  await pick(mia, deck[3]);
  expect(await result(mia)).toBe("You win!");
  expect(await result(jo)).toBe(`${longName} wins`);
  await expect(jo.locator(".result")).toContainText("By 2 points.");
  await expect(jo.locator(".announcements").getByText(`${longName} wins`, { exact: true })).toBeAttached();
  const logged = await log(jo).last().locator(".set-credit span").textContent();
  await expect(jo.getByRole("link", { name: `Your quickest point: ${logged}` })).toBeVisible();
  const quickest = await jo.evaluate(async () => {
    const { name } = performance
      .getEntriesByType("resource")
      .find(({ name }) => name.endsWith("/ui/race.js"));
    const race = [0, 2100].map((millis, score) => ({ millis, scores: [score] }));
    const table = { race, players: ["m1"], names: ["Jo"], scores: [1] };
    return (await import(name)).bestMoment(table, 0, [{ seat: 0, millis: 1950 }]).text;
  });
  expect(quickest, "by the game's clock, which leaves out a round trip").toBe("Your quickest point: 2.0 s");

  await mia.reload();
  await expect(mia.getByRole("img", { name: /scores over time.*stone 3, Jo 1$/ })).toBeVisible();
  expect(await mia.locator(".scores .name").evaluateAll(clipped)).toBe(0);
  expect((await mia.getByRole("button", { name: "Rematch" }).boundingBox()).y).toBeGreaterThan(740 * 0.66);
  await expectAccessible(mia);

  await mia.clock.install();
  await mia.clock.pauseAt(Date.now() + 60_000);
  await mia.getByRole("link", { name: /^You came from 1 behind to lead at/ }).click();
  await expect(mia).toHaveURL(/\/replay\//);
  await expect(scores(mia)).toHaveText(["1", "1"]);
});
