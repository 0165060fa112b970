// SET alone: the clock, the review and the drills. Bests are in coming-back.spec.js.

import { drillBoard } from "../games/set/page/alone/drill-boards.js";
import { overlooked, tallyOf } from "../games/set/page/alone/kinds.js";
import { deckOf, setsAmong } from "../games/set/page/alone/matches.js";
import { modeOf } from "../games/set/page/modes.js";
import { isOver, prefer, result } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { expect, test } from "./support/hub.js";
import { expectOnlyCatalogueWords, speakPseudo } from "./support/pseudo.js";
import { cards, clock, log, look, news, pick, playOut, sets, setsIn } from "./support/set.js";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => prefer(page, "introduce", false));

const seeded = (seed) => () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const namesIn = (seen, mode) => setsIn(seen, mode).map((set) => set.map(({ name }) => name));
const named = (names) => names.map((name) => ({ name }));
const showingAll = (set, values = 3) =>
  [...set[0]].filter((_, at) => new Set(set.map((card) => card[at])).size === values).length;

test("in every deck, a drill's board holds one set of its kind", () => {
  const random = seeded(1);
  const decks = { classic: 81, junior: 27, mega: 243, ultra9: 81, ghost: 81, four: 256, "four-junior": 64 };
  for (const [id, size] of Object.entries(decks)) {
    const mode = modeOf({ mode: id });
    expect(deckOf(mode), id).toHaveLength(size);
    for (const count of [1, 2, 3]) {
      const { cards, set } = drillBoard(mode, String(count), random);
      expect(
        namesIn(named(cards), id).map((found) => found.sort()),
        id,
      ).toEqual([set.sort()]);
      expect(showingAll(set, mode.deck.values), id).toBe(count);
      expect(cards.length, id).toBeGreaterThanOrEqual(7);
    }
  }
  expect(drillBoard(modeOf({ mode: "junior" }), "shading", random)).toBeUndefined();
});

test("a kind is overlooked when it is passed over, and not when it is only rare", () => {
  const mode = modeOf({ mode: "classic" });
  const [easy, hard] = [["0000", "0001", "0002"], sets[0]];
  const board = (held, taken) => ({ sets: held, taken, millis: 1000 });
  const missed = (boards) => overlooked(tallyOf(boards, mode));
  const choices = (taken) => Array(4).fill(board([easy, hard], taken));
  expect(missed(choices(0))).toEqual(["4", "number", "colour", "shading"]);
  expect(missed([...choices(0), ...choices(1)])).toEqual([]);
  expect(missed([...Array(20).fill(board([easy], 0)), board([hard], 0), board([easy, hard], 0)])).toEqual([]);
  expect([...setsAmong(deckOf(mode), mode)]).toHaveLength(1080);
});

test("the review shows each board's sets and what was overlooked, and leads to a drill", async ({ page }) => {
  await page.goto("/new/set");
  await page.getByLabel("No bot").check();
  await page.getByText("More options").click();
  await page.getByLabel("Seed").fill("shadings");
  await page.getByRole("button", { name: "Play solo" }).click();
  await expect(cards(page)).toHaveCount(12);

  // This player takes a set of one shading whenever there is one.
  const shadings = (set) => new Set(set.map((card) => card[2])).size;
  const played = [];
  while (!(await isOver(page))) {
    const seen = await look(page);
    const held = namesIn(seen).sort((a, b) => shadings(a) - shadings(b));
    played.push(held.length);
    if (held.length) await pick(page, held[0]);
    else await page.getByRole("button", { name: "No set" }).click();
    const showing = async () => String((await look(page)).map(({ name }) => name));
    await expect.poll(showing, { intervals: [10] }).not.toBe(String(seen.map(({ name }) => name)));
    if (played.length !== 5) continue;
    await expect(clock(page)).not.toHaveText("0:00");
    await page.reload();
    await expect(log(page)).toHaveCount(played.filter(Boolean).length);
    expect(await clock(page).textContent()).not.toBe("0:00");
  }
  await expect(page.locator(".set-advice")).toContainText("You overlook: Shadings all different.");
  await expect(page.locator(".set-best"), "a chosen seed sets no best").toBeHidden();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Review" }).click();
  const review = page.getByRole("dialog");
  await expectAccessible(page);
  await review.getByRole("slider").press("Home");
  for (const [at, count] of played.entries()) {
    await expect(review.getByRole("heading").nth(1)).toContainText(`Board ${at + 1} of ${played.length}`);
    await expect(review.locator(".set-held button")).toHaveCount(count);
    await expect(review.getByText("You took")).toHaveCount(Math.min(count, 1));
    await page.keyboard.press("ArrowRight");
  }

  await review.getByRole("link", { name: "Drill: 4 features all different" }).click();
  await expect(page.locator(".set-aim")).toContainText("0 of 10");
  const seen = await look(page);
  const [only, ...others] = namesIn(seen);
  expect([showingAll(only), others]).toEqual([4, []]);
  await pick(page, [only[0], only[1], seen.find(({ name }) => !only.includes(name)).name]);
  await expect(news(page)).toContainText("Not a set");
  await page.getByRole("button", { name: "Hint" }).click();
  expect(only).toContain(await page.locator(".hinted").getAttribute("data-card"));
  await playOut([page], { keys: true });
  expect(await result(page)).toBe("Finished!");
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByRole("button", { name: "Review" })).toBeVisible();
});

test("the review of memory turns its cards face up", async ({ page }) => {
  await prefer(page, "set.solo", { mode: "memory", target: 1, deck: sets.flat() });
  await page.goto("/games/set/solo");
  await pick(page, ["#4", "#5", "#6"]);
  await page.getByRole("button", { name: "Review" }).click();
  const review = page.getByRole("dialog");
  await expect(review.locator(".set-past")).toHaveAccessibleName(
    /^one orange solid oval, two teal striped diamonds, three purple open squiggles, /,
  );
  await expect(review.locator(".set-past .marked")).toHaveCount(3);
  await expect(review.locator(".set-past > :nth-child(4)")).toHaveClass(/marked/);
  await expect(review.getByText("Not taken").first()).toBeVisible();
  await expect(review.getByText("Kinds of set")).toHaveCount(0);
});

test("playing alone has no words outside the catalogues", async ({ page }) => {
  await speakPseudo(page);
  await page.goto("/games/set/solo?mode=ultra&target=2&noSet=auto");
  await playOut([page], { mode: "ultra" });
  await expect(page.locator(".set-best")).toBeVisible();
  await expectOnlyCatalogueWords(page);
  await page.locator(".result-actions .small").first().click();
  await expect(page.locator(".set-kinds")).toBeVisible();
  await expectOnlyCatalogueWords(page);
  await page.locator(".set-kinds a").first().click();
  await expect(page.locator(".set-aim")).toBeVisible();
  await playOut([page], { mode: "ultra9", keys: true });
  await expectOnlyCatalogueWords(page);
});

test("choosing a mode alone doesn't say how many can play", async ({ page }) => {
  await page.goto("/games/set/solo");
  await page.getByRole("button", { name: "Change mode" }).first().click();
  await expect(page.getByRole("dialog").getByRole("radio").first()).toBeChecked();
  await expect(page.getByRole("dialog")).not.toContainText(/\d players/);
});
