// A casual game of each kind, and a lesson from its seat cards to its marks.

import { expect } from "@playwright/test";
import { addBot, makeRoom } from "../support/app.js";
import { makeCompetition } from "../support/classroom.js";
import { setsIn } from "../support/set.js";
import { test } from "./fixtures.js";

/** Follows an invitation, reads the rules and waits for the board. */
async function sitDown(page, hub, game, options, { bot = false } = {}) {
  const room = await makeRoom(hub, game, options);
  await page.goto(`${hub.url}/r/${room.code}`);
  await page.click("main input");
  await page.type("mia\n");
  await page.sees(".lobby-members", "mia");
  await readRules(page);
  if (bot) await addBot(room);
  await room.order("start");
  await page.sees(".board:not(.covered) > *");
  return room;
}

async function readRules(page) {
  await page.sees("dialog .rules");
  await page.shoot("rules");
  await page.click("dialog .dialog-foot button");
}

async function seeResult(page, headline) {
  await page.sees(".result h2", headline);
  await page.shoot("result");
}

const myScore = async (page) => Number((await page.texts(".scores .me .score"))[0]);

/** Finds sets by looking at the cards, until the score has been reached. */
async function findSets(page, goal) {
  await page.sees(".set-card");
  const look = () =>
    page.run(() =>
      [...document.querySelectorAll(".set-card:not([hidden])")].map(({ dataset }) => ({
        name: dataset.card,
      })),
    );
  for (let score = 1; score <= goal; score++) {
    for (let seen = await look(); !setsIn(seen).length; seen = await look()) {
      await page.press("No set");
      await expect.poll(look).not.toEqual(seen);
    }
    const [set] = setsIn(await look());
    for (const { name } of set) await page.click(`.set-card[data-card="${name}"]`);
    await expect.poll(look).not.toContainEqual(set[0]);
    await page.sees(".scores .me .score", String(score));
  }
}

/** A point in an element, given as shares of its width and height. */
const pointIn = (page, selector, across, down) =>
  page.run(
    (selector, across, down) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box && [box.x + across * box.width, box.y + down * box.height];
    },
    selector,
    across,
    down,
  );

test("an error in a page is noticed", async ({ player, hub, errors }) => {
  console.log(test.info().annotations[0].description);
  await player.goto(hub.url);
  await player.sees(".game-card");
  // The app's own code throws, since a browser may keep quiet about a script that the driver has put in.
  await player.run(() => {
    AbortController.prototype.abort = null;
  });
  await player.click(".game-card a");
  await expect.poll(() => errors.splice(0).join()).toContain("abort");
});

test("the front page leads to a room, in both themes", async ({ player, hub }) => {
  await player.goto(hub.url);
  await player.sees(".game-card", "Jukebox");
  await player.sees(".game-card:first-child .art > svg");
  await player.shoot("front");
  const paper = () => player.run(() => getComputedStyle(document.body).backgroundColor);
  expect(await paper()).toBe("rgb(251, 245, 230)");
  await player.press("Settings");
  await player.press("Dark");
  await expect.poll(paper).toBe("rgb(21, 26, 46)");
  await player.shoot("settings");
  await player.drag([3, 300]);
  await expect.poll(() => player.texts("dialog")).toEqual([]);
  await player.click('a[href="/new/set"]');
  await player.sees(".dock");
  await player.shoot("new");
  await player.click(".dock .primary");
  await player.click("main input[autocomplete=nickname]");
  await player.type("mia\n");
  await readRules(player);
  await player.sees(".lobby-members", "mia");
  await player.shoot("lobby");
});

test("SET", async ({ player, hub }) => {
  await sitDown(player, hub, "set", { seed: "recess", target: 3 });
  await player.shoot("board");
  await findSets(player, 3);
  await seeResult(player, "Finished!");
});

test("War", async ({ player, hub }) => {
  await sitDown(player, hub, "war", { mode: "bids", turnSeconds: 300 }, { bot: true });
  await player.sees(".war-hand button");
  for (let left = (await player.texts(".war-hand button")).length; left > 0; left--) {
    await player.click(".war-hand button");
    if ((await player.texts(".war-confirm")).length) await player.click(".war-confirm");
    await expect.poll(async () => (await player.texts(".war-hand button")).length).toBeLessThan(left);
    if (left === 10) await player.shoot("board");
  }
  await seeResult(player, /win|tie/);
});

test("Jukebox", async ({ player, hub }) => {
  await sitDown(player, hub, "jukebox", { level: 2, goal: 3, turnSeconds: 600 });
  await player.shoot("board");
  for (const [turn, colour] of ["red", "red", "blue", "blue"].entries()) {
    const before = await player.texts(".board .visually-hidden");
    await player.press(`Drop ${colour}`);
    if (turn < 3) await expect.poll(() => player.texts(".board .visually-hidden")).not.toEqual(before);
  }
  await seeResult(player, "You did it!");
});

test("Buggles", async ({ player, hub }) => {
  await sitDown(player, hub, "buggles", { level: 5 });
  await player.click(".board textarea");
  await player.type("for i in range(4):\nforward(5)\nleft()");
  await player.press("Run");
  await player.sees(".buggles-status", "A match, in 3 statements");
  await player.shoot("board");
  await player.press("Hand in");
  await seeResult(player, "Finished!");
  await player.click("figcaption button");
  await player.sees(".buggles-listing", "    forward(5)");
  await player.shoot("program");
});

test("Dots", async ({ player, hub }) => {
  const room = await sitDown(player, hub, "dots", { seconds: 300, radius: 150 });
  await expect(async () => {
    await player.drag(await pointIn(player, ".dots-dot:not(.gone) circle", 0.5, 0.5));
    expect(await myScore(player)).toBeGreaterThanOrEqual(2);
  }).toPass({ intervals: [100] });
  await player.shoot("board");
  await room.order("finish");
  await seeResult(player);
});

test("Rockets", async ({ player, hub }) => {
  const room = await sitDown(player, hub, "rockets", { seconds: 300 }, { bot: true });
  await player.sees(".rockets-ship.mine");
  const steers = async () => {
    const messages = await hub.api("GET", `/rooms/${room.code}`, { token: room.hostToken });
    return messages.find(({ type }) => type === "table").view.ships[0].thrust;
  };
  const height = async () => (await pointIn(player, ".rockets-ship.mine", 0.5, 0.5))[1];
  const start = await height();
  await player.hold("s", async () => {
    await expect.poll(steers, "the thrust that the hub has").not.toEqual([0, 0]);
    await expect.poll(async () => Math.abs((await height()) - start)).toBeGreaterThan(20);
    await player.shoot("board");
  });
  await room.order("finish");
  await seeResult(player);
});

test("Paint", async ({ player, hub }) => {
  const room = await sitDown(player, hub, "paint", { captions: true });
  await player.press("Blue");
  const at = (across) => pointIn(player, ".board canvas", across, 20.5 / 40);
  await player.drag(await at(0.2), await at(0.5), await at(0.8));
  const middle = () => {
    const canvas = document.querySelector(".board canvas");
    return canvas
      ?.getContext("2d")
      .getImageData((canvas.width * 32.5) / 64, (canvas.height * 20.5) / 40, 1, 1)
      .data.slice(0, 3)
      .join();
  };
  await expect.poll(() => player.run(middle)).toBe("33,73,184");
  await player.shoot("board");
  await room.order("finish");
  await seeResult(player, "All done");
  await player.goto(`${hub.url}/w/${room.watchId}`);
  await expect.poll(() => player.run(middle), "what the hub has kept").toBe("33,73,184");
});

test("a lesson, from a seat card to the marks", async ({ teacher, player, hub }) => {
  const room = await makeCompetition(hub, "same-deal", {
    size: 3,
    rounds: 1,
    fullMarks: 4,
    options: { seed: "recess" },
  });
  await teacher.goto(`${hub.url}/console/${room.code}#${room.hostToken}`);
  await teacher.sees(".pupil-row", "Ada Okafor");
  await teacher.shoot("console");
  await teacher.goto(`${hub.url}/cards/${room.code}`);
  await teacher.sees(".cards .seat-code");
  await teacher.shoot("cards");
  const [seatCode] = await teacher.texts(".cards .seat-code");

  await player.goto(`${hub.url}/s`);
  await player.click("input.seat-code");
  await player.type(`${seatCode.toLowerCase()}\n`);
  await player.sees("h1", "You're in!");
  await player.shoot("waiting");

  await teacher.goto(`${hub.url}/wall/${room.code}`);
  await teacher.sees(".wall-arrivals li");
  await teacher.shoot("wall");
  await teacher.goto(`${hub.url}/console/${room.code}`);
  await teacher.press("Start round 1");
  await findSets(player, 3);
  await player.shoot("playing");
  await teacher.press("Tables");
  await teacher.sees(".tiles .set-card");
  await teacher.shoot("tables");
  await teacher.press("Finish now");
  await teacher.click("dialog button", "Finish now");
  await teacher.press("Results");
  await teacher.sees("tbody tr", /Ada Okafor.*75/);
  await teacher.shoot("marks");
  await player.sees("main", "75");
  await player.shoot("own-marks");
});
