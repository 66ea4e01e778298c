import { profileKey } from "../models/game.ts";
import { twoSwitchPlayer } from "../models/players.ts";
import { firstLevel, progressKey } from "../models/sokoban.ts";
import { expect, test } from "../support/test.ts";

test("a set-up link is saved, and leaves the address", async ({ page, sokoban }) => {
  await sokoban.openLevel(3, "scheme=one-switch&scan=1500&speech=off");
  await expect(page).toHaveURL("/sokoban/?level=3");
  const saved = { scheme: "one-switch", scan: 1500, speech: "off" };
  expect(await sokoban.savedProfile()).toMatchObject(saved);

  await sokoban.open("/");
  await sokoban.expectHighlight("continue");
  await sokoban.wait(2100);
  await sokoban.expectHighlight("game:sokoban");
});

test("a bad value in a link is named, and the good ones apply", async ({ page, game }) => {
  await game.open("/?scan=fast&scheme=two-switch");
  await expect(game.caption).toContainText('scan cannot be "fast"');
  await expect(page).toHaveURL("/");
  expect(await game.savedProfile()).toMatchObject({ scheme: "two-switch", scan: 2000 });
});

test("a link to a level that there is not says so", async ({ sokoban }) => {
  await sokoban.openLevel(156);
  await expect(sokoban.caption).toContainText('There is no level "156"');
  await sokoban.expectHighlight("play");
});

test("a reload resumes the board, with its undo", async ({ page, sokoban }) => {
  await sokoban.open("/sokoban/");
  await sokoban.press("Enter", "ArrowDown", "ArrowLeft", "ArrowUp", "?");
  const whereabouts = await sokoban.caption.innerText();
  expect(whereabouts).toContain("You are in column 2, row 4");

  await page.reload();
  await sokoban.press("?");
  await expect(sokoban.caption).toHaveText(whereabouts);
  await sokoban.press("u");
  await sokoban.expectMoves(2);
});

test("storage that is denied does not stop play", async ({ page, sokoban }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await sokoban.openLevel(1, "scheme=two-switch");
  await expect(sokoban.caption).toContainText("This device is not saving");
  await sokoban.activate(...firstLevel.pushes);
  await expect(sokoban.dialog).toHaveAccessibleName("Solved");
});

test("storage that is full does not stop play", async ({ page, sokoban }) => {
  await sokoban.openLevel(1);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  });
  await sokoban.press("ArrowDown");
  await expect(sokoban.caption).toContainText("This device is not saving");
  await sokoban.press("ArrowLeft");
  await sokoban.expectMoves(2);
});

test("a reload in a round restores the board and the highlight", async ({ page, sokoban }) => {
  const player = twoSwitchPlayer(sokoban);
  await sokoban.openLevel(1, "scheme=two-switch");
  for (const push of firstLevel.pushes.slice(0, 3)) {
    await player.choose(push);
    const [status, pushes] = [await sokoban.status.innerText(), await sokoban.pushes()];
    const highlight = await sokoban.highlight.getAttribute("data-curbcut-id");

    await page.reload();
    await expect(sokoban.status).toHaveText(status);
    expect(await sokoban.pushes()).toEqual(pushes);
    await sokoban.expectHighlight(highlight!);
  }
});

test("storage that is really full keeps what it had, and saves again once there is room", async ({
  page,
  sokoban,
  newTab,
}) => {
  await sokoban.openLevel(1);
  await sokoban.press("ArrowDown");
  await sokoban.fillStorage();
  await sokoban.press("ArrowLeft");
  await expect(sokoban.caption).toContainText("This device is not saving");
  await page.reload();
  await sokoban.expectMoves(2);
  const other = await newTab();
  await other.visit("/sokoban/?level=1");
  await other.expectMoves(1);

  await page.evaluate(() => localStorage.removeItem("ballast"));
  await sokoban.press("ArrowUp");
  await other.expectMoves(3);
});

test("with no storage at all, settings last from the hub into a game", async ({
  page,
  sokoban,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  await sokoban.visit("/?scheme=two-switch");
  await expect(sokoban.caption).toContainText("This device is not saving");
  await sokoban.activate("game:sokoban");
  await expect(sokoban.item("levels")).toBeVisible();
  await expect(page.locator(".cc-mode")).toHaveText("Two Switches");
  await expect(sokoban.caption).not.toContainText("not saving");

  await sokoban.activate("collections", "import");
  const level = "#####\n#@$.#\n#####\n";
  await sokoban.pickFile("Mine.xsb", level, () => twoSwitchPlayer(sokoban).choose("continue"));
  await expect(sokoban.caption).toContainText("That file could not be stored");
});

for (const key of [profileKey, progressKey]) {
  test(`${key}, cut short, is set aside for its good copy`, async ({ page, sokoban }) => {
    await sokoban.openLevel(1, "scheme=two-switch");
    await sokoban.activate(firstLevel.pushes[0]);
    const cut = (await sokoban.stored())[key].slice(0, 25);
    await sokoban.store(key, cut);

    await page.reload();
    await expect(sokoban.caption).toContainText("its last good copy is being used");
    await sokoban.expectMoves(3);
    expect(await sokoban.savedProfile()).toMatchObject({ scheme: "two-switch" });
    expect((await sokoban.stored())[`${key}.damaged`]).toBe(cut);
  });
}

test("what a newer version stored is used, and never overwritten", async ({ page, sokoban }) => {
  const newer = {
    [profileKey]: '{"version":99,"scheme":"two-switch","gaze":true}',
    [progressKey]: '{"version":99,"worlds":[1,2]}',
  };
  await sokoban.openLevel(1);
  for (const [key, text] of Object.entries(newer)) await sokoban.store(key, text);
  await page.reload();
  await twoSwitchPlayer(sokoban).choose(firstLevel.pushes[0]);
  await sokoban.expectMoves(3);
  await sokoban.activate("pause", "settings", "curbcut:setting.sound");
  await expect(sokoban.item("curbcut:setting.sound")).toContainText("Off");
  expect(await sokoban.stored()).toMatchObject(newer);
});

test("a setting applies at once in a second tab", async ({ sokoban, newTab }) => {
  await sokoban.openLevel(1);
  const other = await newTab();
  await other.visit("/");
  await sokoban.openMore("section.appearance");
  await sokoban.set("size", "largest");
  await expect(other.page.locator("html")).toHaveCSS("font-size", "32px");
});

test("two tabs keep each other's progress", async ({ sokoban, newTab }) => {
  await sokoban.openLevel(1);
  const other = await newTab();
  await other.visit("/sokoban/?level=2");
  const progress = async (tab: typeof other) => (await tab.stored())[progressKey];
  const expectInStep = () =>
    expect.poll(async () => (await progress(other)) === (await progress(sokoban))).toBe(true);

  await expectInStep();
  await other.press("ArrowUp");
  await expectInStep();
  await sokoban.activate(...firstLevel.pushes);
  await expectInStep();
  await other.press("ArrowDown");
  await expectInStep();

  const third = await newTab();
  await third.visit("/sokoban/?level=2");
  await third.expectMoves(2);
  await third.activate("levels");
  await expect(third.item("level:1")).toHaveAccessibleName("1 Solved");
});
