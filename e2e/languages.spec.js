// The real translations. That every word comes from a catalogue is checked in a made-up language, in words.spec.js.

import { readFileSync } from "node:fs";
import { get } from "node:http";
import { board, connected, makeRoom, prefer } from "./support/app.js";
import { makeCompetition } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";
import { LANGUAGES, wordsIn } from "./support/words.js";

const [de, ar, ja] = ["de", "ar", "ja"].map(wordsIn);
const press = (page, name) => page.getByRole("button", { name }).last().click();

test("one room holds several languages, and a reader can change theirs", async ({
  hub,
  person,
  allowErrors,
}) => {
  allowErrors(/status of 404/);
  const room = await makeRoom(hub, "war");
  const { member } = await hub.api("POST", `/rooms/${room.code}/members`, { body: {} });
  await room.order("rename", { member, name: "Brave Owl" });
  await hub.api("POST", `/rooms/${room.code}/members`, { body: { name: "Amber Fox" } });
  await room.order("openVote");
  const [german, arabic] = [await person({ locale: "de-AT" }), await person({ locale: "ar-EG" })];
  const fetched = new Set();
  german.on("request", (request) => fetched.add(/words\/(?:\w+\/)?(\w+)\.json/.exec(request.url())?.[1]));
  for (const page of [german, arabic]) {
    await prefer(page, "introduce", false);
    await page.goto(`${hub.url}/r/${room.code}`);
  }
  await expect(arabic.locator(".join-card")).toContainText("\u2066Amber Fox\u2069");
  await press(german, de("ui.join"));
  await press(arabic, ar("ui.join"));
  await expect(german.locator(".members bdi")).toContainText(["Mutige Eule", "Amber Fox"]);
  await expect(arabic.locator(".members bdi")).toContainText(["هدهد شجاع", "Amber Fox"]);
  await expect(arabic.locator("html")).toHaveCSS("direction", "rtl");
  await expect(arabic.locator(".code-tiles")).toHaveCSS("direction", "ltr");

  await german.locator(".candidate span").getByText(de("games.war.title")).first().click();
  await room.order("closeVote");
  await expect(arabic.locator(".vote h2")).toHaveText(ar("ui.vote.won"));
  await expect(arabic.locator(".vote h2")).not.toContainText("War");
  const [{ members, vote }] = await hub.api("GET", `/rooms/${room.code}`);
  expect([members[0].name, vote.result]).toEqual(["Brave Owl", "War"]);

  await german.goto(`${hub.url}/r/ZZZZZZ`);
  await expect(german.getByText(de("refusals.no_room"))).toBeVisible();
  expect([...fetched].filter(Boolean)).toEqual(["de"]);

  await press(arabic, ar("ui.settings.title"));
  await press(arabic, /العربية/);
  await expect(arabic.getByText(ar("ui.language.note"))).toBeVisible();
  await press(arabic, "日本語");
  await expect(arabic.locator(".members bdi").first()).toHaveText("勇敢なフクロウ");
  await expect(arabic.locator("html")).toHaveCSS("direction", "ltr");
  await connected(arabic);
  await hub.api("DELETE", `/rooms/${room.code}`, { token: room.hostToken });
  await expect(arabic.getByRole("heading", { name: ja("room.closed") })).toBeVisible();
});

test("a German teacher's CSV is for a German Excel", async ({ hub, person }) => {
  const room = await makeCompetition(hub, "same-deal", { size: 1 });
  const { member } = await hub.api("POST", `/rooms/${room.code}/members`, {
    body: { seatCode: room.pupils[0].seatCode },
  });
  await room.order("rename", { member, name: "Calm Zebra" });
  for (const command of ["start", "endRound"]) await room.order(command);
  await room.order("correct", { round: 1, member, points: 12.5 });
  const page = await person({ locale: "de-DE" });
  await page.goto(`${hub.url}/console/${room.code}?tab=Results#${room.hostToken}`);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, de("console.download.csv"))]);
  const [headings, row] = readFileSync(await file.path(), "utf8").split("\r\n");
  expect(headings.split(";")[7]).toMatch(de("results.heading.points"));
  expect(headings[0]).toBe("\ufeff");
  expect(row).toContain("Ada Okafor;00400-7B;p100@school.example;;Ruhiges Zebra;;1;12,5;");
});

/** How many bytes an answer's body takes, compressed. */
async function weightOf(hub, url, language) {
  const headers = { "Accept-Language": language, "Accept-Encoding": "gzip" };
  const response = await new Promise((resolve) =>
    get(url.replace(hub.url, `http://${hub.address}`), { headers }, resolve),
  );
  expect(response.statusCode).toBe(200);
  return Buffer.concat(await response.toArray()).length;
}

test("in every language, the first game of SET takes under 150 KB", async ({ hub, person }) => {
  const page = await person({ locale: "ar" });
  const fetched = [];
  page.on("requestfinished", (request) => fetched.push(request));
  await page.goto(hub.url);
  await page.locator(".leading .primary").first().click();
  await press(page, ar("ui.gotIt"));
  await expect(board(page)).toBeVisible();
  const sizes = await Promise.all(fetched.map((request) => request.sizes()));
  const arabic = sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);

  // Another language fetches the same, but for the page, the catalogues and the list of games.
  const OWN = /(?<=\/)ar(?=\.json$)|(?<=lang=)ar$/;
  const urls = fetched
    .map((request) => request.url())
    .filter((url) => OWN.test(url) || url === `${hub.url}/`);
  async function weigh(language) {
    let bytes = 0;
    for (const url of urls) bytes += await weightOf(hub, url.replace(OWN, language), language);
    return bytes;
  }
  const shared = arabic - (await weigh("ar"));
  const totals = await Promise.all(
    LANGUAGES.map(async (language) => [language, shared + (await weigh(language))]),
  );
  console.log(`From the front page: ${totals.map((total) => total.join(" ")).join(", ")} bytes with headers`);
  expect(arabic - shared).toBeGreaterThan(10_000);
  expect(totals.filter(([, bytes]) => bytes >= 150_000)).toEqual([]);
});
