// Saves the main screens in one language, for whoever reviews it: on a phone, on a laptop, and as a screen reader has them.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addBot, board, connected, makeRoom, prefer, start } from "./support/app.js";
import { asCSV, classOf, makeCompetition, ScriptedPupil } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";
import { cards, news, pick, sets, upTo } from "./support/set.js";
import { wordsIn } from "./support/words.js";

const language = process.env.RECESS_LANGUAGE || "en";
const folder = process.env.RECESS_SCREENS || `screens/${language}`;
const SIZES = { phone: { width: 390, height: 780 }, desktop: { width: 1280, height: 720 } };
const DEVICE = { locale: language, reducedMotion: "reduce" };
const say = wordsIn(language);

test.use({ locale: language, contextOptions: DEVICE });
test.beforeAll(() => mkdirSync(folder, { recursive: true }));

const press = (page, key, args) =>
  page
    .getByRole("button", { name: say(key, args) })
    .last()
    .click();
const openTab = (page, name) => page.getByRole("radio", { name: say(`console.tabs.${name}`) }).check();

/** Waits for what marks a screen, and saves the screen. */
async function save(page, name, selector = "h1", sizes = Object.keys(SIZES)) {
  await expect(page.locator(selector).locator("visible=true").first()).toBeVisible();
  const fullPage = (await page.locator("dialog[open]").count()) === 0;
  for (const size of sizes) {
    await page.setViewportSize(SIZES[size]);
    await page.screenshot({ path: join(folder, `${name}-${size}.png`), fullPage, animations: "disabled" });
    const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(spill, `how far ${name} scrolls sideways on a ${size}`).toBeLessThanOrEqual(0);
  }
  writeFileSync(join(folder, `${name}.txt`), await page.locator("body").ariaSnapshot());
}

async function visit(page, path, name, selector) {
  await page.goto(path);
  await save(page, name, selector);
}

async function saveDialog(page, name) {
  await save(page, name, "dialog[open]");
  await page.keyboard.press("Escape");
}

/** Sits down under an alias, as the host, and saves the rules. */
async function sitDown(page, hub, game, options) {
  const room = await makeRoom(hub, game, options);
  await prefer(page, `room.${room.code}`, { hostToken: room.hostToken });
  await page.goto(`/r/${room.code}`);
  if (game === "set") await save(page, "join");
  await press(page, "ui.join");
  await connected(page);
  await saveDialog(page, `${game}-rules`);
  return room;
}

test("the front page, and SET", async ({ page, hub }) => {
  await visit(page, "/", "home", ".leading");
  await press(page, "ui.settings.title");
  await save(page, "settings", "dialog[open]");
  await page.getByRole("dialog").locator(".dialog-body > button").click();
  await save(page, "languages", ".languages");
  await visit(page, "/new/set", "set-options", "form");

  const room = await sitDown(page, hub, "set", upTo(2));
  await hub.api("POST", `/rooms/${room.code}/members`, { body: { name: "Mia" } });
  await addBot(room);
  await save(page, "lobby", ".members li:nth-child(3)");
  await start(room, page);
  await pick(page, sets[0]);
  await expect(news(page)).toHaveAttribute("data-tone", "good");
  await pick(page, sets[1]);
  await save(page, "set-result", ".result");
  await visit(page, "/me", "profile");
  await prefer(page, "introduce", false);
  await visit(page, "/daily", "daily", ".set-card");

  await page.goto("/games/set/solo");
  await expect(cards(page)).toHaveCount(12);
  for (const index of [0, 1, 2]) await cards(page).nth(index).click();
  await save(page, "set-claim", ".set-news[data-tone]");
});

test("the other games", async ({ page, hub }) => {
  for (const game of ["war", "jukebox", "dots", "rockets", "paint", "buggles"]) {
    const room = await sitDown(page, hub, game, game === "buggles" ? { level: 5 } : {});
    if (game === "war") await addBot(room);
    await start(room, page);
    if (game === "buggles") {
      await board(page).getByRole("textbox").fill("left()\nforward[4]");
      await board(page).getByRole("textbox").press("ControlOrMeta+Enter");
      await expect(page.locator("[data-mark=fault]")).toBeVisible();
    }
    await save(page, game, ".board > *");
  }
  await visit(page, "/games/jukebox/levels", "jukebox-levels");
});

test("a lesson, from its class list to its marks", async ({ page, person, hub, allowErrors }) => {
  allowErrors(/status of 409/);
  const { key } = await hub.api("POST", "/teachers", { body: {} });
  const { class: id } = await hub.api("POST", "/classes", { token: key, body: { name: "7B" } });
  const list = `${asCSV(classOf(3))}\nنور ناصر,00403-7B,p103@school.example\n山下 明,00404-7B,p104@school.example`;
  const { pupils } = await hub.api("PUT", `/classes/${id}/roster`, { token: key, body: list });
  const body = { game: "set", format: "same-deal", class: id, rounds: 2, teams: 2, fullMarks: 4 };
  const { code } = await hub.api("POST", "/rooms", { token: key, body });
  const order = (type) =>
    hub.api("POST", `/rooms/${code}/commands`, { token: key, body: { id: crypto.randomUUID(), type } });

  await page.goto(`/sign-in#${key}`);
  await page.locator("main .primary").click();
  await save(page, "teach", ".offers");
  await visit(page, "/lesson", "own-lesson", "form");
  await visit(page, `/class/${id}`, "class");
  await visit(page, `/cards/${code}`, "seat-cards", ".cards li");
  await visit(page, `/console/${code}`, "console", ".pupil-row");
  await page.locator(".console-tabs .row button").first().click();
  await page
    .locator("textarea")
    .fill("森田 恵,森田 さくら,7101\n岡本 誠,岡本 蓮,7102\n藤井 香織,藤井 美月,7103");
  await save(page, "class-list", ".roster-question");
  await page.keyboard.press("Escape");
  await openTab(page, "plan");
  await save(page, "console-plan", ".plan");

  const [pupil, wall] = [await person(DEVICE), await person(DEVICE)];
  await prefer(pupil, "introduce", false);
  await visit(pupil, `${hub.url}/s#${pupils[0].seatCode}`, "pupil", ".badge");
  const rivals = await Promise.all(
    pupils.slice(1).map(({ seatCode }) => ScriptedPupil.join(hub, code, seatCode)),
  );
  await wall.goto(`${hub.url}/wall/${code}`);
  await save(wall, "wall-lobby", ".wall-arrivals li", ["desktop"]);
  await order("start");
  await Promise.all(rivals.map((rival, index) => rival.score(1, index + 1)));
  await save(pupil, "pupil-playing", ".set-card");
  await save(wall, "wall-round", ".wall-race li", ["desktop"]);
  await order("finish");
  for (const rival of rivals) rival.leave();
  await save(wall, "wall-podium", ".podium li", ["desktop"]);
  await save(pupil, "pupil-result", ".pupil .bars li");
  await openTab(page, "results");
  await save(page, "console-results", ".console-tabs tbody tr");
  await visit(page, `/report/${code}`, "report", "section");
  await visit(page, `/class/${id}/term`, "term", "table");
  await visit(page, `/certificates/${code}`, "certificates", ".certificate");
});

test("homework, and an event", async ({ page, hub }) => {
  const tomorrow = Date.now() + 86_400_000;
  const homework = await makeCompetition(hub, "homework", { size: 2, due: tomorrow, attempts: 2 });
  await visit(page, `/s#${homework.pupils[0].seatCode}`, "homework", ".tasks li");
  await visit(page, "/events/new", "new-event", "form");
  const event = await makeCompetition(hub, "swiss", {
    title: "Recess 2",
    event: { startsAt: tomorrow, limit: 9 },
  });
  await visit(page, `/e/${event.code}`, "sign-up", "form");

  const room = await makeCompetition(hub, "swiss", { rounds: 1, final: 4, openStandings: true });
  await room.order("addBot", { level: 1, count: 4 });
  for (const command of ["start", "endRound"]) await room.order(command);
  await visit(page, `/console/${room.code}?tab=Pairs#${room.hostToken}`, "bracket", ".bracket");
  await visit(page, `/standings/${room.watchId}`, "standings", "tbody tr");
});
