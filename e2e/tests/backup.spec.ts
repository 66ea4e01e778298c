import { readFile } from "node:fs/promises";
import { firstLevel, type Sokoban } from "../models/sokoban.ts";
import { expect, test } from "../support/test.ts";

async function download(sokoban: Sokoban): Promise<string> {
  const [file] = await Promise.all([
    sokoban.page.waitForEvent("download"),
    sokoban.item("curbcut:backup.save").click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^curbcut-backup-Player-1-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await file.path(), "utf8");
}

async function load(sokoban: Sokoban, text: string): Promise<void> {
  await sokoban.aim();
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
  await expect(other.dialog).toContainText("This is the backup of Player 1");
  await other.expectMoves(0);

  await other.activate("continue");
  await expect(other.caption).toContainText("The backup is loaded");
  await expect(other.page).toHaveURL(/\/sokoban\/$/);
  await other.activate("play");
  await other.expectMoves(3);
  await expect(other.page.locator("html")).toHaveCSS("font-size", "32px");
  await device.close();
});

test.describe("with an imported collection", () => {
  let backup: string;
  let other: Sokoban;

  test.beforeEach(async ({ browser, sokoban, newTab }) => {
    await sokoban.visit("/sokoban/");
    await sokoban.importFile("Mine.xsb", "######\n#@$ .#\n######\n");
    await expect(sokoban.caption).toContainText("1 level loaded");
    await sokoban.activate("level:1");
    await sokoban.press("ArrowRight");
    await sokoban.openMore("backup");
    backup = await download(sokoban);

    other = await newTab(await browser.newContext());
    await other.openLevel(1);
    await other.activate(firstLevel.pushes[0]);
    await other.openMore("backup");
  });

  test.afterEach(() => other.page.context().close());

  async function expectCollection(): Promise<void> {
    await expect(other.status).toContainText("Mine");
    await other.activate("play");
    await other.expectMoves(1);
  }

  test("it is played on from the backup, and the load can be undone", async () => {
    await load(other, backup);
    await other.activate("continue");
    await expectCollection();

    await other.openMore("backup");
    await other.activate("curbcut:backup.undo", "continue");
    await expect(other.caption).toContainText("All that the backup replaced is back");
    await other.visit("/sokoban/?level=1");
    await other.expectMoves(3);
  });

  test("it is added as a new player, twice over", async () => {
    for (const name of ["Player 2", "Player 3"]) {
      await load(other, backup);
      await other.activate("curbcut:backup.add");
      await expect(other.item("curbcut:players")).toHaveText(name);
      await expectCollection();
      await other.openMore("backup");
    }
    expect(await other.keptFiles()).toBe(1);
    await other.visit("/sokoban/?level=1&player=Player+1");
    await other.expectMoves(3);
  });

  test("a full device refuses it aloud, and nothing changes", async () => {
    await other.fillStorage();
    const before = await other.stored();
    await load(other, backup);
    await other.activate("continue");
    await expect(other.caption).toContainText("The backup was not loaded, and nothing was changed");
    expect(await other.stored()).toEqual(before);
    expect(await other.keptFiles()).toBe(0);
  });
});

test("a bad file is refused with its reason, and changes nothing", async ({ sokoban }) => {
  const backup = await download(sokoban);
  const altered = (changes: object) => JSON.stringify({ ...JSON.parse(backup), ...changes });
  const before = await sokoban.stored();
  // No two in a row have the same reason, so each answer is seen to be new.
  for (const [text, reason] of [
    [backup.slice(0, -20), /only part of it was copied/],
    ['{"version":1}', /not a Curbcut backup/],
    [altered({ version: 99 }), /from a newer version/],
    [altered({ records: { profile: { version: 1 }, "progress.sokoban": 7 } }), /it is damaged/],
    ["", /not a Curbcut backup/],
  ] as const) {
    await load(sokoban, text);
    await expect(sokoban.caption).toHaveText(reason);
    await expect(sokoban.dialog).toHaveAccessibleName("Backup");
    expect(await sokoban.stored()).toEqual(before);
  }
});
