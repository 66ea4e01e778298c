// Double taps, slow presses, resting pointers and a key too many, by real events.

import type { Page } from "@playwright/test";
import { withClicks } from "../models/adventurers.ts";
import type { Game } from "../models/game.ts";
import { boxOf, centreOf, type Point } from "../models/geometry.ts";
import { ids } from "../models/island.ts";
import { expect, test } from "../support/scene-test.ts";
import { phone } from "../support/screens.ts";

function idAt(page: Page, { x, y }: Point): Promise<string | undefined> {
  return page.evaluate(
    ([x, y]) =>
      document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-curbcut-id]")?.dataset.curbcutId,
    [x, y] as const,
  );
}

async function twice(game: Game, at: Point, tap: (at: Point) => Promise<void>): Promise<void> {
  await tap(at);
  await game.wait(150);
  await game.layOut();
  await tap({ x: at.x + 4, y: at.y + 3 });
  await game.aim();
}

const clickOn = (page: Page) => (at: Point) => page.mouse.click(at.x, at.y);

test("a double click on a game in the hub opens it, and nothing in it", async ({ page, game }) => {
  await game.open("/sokoban/");
  const at = await centreOf(game.item("levels"));
  await game.open("/");
  // The game's tile is put where the next page will have Levels.
  await game.item("game:sokoban").evaluate((tile, { x, y }) => {
    tile.style.cssText = `position: fixed; z-index: 9; left: ${x - 30}px; top: ${y - 30}px`;
  }, at);
  await page.mouse.click(at.x, at.y);
  await expect(game.item("levels")).toBeVisible();
  await page.mouse.click(at.x, at.y);
  await expect(game.heading).toHaveText("Sokoban");
  await game.aim();
  await page.mouse.click(at.x, at.y);
  await expect(game.heading).toHaveText("Levels");
});

test("a double click flips a toggle once", async ({ page, game }) => {
  await game.open("/sokoban/?level=1");
  await game.activate("pause");
  await twice(game, await centreOf(game.item("curbcut:mute")), clickOn(page));
  await expect(game.item("curbcut:mute")).toHaveAttribute("data-kind", "on");
});

test("a wavering eye pointer must leave a new screen's button and come back", async ({
  page,
  game,
}) => {
  await game.remember({ dwell: 1000 });
  await game.open("/sokoban/");
  const { x, y } = await boxOf(game.item("levels"));
  const at = { x: x + 30, y: y + 30 };
  await page.mouse.move(at.x, at.y);
  await game.wait(1100);
  expect(await idAt(page, at)).toMatch(/^level:/);
  for (const waver of [2, -3, 4]) {
    await page.mouse.move(at.x + waver, at.y + waver);
    await game.wait(2000);
  }
  await expect(game.heading).toHaveText("Levels");

  await page.mouse.move(1, 1);
  await page.mouse.move(at.x, at.y);
  await game.wait(1100);
  await expect(game.status).toContainText("0 moves");
});

for (const [width, height] of [
  [1920, 1080],
  [1024, 768],
  [375, 667],
  [667, 375],
  [320, 568],
] as const) {
  for (const size of ["default", "largest"]) {
    test(`Reset Progress never opens under the pointer, at ${width} by ${height} and the ${size} size`, async ({
      page,
      game,
    }) => {
      await page.setViewportSize({ width, height });
      await game.remember({ size });
      await game.open("/sokoban/");
      await game.activate("settings");
      const faults: string[] = [];
      // A game's button can be anywhere, so a stand-in for this one covers the whole window.
      await page.evaluate(() => {
        const standIn = document.createElement("button");
        standIn.dataset.curbcutId = "curbcut:reset";
        standIn.style.cssText = "position: fixed; z-index: 9; inset: 0; width: 100%; opacity: 0";
        document.querySelector("[data-curbcut]")!.append(standIn);
      });
      for (let row = 1; row < 16; row++) {
        const at = { x: width * [0.5, 0.3, 0.5, 0.7][row % 4]!, y: (height * row) / 16 };
        await page.mouse.click(at.x, at.y);
        const box = await boxOf(game.item("continue"));
        const across = Math.max(box.x - at.x, at.x - box.x - box.width);
        const down = Math.max(box.y - at.y, at.y - box.y - box.height);
        if (Math.max(across, down) < 24) faults.push(`${at.x}, ${at.y}`);
        await game.activate("cancel");
        await game.aim();
      }
      expect(faults).toEqual([]);
    });
  }
}

test.describe("on a phone", () => {
  test.use(phone);

  test("slow taps in one place never reset progress, and an aimed one does", async ({
    game,
    fingers,
  }) => {
    await game.open("/sokoban/");
    await game.activate("settings");
    const at = await centreOf(await game.turnTo("curbcut:reset"));
    for (let taps = 0; taps < 5; taps++) {
      await fingers.tap(at);
      await game.wait(600);
      await expect(game.caption).not.toContainText("was reset");
    }
    if (!(await game.item("continue").count())) await fingers.tap(at);
    await game.aim();
    await fingers.tap(game.item("continue"));
    await expect(game.caption).toContainText("was reset");
  });

  test("a double tap goes on by one line of The Dead Letter", async ({ adventure, fingers }) => {
    await adventure.begin();
    await adventure.play(withClicks(adventure), ["lamp"]);
    await adventure.activate("curbcut:look", "curbcut:look.thing:letter");
    await twice(adventure, await centreOf(adventure.line), (at) => fingers.tap(at));
    await expect(adventure.line).toContainText("I was the last clerk");
  });

  test("a player whose presses all last 500 ms lights the first lamp", async ({
    adventure,
    fingers,
  }) => {
    await adventure.begin();
    await adventure.listen();
    await adventure.layOut();
    for (const id of ["thing:lamp", "curbcut:use"]) {
      await fingers.down(adventure.item(id));
      await adventure.wait(500);
      await fingers.up();
      await adventure.wait(2000);
      await adventure.listen();
    }
    expect((await adventure.stored())["curbcut.progress.adventure"]).toContain("light-lamp");
  });
});

test("a double click on a tile orders no building", async ({ page, island }) => {
  await island.begin();
  await island.markTrees();
  await island.waitForWood(9);
  await island.activate(ids.build, ids.works, "woodcutter", ids.nextSite);
  await island.press("ArrowLeft");
  await island.layOut();
  const at = await island.tileAt(1, 0);
  await twice(island, at, clickOn(page));
  await expect(island.caption).toContainText("Can go here");
  await clickOn(page)(await island.tileAt(0, 0));
  await island.expectOrdered();
});

test("Tab to Cancel and Enter binds nothing", async ({ game }) => {
  await game.open("/sokoban/?level=1");
  await game.openMore("section.controls");
  await game.activate("curbcut:keys", "curbcut:key.up");
  await game.press("Tab");
  await game.expectHighlight("cancel");
  await game.press("Enter");
  await game.expectHighlight("curbcut:key.up");
  expect((await game.savedProfile()).bindings ?? []).toEqual([]);
});

test("in name entry Z selects, a capital types, and the arrows lead back to the grid", async ({
  page,
  game,
}) => {
  await game.remember({ steering: "list" });
  await game.open("/rally/");
  await game.activate("start", "file:1", "own-name");
  const field = page.getByRole("textbox");
  await game.press("ArrowRight", "z");
  await expect(field).toHaveValue("B");
  await game.press("x", "Shift+Z", "o", "z");
  await expect(field).toHaveValue("Zoz");
  await game.press("ArrowRight", "z");
  await expect(field).toHaveValue("Zozc");
});
