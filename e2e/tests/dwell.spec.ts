import type { Game } from "../models/game.ts";
import { expect, test } from "../support/test.ts";

/** How much of the countdown's bar is filled, if one is drawn. */
function countdown(game: Game): Promise<string | undefined> {
  return game.highlight.evaluate(
    (item) => /\d+%/.exec(getComputedStyle(item, "::after").backgroundImage)?.[0],
  );
}

test("a resting pointer counts down, and selects once", async ({ workbench }) => {
  await workbench.remember({ dwell: 1000 });
  await workbench.enter("bench");
  await workbench.item("horn").hover();
  await workbench.expectHighlight("horn");
  await workbench.wait(550);
  expect(await countdown(workbench)).toBe("50%");
  await workbench.expectChosen();

  await workbench.wait(5000);
  await workbench.expectChosen("horn");
  expect(await countdown(workbench)).toBeUndefined();
});

test("moving on starts the count again, and moving off stops it", async ({ workbench }) => {
  await workbench.remember({ dwell: 1000 });
  await workbench.enter("bench");
  for (const target of [workbench.item("horn"), workbench.item("bell")]) {
    await target.hover();
    await workbench.wait(850);
    expect(await countdown(workbench)).toBe("80%");
  }
  await workbench.heading.hover();
  await workbench.wait(5000);
  expect(await countdown(workbench)).toBeUndefined();
  await workbench.expectChosen();
});

test("a click during the count selects only once", async ({ workbench }) => {
  await workbench.remember({ dwell: 1000 });
  await workbench.enter("bench");
  await workbench.item("horn").click();
  await workbench.wait(5000);
  await workbench.expectChosen("horn");
});

test("a pointer that is left alone does not go on through the next screens", async ({ game }) => {
  await game.remember({ dwell: 1000 });
  await game.open("/sokoban/");
  await game.item("levels").hover({ position: { x: 30, y: 30 } });
  await game.wait(1100);
  await expect(game.page.locator('[data-curbcut-id^="level:"]:hover')).toBeAttached();
  await game.layOut();
  await game.wait(5000);
  await expect(game.heading).toHaveText("Levels");
});

test("without the setting, hovering does nothing", async ({ workbench }) => {
  await workbench.enter("bench");
  await workbench.item("horn").hover();
  await workbench.wait(6000);
  await workbench.expectHighlight("bell");
  await workbench.expectChosen();
});
