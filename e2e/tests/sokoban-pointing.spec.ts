// Sokoban's first level, played by a newcomer who only clicks or taps.

import type { Locator } from "@playwright/test";
import { boxOf } from "../models/geometry.ts";
import { firstLevel, type Sokoban } from "../models/sokoban.ts";
import { desktop, phone, phoneOnItsSide } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

type Tap = (target: Locator) => Promise<void>;

async function solveFirstLevel(sokoban: Sokoban, tap: Tap, turns: Locator[]): Promise<void> {
  await sokoban.visit("/sokoban/");
  for (const target of [sokoban.item("curbcut:first-run.direct"), sokoban.item("play"), ...turns]) {
    await sokoban.aim();
    await tap(target);
    await expect(sokoban.caption).not.toContainText(/\d, \d/);
  }
  await expect(sokoban.dialog).toHaveAccessibleName("Solved");
  const [panel, board] = [await boxOf(sokoban.dialog), await boxOf(sokoban.stage)];
  const isClear = panel.y >= board.y + board.height || panel.x + panel.width <= board.x;
  expect(isClear, "the finished board is in view").toBe(true);
  await expect(sokoban.stage).toHaveCSS("opacity", "1");

  await sokoban.aim();
  await tap(sokoban.item("next"));
  await expect(sokoban.status).toHaveText("Level 2, 0 moves");
}

test.describe("on a desktop", () => {
  test.use(desktop);

  test("by clicking the arrows on the boxes", async ({ sokoban }) => {
    const arrows = firstLevel.pushes.map((id) => sokoban.item(id));
    await solveFirstLevel(sokoban, (target) => target.click(), arrows);
  });
});

for (const [name, screen] of Object.entries({ upright: phone, "on its side": phoneOnItsSide })) {
  test.describe(`on a phone, ${name}`, () => {
    test.use(screen);

    test("by tapping the pad", async ({ sokoban, fingers }) => {
      const arrows = firstLevel.moves.map((move) => sokoban.padButton(move));
      await solveFirstLevel(sokoban, (target) => fingers.tap(target), arrows);
    });
  });
}
