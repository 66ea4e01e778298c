import { firstLevel } from "../models/sokoban.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

test.use(phone);

test.describe("the pad", () => {
  test("acts on the way down, and does not repeat on a board", async ({ sokoban, fingers }) => {
    await sokoban.openLevel(1);
    await fingers.down(sokoban.padButton("right"));
    await sokoban.expectMoves(1);
    await sokoban.wait(2000);
    await fingers.up();
    await expect(sokoban.lit).toHaveCount(0);
    await sokoban.expectMoves(1);
  });

  test("repeats elsewhere, until the finger lifts", async ({ workbench, fingers }) => {
    await workbench.enter("drill");
    await fingers.down(workbench.padButton("up"));
    await workbench.expectChosen("up");
    await workbench.wait(700);
    await fingers.up();
    await expect(workbench.lit).toHaveCount(0);
    await workbench.wait(2000);
    await workbench.expectChosen("up", "up", "up");
  });

  test("acts once for a tap and the click that follows it", async ({ workbench, recorder }) => {
    await workbench.enter("drill");
    await workbench.padButton("a").tap();
    await expect.poll(() => recorder.take("clicks")).toHaveLength(1);
    await workbench.expectChosen("jump");
  });

  test("acts once for a bare click", async ({ workbench }) => {
    await workbench.enter("drill");
    await workbench.padButton("left").dispatchEvent("click");
    await workbench.wait(2000);
    await workbench.expectChosen("left");
    await expect(workbench.lit).toHaveCount(0);
  });

  test("has an A and a B that go down together and light apart", async ({ workbench, fingers }) => {
    await workbench.enter("drill");
    await fingers.down(workbench.padButton("a"), 1);
    await expect(workbench.lit).toHaveText(["A"]);
    await fingers.down(workbench.padButton("b"), 2);
    await expect(workbench.lit).toHaveText(["A", "B"]);
    await fingers.up(1);
    await expect(workbench.lit).toHaveText(["B"]);
    await fingers.up(2);
    await expect(workbench.lit).toHaveCount(0);
    await workbench.expectChosen("jump", "duck");
  });

  test("opens no menu of the browser's under a long press", async ({ workbench, fingers }) => {
    await workbench.enter("drill");
    await fingers.down(workbench.padButton("a"));
    await workbench.expectChosen("jump");
    const opens = await workbench.padButton("a").evaluate((button) => {
      return button.dispatchEvent(new Event("contextmenu", { bubbles: true, cancelable: true }));
    });
    expect(opens).toBe(false);
  });
});

test("an item acts on release, and not if the finger has left it", async ({
  workbench,
  fingers,
}) => {
  await workbench.enter("bench");
  await fingers.down(workbench.item("horn"));
  await fingers.slideTo(workbench.item("lecture"));
  await fingers.up();
  await fingers.down(workbench.item("bell"));
  await workbench.expectChosen();
  await fingers.up();
  await workbench.expectChosen("bell");
});

test("a dialogue is one big A button, with no cross", async ({ page, workbench, recorder }) => {
  await workbench.enter("dialogue");
  await expect(workbench.cross).toBeHidden();
  await page.touchscreen.tap(5, 5);
  await expect.poll(() => recorder.take("clicks")).toHaveLength(1);
  await workbench.expectChosen("go-on");
});

test("a tap on the board walks nowhere", async ({ sokoban, fingers, recorder }) => {
  await sokoban.openLevel(1);
  await fingers.tap(sokoban.item(firstLevel.pushes[0]));
  await expect.poll(() => recorder.take("clicks")).toHaveLength(1);
  await sokoban.expectMoves(0);
});

test.describe("vibration", () => {
  test("is 10 ms for a push and 60 ms for a win", async ({ sokoban, recorder }) => {
    await sokoban.openLevel(1);
    await sokoban.activate(...firstLevel.pushes);
    expect(await recorder.take("vibrations")).toEqual([10, 10, 10, 10, 10, 10, 10, 60]);
  });

  test("does not come with a step or a bump", async ({ sokoban, recorder }) => {
    await sokoban.openLevel(1);
    await sokoban.padButton("down").tap();
    await sokoban.padButton("down").tap();
    await sokoban.padButton("down").tap();
    await expect(sokoban.caption).toHaveText("Wall");
    await sokoban.expectMoves(2);
    expect(await recorder.take("vibrations")).toEqual([]);
  });

  test("can be turned off", async ({ sokoban, recorder }) => {
    await sokoban.openLevel(1);
    await sokoban.activate("pause", "settings", "curbcut:more", "curbcut:section.controls");
    await sokoban.activate("curbcut:setting.vibration");
    await sokoban.press("p");
    await sokoban.activate(...firstLevel.pushes);
    await expect(sokoban.dialog).toHaveAccessibleName("Solved");
    expect(await recorder.take("vibrations")).toEqual([]);
  });

  test("is not missed where the browser has none", async ({ page, sokoban }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "vibrate"));
    await sokoban.openLevel(1);
    await sokoban.activate(...firstLevel.pushes);
    await expect(sokoban.dialog).toHaveAccessibleName("Solved");
  });
});
