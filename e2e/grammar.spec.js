// What differs between languages beyond their words: keyboards, plurals and the order of a sentence.

import { board, play, prefer, scores } from "./support/app.js";
import { makeCompetition } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";

/** Opens the front page, and returns a function that says a text as the app would. */
async function reader(hub, page) {
  await page.goto(hub.url);
  return (key, args) =>
    page.evaluate(
      async ([key, args]) => {
        const url = (end) =>
          performance.getEntriesByType("resource").find(({ name }) => name.endsWith(end)).name;
        const { catalogueOf, loadWords, t } = await import(url("/lib/words.js"));
        await loadWords(catalogueOf(key));
        return t(key, args);
      },
      [key, args],
    );
}

for (const [locale, letters] of [
  ["de-DE", "QWEASDYXC"],
  ["fr-FR", "AZEQSDWXC"],
]) {
  test(`Dots shows the keys usual in ${locale}, until a press shows a US keyboard`, async ({
    hub,
    person,
  }) => {
    const page = await person();
    await page.addInitScript((value) => Object.defineProperty(navigator, "language", { value }), locale);
    await play(page, hub, "dots", { seconds: 300 });
    await expect(board(page).locator(".dots.playing .dots-key")).toHaveText([...letters]);
    await page.keyboard.press("z");
    await expect(board(page).locator(".dots-key")).toHaveText([..."QWEASDZXC"]);
    await expect(board(page).getByRole("application")).toHaveAccessibleName(/Q W E, A S D, Z X C/);
  });
}

test("Jukebox's keys are the colours' initials in the reader's language", async ({ hub, person }) => {
  const page = await person({ locale: "es-ES" });
  await prefer(page, "introduce", false);
  await page.goto(hub.url);
  await page.locator(".leading .primary").last().click();
  await expect(board(page).locator(".jukebox-drop kbd")).toHaveText(["R", "A"]);
  await page.keyboard.press("a");
  await expect(scores(page)).toHaveText([/1/]);
});

test("Japanese puts no space after a stop, and tells one from several", async ({ hub, person }) => {
  const page = await person({ locale: "ja-JP" });
  const say = await reader(hub, page);
  await expect(page.locator(".shortcut-calendar p"), "sentences joined").toHaveText(/^\S+。\S+。$/);
  expect(await say("games.set.refusal.brokenChain", { count: 1 })).toContain("1");
  expect(await say("games.set.refusal.brokenChain", { count: 2 })).not.toContain("1");
  const row = { line: 7, name: "森田" };
  expect(await say("roster.question.row.note", { ...row, count: 1, more: 0 })).not.toContain("0");
  expect(await say("roster.question.row.note", { ...row, count: 4, more: 3 })).toContain("3");
});

test("a Japanese certificate puts the name before its sentence", async ({ hub, person }) => {
  const room = await makeCompetition(hub, "same-deal", { size: 1 });
  await hub.api("POST", `/rooms/${room.code}/members`, { body: { seatCode: room.pupils[0].seatCode } });
  for (const command of ["start", "endRound"]) await room.order(command);
  const page = await person({ locale: "ja-JP" });
  await page.goto(`${hub.url}/console/${room.code}?tab=Results#${room.hostToken}`);
  await page.locator("a[href^='/certificates/']").click();
  await expect(page.locator(".certificate h2:first-child + .certificate-to")).toBeVisible();
  await expect(page.locator(".certificate-to")).toHaveCount(1);
});
