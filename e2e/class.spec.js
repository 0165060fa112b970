// A class that outlasts its lessons: its page, its cards, and the changes that a year brings.

import { prefer } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import { heading, press, ScriptedPupil } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";
import { expectOnlyCatalogueWords, speakPseudo } from "./support/pseudo.js";

/** Signs the page in as a new teacher, whose class has the names. */
async function teach(page, hub, names) {
  await page.goto("/sign-in");
  const { key: token } = await page.evaluate(async () => {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
    return (await fetch("/api/v1/teachers", request)).json();
  });
  const { class: id } = await hub.api("POST", "/classes", { token, body: { name: "7B" } });
  const { pupils } = await hub.api("PUT", `/classes/${id}/roster`, { token, body: names.join("\n") });
  async function lesson(title) {
    const body = { game: "set", format: "same-deal", class: id, title };
    const { code } = await hub.api("POST", "/rooms", { token, body });
    const order = (type, fields) =>
      hub.api("POST", `/rooms/${code}/commands`, {
        token,
        body: { id: crypto.randomUUID(), type, ...fields },
      });
    const guest = (name) => hub.api("POST", `/rooms/${code}/members`, { token, body: { name } });
    return { code, order, guest };
  }
  return { id, token, pupils, lesson, cards: pupils.map(({ seatCode }) => seatCode) };
}

const listed = (page) => page.locator(".class-list").first().locator("b");
const dialog = (page) => page.getByRole("dialog").last();
const spaced = (code) => `${code.slice(0, 4)} ${code.slice(4)}`;

test("a teacher keeps a class up to date, and nobody loses their card", async ({
  page,
  hub,
  allowErrors,
}) => {
  allowErrors(/status of 40[39]/);
  const { id, lesson, cards } = await teach(page, hub, ["Ada Okafr", "Bo Lindqvist", "Sam Moyo"]);
  const monday = await lesson("Monday");
  await monday.guest("cy lund");
  await monday.guest("Bobo");
  await page.goto(`/class/${id}`);
  await expect(heading(page, "3 pupils")).toBeVisible();

  await test.step("a new list mends a name, brings a guest in and lacks a leaver", async () => {
    await press(page, "Update the class list");
    await page.getByLabel("Paste the names").fill("Ada Okafor\nBo Lindqvist\nCy Lund");
    await expect(page.getByText("1 in the class isn't on this list: Sam Moyo")).toBeVisible();
    await expect(page.getByRole("button", { name: "Use this list" })).toBeDisabled();
    await page.getByLabel("Is “Ada Okafor” already in the class?").selectOption("Yes, as Ada Okafr");
    await expect(page.getByText("1 changed, keeping their card and marks")).toBeVisible();
    await expect(page.getByLabel("The guest “cy lund” is").locator(":checked")).toHaveText("Cy Lund");
    await page.getByLabel("Withdraw those who aren't on this list").check();
    await expectAccessible(page);
    await press(page, "Use this list");
    await expect(listed(page)).toHaveText(["Ada Okafor", "Bo Lindqvist", "Cy Lund"]);
    await expect(hub.api("POST", "/seats", { body: { seatCode: cards[2] } })).rejects.toThrow();
  });

  await test.step("one pupil at a time", async () => {
    await page.getByText("1 withdrawn").click();
    await page.getByText("1 guest").click();
    await expectAccessible(page);
    await press(page, "Sam Moyo");
    await press(page, "Bring back");
    await press(page, "Bobo");
    await page.getByLabel("The same person as").selectOption("Bo Lindqvist");
    await press(dialog(page), "Merge");
    await expect(page.getByText("1 guest")).toBeHidden();
    await press(page, "Add a pupil");
    await page.getByLabel("Name", { exact: true }).fill("Dee Nasser");
    await page.keyboard.press("Enter");
    await press(page, "Cy Lund");
    await expectAccessible(page);
    await press(page, "Delete the pupil");
    await press(dialog(page), "Delete the pupil");
    await expect(listed(page)).toHaveText(["Ada Okafor", "Bo Lindqvist", "Dee Nasser", "Sam Moyo"]);
    await press(page, "Ada Okafor");
    await page.getByRole("link", { name: "Print this card" }).click();
    await expect(page.locator(".cards .seat-code")).toHaveText([spaced(cards[0])]);
  });

  await test.step("the console removes a pupil for good", async () => {
    await page.goto(`/console/${monday.code}`);
    await press(page, "Sam Moyo");
    await press(page, "Remove");
    await expectAccessible(page);
    await press(page, "From the class, for good");
    await expect(page.locator(".pupil-row b")).toHaveText(["Ada Okafor", "Dee Nasser", "Bo Lindqvist"]);
    await page.getByRole("link", { name: "The class's page" }).click();
    await expect(page.getByText("1 withdrawn")).toBeVisible();
  });

  await press(page, "Delete the class");
  await expect(dialog(page)).toContainText(/4 pupils.*Sam Moyo.*1 lesson.*Monday/);
  await expectAccessible(page);
  await press(dialog(page), "Delete the class");
  await expect(heading(page, "Pick a lesson")).toBeVisible();
  await expect(hub.api("GET", `/rooms/${monday.code}`)).rejects.toThrow();
});

test("a card offers the open lessons, and goes straight to one in play", async ({ page, person, hub }) => {
  const { lesson, cards } = await teach(page, hub, ["Ada Okafor", "Bo Lindqvist"]);
  const today = await lesson("Today");
  await lesson("Next week");
  const pupil = await person({ viewport: { width: 360, height: 640 } });
  await prefer(pupil, "introduce", false);
  await pupil.goto(`${hub.url}/s#${cards[0]}`);
  await expect(heading(pupil, "Which lesson?")).toBeVisible();
  await expectAccessible(pupil);
  await press(pupil, "My marks");
  await expect(dialog(pupil)).toContainText("There are no results yet.");
  await press(dialog(pupil), "Close");
  await press(pupil, "Today");
  await expect(heading(pupil, "You're in!")).toBeVisible();
  await today.order("start");
  await pupil.goto(`${hub.url}/s#${cards[1]}`);
  await expect(pupil).toHaveURL(`${hub.url}/r/${today.code}`);
});

test("a class's screens show only words from the catalogues, and fit a phone", async ({ page, hub }) => {
  const { id, lesson, cards } = await teach(page, hub, ["Ada Okafr", "Bo Lindqvist"]);
  await (await lesson("Today")).guest("Cy");
  await lesson("Later");
  await page.setViewportSize({ width: 360, height: 640 });
  await speakPseudo(page);
  async function check(selector, allowed) {
    await expect(page.locator(selector).first()).toBeVisible();
    await expectOnlyCatalogueWords(page, allowed);
  }
  await page.goto(`/s#${cards[0]}`);
  await check(".lesson-choice");
  await page.goto(`/class/${id}`);
  await check(".class-list");
  for (const opener of [page.locator(".class-list button").first(), page.locator("main > .row .danger")]) {
    await opener.click();
    await check("dialog");
    await page.locator(".dialog-head button").click();
  }
  await page.locator(".panel .row button").nth(1).click();
  await page.locator("textarea").fill("Ada Okafor\nCy Lund");
  await check(
    ".roster-changes select",
    "windows shift jis gb euc kr jp macintosh iso koi ibm utf le be big".split(" "),
  );
});

test("the term and a parent's page fit a phone, and follow the language's order", async ({ page, hub }) => {
  const names = ["Zoë Okafor", "Bo Lindqvist", "cy Nasser", "Dee Moyo", "Éli Featherstonehaugh"];
  const inOrder = [...names.slice(1), names[0]];
  const { id, pupils, lesson, cards } = await teach(page, hub, names);
  for (const title of ["Patterns", "Sets against the clock", "Revision before the test"]) {
    const { code, order } = await lesson(title);
    const pupil = await ScriptedPupil.join(hub, code, cards[0]);
    await order("start");
    await pupil.score(1, 1).finally(() => pupil.leave());
    await order("finish");
    for (const seat of names.keys())
      await order("correct", { round: 1, member: `m${seat + 1}`, points: 83.33 });
  }
  await page.setViewportSize({ width: 360, height: 900 });
  await page.goto(`/class/${id}/term`);
  await expect(page.getByText("Scroll the table sideways")).toBeVisible();
  await expect(page.getByRole("columnheader", { name: /Revision/ })).toBeInViewport({ ratio: 1 });
  await expect(page.locator("tbody th")).toHaveText(inOrder);
  await expectAccessible(page);
  await page.goto(`/class/${id}/cards`);
  await expect(page.locator(".cards h2")).toHaveText(inOrder);

  await page.goto(`/class/${id}/term/${pupils[0].pupil}`);
  await expect(page.getByRole("columnheader", { name: "Class's mean" })).toBeInViewport({ ratio: 1 });
  const lines = (title) => title.getClientRects().length;
  expect(await page.getByRole("rowheader").getByText("Patterns").evaluate(lines)).toBe(1);

  // From right to left, the first mark and the first day are both on the right.
  await page.locator("html").evaluate((root) => root.setAttribute("dir", "rtl"));
  const startsOnRight = await page.locator(".term-chart").evaluate((chart) => {
    const line = chart.querySelector(".own polyline");
    const marks = [...line.points].map((point) => point.matrixTransform(line.getScreenCTM()));
    const days = [...chart.querySelectorAll(".days small")].map((day) => day.getBoundingClientRect());
    return [marks, days].map(([first, second]) => first.x > second.x);
  });
  expect(startsOnRight).toEqual([true, true]);
});

test("a steward's console shows no card of the class", async ({ page, person, hub }) => {
  const { token, lesson, cards } = await teach(page, hub, ["Ada Okafor", "Bo Lindqvist"]);
  const { code } = await lesson("Today");
  const { key } = await hub.api("POST", `/rooms/${code}/links`, { token, body: { name: "Door" } });
  const steward = await person();
  await steward.goto(`${hub.url}/console/${code}#${key}`);
  await press(steward, "Ada Okafor");
  await expect(dialog(steward)).toContainText("only the teacher or a helper can see or replace it");
  await expect(dialog(steward)).not.toContainText(spaced(cards[0]));
  await expect(steward.getByRole("button", { name: "Release the seat" })).toBeHidden();
  await steward.goto(`${hub.url}/cards/${code}`);
  await expect(heading(steward, "No cards to print")).toBeVisible();
});
