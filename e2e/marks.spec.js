// The console's side of marks: corrections, absences, and a round that is cut short.

import { expectAccessible } from "./support/audit.js";
import { makeCompetition, openConsole, openTab, press, ScriptedPupil } from "./support/classroom.js";
import { expect, test } from "./support/hub.js";

test("a teacher corrects marks within their range, and says whether a round cut short counts", async ({
  page,
  hub,
}) => {
  const room = await makeCompetition(hub, "same-deal", { size: 3, rounds: 4, fullMarks: 2 });
  const [ada, bo, zoe] = await Promise.all(
    room.pupils.map(({ seatCode }) => ScriptedPupil.join(hub, room.code, seatCode)),
  );
  const dialog = page.getByRole("dialog");
  // The mark, the points, and then each round.
  const row = (name) => page.getByRole("row", { name }).locator("td:not(:nth-child(2))");
  async function finish(counts) {
    await press(page, "Finish now");
    if (counts) await dialog.getByRole("radio", { name: counts }).check();
    await expectAccessible(page);
    await press(dialog, "Finish now");
    await expect(page.getByRole("heading", { name: "Finished" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Download marks" })).toBeFocused();
  }
  async function playOneMore(round) {
    await press(page, "Play one more round");
    await press(page, `Start round ${round}`);
  }

  try {
    await expect.poll(() => zoe.heard).toContain('"room"');
    zoe.leave();
    await openConsole(page, room);
    await openTab(page, "Results");
    await press(page, "Start round 1");
    await Promise.all([ada.score(1, 2), bo.score(1, 1)]);
    await expect(row(/Ada/)).toHaveText(["", "", "…"]);
    await finish();
    await expect(row(/Bo/)).toHaveText(["50", "50", "50"]);
    await expect(row(/Zoë/)).toHaveText(["", "", "absent"]);

    await press(page, "100: Ada Okafor, round 1");
    await dialog.getByLabel("Mark").fill("750");
    await dialog.getByLabel("Mark").press("Enter");
    await expect(dialog.getByRole("alert")).toContainText("from 0 to 100");
    await press(dialog, "Mark absent");
    await expect(row(/Ada/)).toHaveText(["", "", "absent"]);
    // Points go by the round's best, and marks don't.
    await expect(row(/Bo/)).toHaveText(["50", "100", "50"]);
    await press(page, "absent: Ada Okafor, round 1");
    await expectAccessible(page);
    await press(dialog, "Withdraw the correction");
    await expect(row(/Ada/)).toHaveText(["100", "100", "100"]);

    await press(page, "Full marks at 2: change for round 1");
    await dialog.getByLabel("Score that earns 100").fill("4");
    await expectAccessible(page);
    await press(dialog, "Save");
    await expect(row(/Bo/)).toHaveText(["25", "50", "25"]);
    await press(page, "Full marks at 4: change for round 1");
    await press(dialog, "Use the usual figure");
    await expect(row(/Bo/)).toHaveText(["50", "50", "50"]);

    await playOneMore(2);
    await finish();
    await playOneMore(3);
    await ada.score(3, 1);
    await finish("No");
    await expect(row(/Bo/)).toHaveText(["50", "50", "50", "void", "void"]);
    await playOneMore(4);
    await finish("Yes");
    await expect(row(/Ada/)).toHaveText(["50", "100", "100", "void", "void", "0"]);
    await expect(page.getByRole("listitem").filter({ hasText: /: round \d/ })).toHaveText([
      /round 1 corrected to an absence for Ada Okafor/,
      /round 1 put back as Ada Okafor earned it/,
      /round 2 voided \(Finished before anyone had scored\)/,
      /round 3 voided \(Cut short\)/,
    ]);
  } finally {
    for (const pupil of [ada, bo, zoe]) pupil.leave();
  }
});
