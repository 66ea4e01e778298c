import { firstLevel } from "../models/sokoban.ts";
import { expect, test } from "../support/test.ts";

test("a set-up link is saved, and leaves the address", async ({ page, sokoban }) => {
  await sokoban.openLevel(3, "scheme=one-switch&scan=1500&speech=off");
  await expect(page).toHaveURL("/sokoban/?level=3");
  const saved = { scheme: "one-switch", scan: 1500, speech: "off" };
  expect(await sokoban.savedProfile()).toMatchObject(saved);

  await sokoban.open("/");
  await sokoban.wait(2100);
  await sokoban.expectHighlight("help");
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
