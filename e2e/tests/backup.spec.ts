import { readFile } from "node:fs/promises";
import { firstLevel, type Sokoban } from "../models/sokoban.ts";
import { expect, test } from "../support/test.ts";

async function download(sokoban: Sokoban): Promise<string> {
  const [file] = await Promise.all([
    sokoban.page.waitForEvent("download"),
    sokoban.item("curbcut:backup.save").click(),
  ]);
  expect(file.suggestedFilename()).toBe("curbcut-backup.json");
  return readFile(await file.path(), "utf8");
}

function load(sokoban: Sokoban, text: string): Promise<void> {
  return sokoban.pickFile("backup.json", text, () => sokoban.item("curbcut:backup.load").click());
}

test.beforeEach(async ({ sokoban }) => {
  await sokoban.remember({ size: "largest" });
  await sokoban.openLevel(1);
  await sokoban.activate(firstLevel.pushes[0]);
  await sokoban.openMore("backup");
});

test("a backup carries settings and progress to another device", async ({
  browser,
  sokoban,
  newTab,
}) => {
  const backup = await download(sokoban);
  const device = await browser.newContext();
  const other = await newTab(device);
  await other.openLevel(1);
  await other.openMore("backup");
  await load(other, backup);
  await expect(other.dialog).toContainText("This replaces your settings");
  await other.expectMoves(0);

  await other.liveItem("continue").click();
  await other.expectMoves(3);
  await expect(other.page.locator("html")).toHaveCSS("font-size", "24px");
  await device.close();
});

test("a bad file is refused with its reason, and changes nothing", async ({ sokoban }) => {
  const backup = await download(sokoban);
  const altered = (changes: object) => JSON.stringify({ ...JSON.parse(backup), ...changes });
  const before = await sokoban.stored();
  // No two in a row have the same reason, so each answer is seen to be new.
  for (const [text, reason] of [
    [backup.slice(0, -20), /Nothing was changed/],
    ['{"version":1}', /not a Curbcut backup/],
    [altered({ version: 99 }), /from a newer version/],
    [altered({ records: { profile: { version: 1 }, "progress.sokoban": 7 } }), /it is damaged/],
    ["", /Nothing was changed: (?!it is damaged)/],
  ] as const) {
    await load(sokoban, text);
    await expect(sokoban.caption).toHaveText(reason);
    await expect(sokoban.dialog).toHaveAccessibleName("Backup");
    expect(await sokoban.stored()).toEqual(before);
  }
});
