// An event from its making to its certificates, and a lesson's certificates.

import { prefer } from "./support/app.js";
import { expectAccessible } from "./support/audit.js";
import {
  confirm,
  heading,
  makeCompetition,
  openConsole,
  openTab,
  press,
  ScriptedPupil,
} from "./support/classroom.js";
import { expect, test } from "./support/hub.js";
import { expectOnlyCatalogueWords, pseudo, speakPseudo } from "./support/pseudo.js";
import { expectReadable } from "./support/wall.js";

const PHONE = { viewport: { width: 360, height: 740 } };
const DAY = 86_400_000;
const ROUNDS = 4;
/** Each beats all who come after. The last one's name is never approved. */
const ENTRANTS = [
  "نور الهدى ناصر",
  "山下 明",
  "Maximiliana Wolkenstein-Featherstonehaugh",
  "Ελένη Παππά",
  "Jörg Lindner",
  "Lina Haddad",
  "Sam Achebe",
  "Zoë Martin",
  "Priya Raman",
  "Tomás Ruiz",
  "Unapproved Name",
];
const [CHAMPION] = ENTRANTS;

const sheetsIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

async function signUp(page, link, name, button) {
  await prefer(page, "introduce", false);
  await page.goto(link);
  await page.getByLabel("Full name").fill(name);
  await page.getByLabel("Division").selectOption("Under 12");
  await page.getByLabel("Club or school").fill("Elm Road");
  await press(page, button);
}

/** Has the earliest entrant at each table find a set, and then ends the round from the console. */
async function playRound(host, players, round, meanwhile) {
  await press(host, `Start round ${round}`);
  const seated = () => players.filter(({ table }) => table?.round === round);
  await expect.poll(() => seated().length).toBe(round > ROUNDS ? 4 : players.length);
  const winners = seated().filter(
    (player) => seated().find(({ table }) => table.table === player.table.table) === player,
  );
  await Promise.all(winners.map((player) => player.score(round, 1)));
  await meanwhile?.();
  await confirm(host, "End round");
}

test("an event of twelve goes from sign-up through a Swiss and a final to its certificates", async ({
  page,
  hub,
  person,
}) => {
  test.slow();
  const [bo, ada, wall] = [
    await person(PHONE),
    await person(PHONE),
    await person({ reducedMotion: "reduce" }),
  ];
  const entries = [];
  let code;
  let players;
  let ownLink;

  await test.step("the organiser plans it", async () => {
    await page.goto("/teach");
    await page.getByRole("link", { name: "Plan an event" }).click();
    await page.getByLabel("Title").fill("Spring Open");
    await page.getByLabel("Starts").fill("2020-01-01T18:00");
    await page.getByLabel("Places").fill("13");
    await page.getByLabel("Divisions").fill("Under 12\n\nOpen\n");
    await page.getByLabel("Show entrants' own names").check();
    await press(page, "Make the event");
    await expect(page.getByText("The start has already passed.")).toBeVisible();
    await page.getByLabel("Starts").fill(new Date(Date.now() + 30 * DAY).toISOString().slice(0, 16));
    await expectAccessible(page);
    await press(page, "Make the event");
    await expect(page.getByText("0 of 13 places taken")).toBeVisible();
    code = new URL(page.url()).pathname.split("/").at(-1);
    await openTab(page, "Plan");
    await page.getByLabel("Final", { exact: true }).selectOption("The top 4");
    await page.getByLabel("Match for third place").check();
    await openTab(page, "Entries");
  });

  await test.step("people sign up, wait and withdraw", async () => {
    for (const [index, name] of [...ENTRANTS, "No Show"].entries()) {
      const body = { name, division: index % 2 ? "Under 12" : "Open" };
      entries.push(await hub.api("POST", `/rooms/${code}/entries`, { body }));
    }
    await signUp(bo, `${hub.url}/e/${code}`, "Bo Lindqvist", "Sign up");
    await expect(heading(bo, "You have a place")).toBeVisible();
    await signUp(ada, `${hub.url}/r/${code}`, "Àdá Okafor", "Join the waiting list");
    await expect(heading(ada, "You're 1st on the waiting list")).toBeVisible();
    await expectAccessible(ada);
    await expect(page.getByText("13 of 13 places taken · 1 waiting")).toBeVisible();
    const [download] = await Promise.all([
      ada.waitForEvent("download"),
      ada.getByText("Add to calendar").click(),
    ]);
    const calendar = (await (await download.createReadStream()).toArray()).join("").replaceAll("\r\n ", "");
    const { pathname, hash } = new URL(/^URL:(.*)\r$/m.exec(calendar)[1]);
    ownLink = hub.url + pathname + hash;
    await ada.goto("about:blank");
    await confirm(bo, "Withdraw");
    await expect(heading(bo, "Take part")).toBeVisible();
  });

  // On the day, Ada has another device.
  const phone = bo;
  await test.step("twelve check in", async () => {
    for (const name of ["Àdá Okafor", ...ENTRANTS.slice(0, -1)])
      await press(page, new RegExp(`Approve .?${name}`));
    await press(page, "Check in 山下 明");
    await press(page, "Open check-in now");
    await expect(page.getByText("Check-in is open.")).toBeVisible();
    await expect(page.getByText("Checked in, no device yet")).toBeVisible();
    await expectAccessible(page);
    await phone.goto(ownLink);
    await press(phone, "Check in");
    await expect(phone.locator(".badge b")).toHaveText("Àdá Okafor");
    players = await Promise.all(
      entries.slice(0, -1).map(({ seatCode }) => ScriptedPupil.join(hub, code, seatCode)),
    );
    await expect(page.getByText("13 of 13 places taken · 12 checked in")).toBeVisible();
    await expect(page.getByText("6 rounds to play")).toBeVisible();
    await wall.goto(`${hub.url}/wall/${code}`);
    await expect(heading(wall, "12 here")).toBeVisible();
    await expectReadable(wall);
  });

  await test.step("the Swiss", async () => {
    const featured = wall.getByRole("region", { name: "The featured table" });
    await playRound(page, players, 1, async () => {
      await expect(featured.locator(".set-card").first()).toBeVisible();
      await expectReadable(wall);
    });
    await openTab(page, "Results");
    await press(page, "Share the standings");
    await page.getByLabel("Let anyone with a link see").check();
    await expectAccessible(page);
    await press(page, "Close");
    await expect(wall.getByText("Full standings")).toBeVisible();
    await playRound(page, players, 2);
    await playRound(page, players, 3);
    await expect(heading(wall, "After round 3 of 6")).toBeVisible();
    await expectReadable(wall);
    await playRound(page, players, ROUNDS, async () => {
      await openTab(page, "Tables");
      await page.getByLabel("Follow").selectOption("Àdá Okafor");
      await press(page, "Show this table on the wall");
      await expect(featured).toContainText("Àdá Okafor");
      await expectReadable(wall);
      await openTab(page, "Results");
    });
  });

  await test.step("the final", async () => {
    for (const [index, stage] of ["Semi-finals", "Final"].entries()) {
      await expect(heading(wall, `Next: ${stage}`)).toBeVisible();
      await expectReadable(wall);
      await expectAccessible(wall);
      await playRound(page, players, ROUNDS + 1 + index, async () => {
        await expect(wall.locator(".wall-side .match")).toHaveCount(2);
        await expect(wall.locator(".wall-featured .set-card").first()).toBeVisible();
        await expectReadable(wall);
      });
    }
    await expect(wall.locator(".podium li").first()).toContainText(CHAMPION);
    await expect(wall.locator(".awards")).toContainText(`Open\u2068${CHAMPION}`);
    await expectReadable(wall);
    // The lot can leave one other without a point, who may tie with Ada or come after her.
    await expect(phone.getByText(/^1[12]th place · [56]th in Under 12 · 0 points$/)).toBeVisible();
    expect(players[0].heard).not.toContain(ENTRANTS.at(-1));
    for (const player of players) player.leave();
  });

  await test.step("the standings last, and fit a phone", async () => {
    const link = await phone.getByRole("link", { name: "Full standings" }).getAttribute("href");
    await phone.goto(hub.url + link);
    await expect(phone.getByText(`\u2068${CHAMPION}\u2069 is the champion`)).toBeVisible();
    const rows = phone.locator("tbody tr");
    await expect(rows).toHaveCount(12);
    await expect(rows.first().getByRole("cell")).toHaveText(["1", "4", /^\d+$/, /^\d+$/]);
    await expectAccessible(phone);
    expect(await phone.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await press(phone, CHAMPION);
    await expect(phone.locator(".path li")).toHaveText([
      ...[1, 2, 3, 4].map((round) => new RegExp(`^Round ${round}1 pointBeat .*1–0Replay$`)),
      /^Semi-finalsBeat /,
      /^FinalBeat /,
    ]);
    await expectAccessible(phone);
    await press(phone, "Close");
    await phone.getByLabel("Division").selectOption("Under 12");
    await expect(rows).toHaveCount(6);
    await phone.getByLabel("Find a player").fill("okafor");
    await expect(rows).toHaveText([/^[56]Àdá Okafor0/]);
    await openTab(phone, "Bracket");
    await expect(phone.locator(".match")).toHaveCount(4);
    await expectAccessible(phone);
  });

  await test.step("the certificates", async () => {
    await expect(page.locator(".divisions")).toContainText("山下 明");
    await page.getByRole("link", { name: "Print certificates" }).click();
    await page.getByLabel("Places to award").selectOption("1");
    await page.getByLabel("Signed by").fill("The organiser");
    const certificates = page.locator(".certificate");
    // The champion has one for their division too.
    await expect(certificates).toHaveCount(13);
    await expect(certificates).toContainText([
      new RegExp(`Spring Open.*${CHAMPION}1st place\\w`),
      /1st placeUnder 12/,
      `${CHAMPION}1st placeOpen`,
      /Àdá OkaforElm RoadFor taking part.*The organiser/,
    ]);
    await expect(certificates.filter({ hasText: ENTRANTS.at(-1) })).toHaveCount(1);
    await expectAccessible(page);
    for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "A4", landscape: true }])
      expect(sheetsIn(await page.pdf(paper))).toBe(13);
  });
});

test("a lesson's certificates carry real names, and those who tie share a place", async ({ page, hub }) => {
  const room = await makeCompetition(hub, "same-deal", { size: 5, rounds: 1 });
  for (const { seatCode } of room.pupils.slice(0, 4))
    await hub.api("POST", `/rooms/${room.code}/members`, { body: { seatCode } });
  await room.order("start");
  await room.order("endRound");
  for (const [index, points] of [90, 90, 50, 10].entries())
    await room.order("correct", { member: room.pupils[index].member, round: 1, points });
  await openConsole(page, room);
  await page.getByRole("link", { name: "Print certificates" }).click();
  await expect(heading(page, "4 certificates")).toBeVisible();
  await page.getByRole("radio", { name: "Places only" }).check();
  await expect(page.locator(".certificate")).toHaveText([
    /Ada OkaforJoint 1st place/,
    /Bo OkaforJoint 1st place/,
    /Zoë Okafor3rd place/,
  ]);
});

test("an entrant's page takes every word from a catalogue, and seats whom the organiser checks in", async ({
  hub,
  person,
}) => {
  const event = { startsAt: Date.now() + DAY, limit: 9 };
  const room = await makeCompetition(hub, "swiss", { title: "杯", event });
  const page = await person(PHONE);
  await speakPseudo(page);
  await page.clock.install();
  await page.goto(`${hub.url}/e/${room.code}`);
  await page.getByLabel(pseudo("Full name")).fill("明");
  // The browser writes the dates.
  const dates = await page.evaluate(
    (time) =>
      [time, time - 3_600_000].map((at) =>
        new Date(at).toLocaleString("en", { dateStyle: "full", timeStyle: "long" }),
      ),
    event.startsAt,
  );
  const notOurs = dates.join(" ").match(/[a-z]+/gi);
  await expectOnlyCatalogueWords(page, notOurs);
  await page.getByLabel(pseudo("Full name")).press("Enter");
  await expect(heading(page, pseudo("You have a place"))).toBeVisible();
  await expectOnlyCatalogueWords(page, notOurs);
  await room.order("checkIn", { member: "m1" });
  await page.clock.fastForward(5000);
  await expect(page).toHaveURL(`${hub.url}/r/${room.code}`);
});
