// Plays a made-up game, lesson and term, and photographs them for the README and the teacher's guide.

import { join, makeRoom, start } from "./support/app.js";
import {
  asCSV,
  classOf,
  heading,
  makeCompetition,
  openConsole,
  openTab,
  press,
  ScriptedPupil,
} from "./support/classroom.js";
import { expect, test } from "./support/hub.js";
import { log, look, pick, setsIn } from "./support/set.js";

const NAMES = ["Ada Okafor", "Bo Lindqvist", "Emi Nakamura", "Jörg Brandt", "Lina Nasser", "Zoë Marchand"];
const PUPILS = NAMES.map((name, index) => ({ name, id: `70${41 + index}`, email: "" }));
/** The sets that each pupil finds in each round of each lesson. Null is an absence. */
const LESSONS = [
  ["First sets", [2, 1, 3, 0, 2, 1]],
  ["Colours", [3, null, 3, 1, 2, 2]],
  ["Shapes", [3, 2, 4, 2, 3, 2]],
  ["Shading", [4, 3, 5, 2, null, 3]],
  ["All four", [5, 3, 5, 3, 4, null], [4, 4, 5, 2, 5, null]],
];
const EXPORT = [
  "Student,ID,SIS User ID,SIS Login ID,Section",
  ...[...PUPILS, { name: "Orla Vale", id: "7099" }].map(({ name, id }) => `${name},9${id},${id},u${id},7B`),
].join("\n");
const WEEK = 7 * 24 * 3600_000;

test.use({ viewport: { width: 1100, height: 540 }, locale: "en-GB", reducedMotion: "reduce" });

async function play(hub, key, settings, cards, rounds) {
  const body = { game: "set", format: "same-deal", fullMarks: 5, rounds: rounds.length, ...settings };
  const { code } = await hub.api("POST", "/rooms", { token: key, body });
  const order = (type) =>
    hub.api("POST", `/rooms/${code}/commands`, { token: key, body: { id: crypto.randomUUID(), type } });
  const present = [...cards.keys()].filter((index) => rounds[0][index] !== null);
  const pupils = await Promise.all(
    present.map((index) => ScriptedPupil.join(hub, code, cards[index].seatCode)),
  );
  for (const [round, sets] of rounds.entries()) {
    await order("start");
    await Promise.all(pupils.map((pupil, at) => pupil.score(round + 1, sets[present[at]])));
    await order("endRound");
  }
  for (const pupil of pupils) pupil.leave();
  return code;
}

async function photograph(page, name, height, subject = page) {
  await page.setViewportSize({ width: 1100, height });
  await page.mouse.move(0, 0);
  await subject.screenshot({
    path: new URL(`../docs/images/${name}.png`, import.meta.url).pathname,
    animations: "disabled",
  });
}

async function makeClass(hub, list) {
  const { key } = await hub.api("POST", "/teachers", { body: {} });
  const { class: id } = await hub.api("POST", "/classes", { token: key, body: { name: "7B Maths" } });
  const { pupils } = await hub.api("PUT", `/classes/${id}/roster`, { token: key, body: list });
  return { key, id, pupils };
}

async function openClass(page, key) {
  await page.goto(`/sign-in#${key}`);
  await press(page, "Sign in");
  await page.getByRole("link", { name: /^7B/ }).click();
}

test("three friends play SET", async ({ page, person, hub }) => {
  const room = await makeRoom(hub, "set");
  const pages = [page, await person(), await person()];
  for (const [seat, name] of ["Mia", "Jo", "Sam"].entries())
    await join(pages[seat], room, name, { host: seat === 0 });
  await page.setViewportSize({ width: 1100, height: 660 });
  await start(room, ...pages);
  for (const each of pages) await expect.poll(() => look(each)).toHaveLength(12);
  async function nextSet(player) {
    const seen = await look(player);
    const [set] = setsIn(seen);
    if (set) return set.map(({ name }) => name);
    await press(player, "No set");
    await expect.poll(() => look(player)).not.toEqual(seen);
    return nextSet(player);
  }
  for (const [found, seat] of [1, 0, 2, 0, 1, 0].entries()) {
    const set = await nextSet(pages[seat]);
    // The page shows how long each set took, and a person takes a while.
    await page.waitForTimeout(2000 + 900 * (found % 3));
    await pick(pages[seat], set);
    for (const each of pages) await expect(log(each)).toHaveCount(found + 1);
  }
  await pick(page, (await nextSet(page)).slice(0, 2));
  await photograph(page, "set", 660);
});

test("a class that changes", async ({ page, hub }) => {
  const { key, id } = await makeClass(hub, "Ada Okafr\nBo Lindqvist\nSam Moyo");
  const lesson = { game: "set", format: "same-deal", class: id, title: "First sets" };
  const { code } = await hub.api("POST", "/rooms", { token: key, body: lesson });
  for (const name of ["cy lund", "Bobo"])
    await hub.api("POST", `/rooms/${code}/members`, { token: key, body: { name } });
  await openClass(page, key);
  await press(page, "Update the class list");
  await page.getByLabel("Paste the names").fill("Ada Okafor\nBo Lindqvist\nCy Lund");
  await page.getByLabel("Is “Ada Okafor” already in the class?").selectOption("Yes, as Ada Okafr");
  await expect(page.getByText("1 changed, keeping their card and marks")).toBeVisible();
  await page.getByLabel("Withdraw those who aren't on this list").check();
  await photograph(page, "class-changes", 1200, page.getByRole("dialog"));
  await press(page, "Use this list");
  await page.getByText("1 withdrawn").click();
  await page.getByText("1 guest").click();
  await expect(page.locator(".toast")).toHaveCount(0);
  await photograph(page, "class-page", 860);
});

test("a report", async ({ page, hub }) => {
  const plan = [
    { game: "jukebox", options: { level: 2, goal: 4 } },
    { game: "set", options: { mode: "puzzle" } },
    { game: "buggles" },
  ];
  const room = await makeCompetition(hub, "same-deal", { title: "A bit of everything", rounds: 3, plan });
  const list = { token: room.hostToken, body: asCSV(PUPILS) };
  const { pupils: cards } = await hub.api("PUT", `/rooms/${room.code}/roster`, list);
  const pupils = await Promise.all(cards.map(({ seatCode }) => ScriptedPupil.join(hub, room.code, seatCode)));
  async function send(pupil, round, moves) {
    await expect.poll(() => pupil.table?.round).toBe(round);
    for (const move of moves) {
      const body = { id: crypto.randomUUID(), type: "move", table: pupil.table.table, move };
      await hub.api("POST", `/rooms/${room.code}/commands`, { token: pupil.seat.token, body });
    }
  }
  await room.order("start");
  const drops = [
    "red red blue blue",
    "red red red blue",
    "red red blue blue",
    "blue red blue blue",
    "red red red red",
    "red red red blue",
  ];
  for (const [at, line] of drops.entries())
    await send(
      pupils[at],
      1,
      line.split(" ").map((drop) => ({ drop })),
    );
  await room.order("endRound");
  await room.order("start");
  await Promise.all([6, 4, 5, 1, 2, 5].map((sets, at) => pupils[at].score(2, sets)));
  await room.order("endRound");
  await room.order("start");
  for (const [at, steps] of [4, 4, 4, 2, 2, 4].entries())
    await send(pupils[at], 3, [{ program: `forward(${steps})` }]);
  await room.order("endRound");
  for (const pupil of pupils) pupil.leave();
  await openConsole(page, room);
  await page.getByRole("link", { name: "What to teach again" }).click();
  await expect(page.locator(".report-finding svg").first()).toBeVisible();
  await photograph(page, "report", 1130);
});

test("a class's term", async ({ page, hub }) => {
  const { key, id, pupils } = await makeClass(hub, asCSV(PUPILS));
  let code;
  for (const [title, ...rounds] of LESSONS) code = await play(hub, key, { class: id, title }, pupils, rounds);

  // The lessons were all played just now, so they are shown a week apart.
  await page.route(new RegExp(`/classes/${id}(/marks.json)?$`), async (route) => {
    const json = await hub.api("GET", route.request().url().split("/api/v1")[1], { token: key });
    for (const [weeks, lesson] of json.lessons.toReversed().entries()) lesson.created -= weeks * WEEK;
    await route.fulfill({ json });
  });
  await openClass(page, key);
  await press(page, "Update the class list");
  await page.getByLabel("Paste the names").fill("Name,ID\nJörg Brandt-Weiß,7044\nDi Park,7047");
  await expect(page.getByText("1 new pupil:")).toBeVisible();
  await photograph(page, "class-update", 860, page.getByRole("dialog"));
  await press(page, "Close");
  await photograph(page, "class", 570);

  await page.getByRole("link", { name: "Marks" }).click();
  await expect(page.getByRole("table")).toBeVisible();
  await photograph(page, "term", 740);
  await press(page, "Fill in your gradebook");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "canvas.csv", mimeType: "text/csv", buffer: Buffer.from(EXPORT) });
  await expect(page.getByText("Not matched")).toBeVisible();
  await photograph(page, "gradebook", 780, page.getByRole("dialog"));
  await press(page, "Close");
  await page.getByRole("link", { name: "Bo Lindqvist" }).click();
  await expect(page.getByText("Lessons attended")).toBeVisible();
  await photograph(page, "pupil-record", 780);

  await page.goto(`/console/${code}`);
  await openTab(page, "Results");
  await photograph(page, "results", 620);
});

test("a first lesson", async ({ page, hub }) => {
  await page.goto("/teach");
  await expect(heading(page, "Pick a lesson")).toBeVisible();
  await photograph(page, "teach", 790);
  const room = await makeCompetition(hub, "same-deal", { title: "SET for marks", rounds: 1 });
  const list = { token: room.hostToken, body: asCSV(classOf(24).filter(({ name }) => /^[A-Z]/.test(name))) };
  const { pupils: cards } = await hub.api("PUT", `/rooms/${room.code}/roster`, list);
  const pupils = await Promise.all(
    cards.slice(2).map(({ seatCode }) => ScriptedPupil.join(hub, room.code, seatCode)),
  );
  await openConsole(page, room);
  await page.goto(`/wall/${room.code}`);
  await expect(heading(page, "16 of 18 here")).toBeVisible();
  await photograph(page, "wall-lobby", 620);
  await room.order("start");
  await Promise.all(pupils.map((pupil, index) => pupil.score(1, index < 5 ? 9 - index : index % 5)));
  await openConsole(page, room);
  await photograph(page, "console", 620);
  await room.order("endRound");
  await page.goto(`/wall/${room.code}`);
  await expect(page.locator(".podium li")).toHaveCount(5);
  await photograph(page, "wall-over", 620);
  for (const pupil of pupils) pupil.leave();
});
