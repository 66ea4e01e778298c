// Island by mouse and by touch, with the gestures that a stranger would try.

import { Fingers } from "../models/fingers.ts";
import { boxOf } from "../models/geometry.ts";
import { ids, type Island } from "../models/island.ts";
import * as players from "../models/players.ts";
import { desktop, phone, phoneOnItsSide } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

/** Three trees of seed 7, and then grass beside the last, each as a step from the one before. */
const trees = [
  [2, -1],
  [1, 1],
  [-3, -4],
] as const;
const clearing = [0, 1] as const;

async function ringAt(island: Island): Promise<[number, number]> {
  await island.wait();
  const { x, y } = await boxOf(island.ring);
  return [x, y];
}

async function waitForFirstGoal(island: Island): Promise<void> {
  await island.wait(60_000);
  await expect(island.caption).toContainText("Goal 2 of 12");
  await expect(island.stock.locator("[title=Wood] b")).toHaveText("9");
}

test.describe("with a mouse", () => {
  test.use({ ...desktop, reducedMotion: "reduce" });

  test("right clicks fell three trees and build a woodcutter", async ({ page, island }) => {
    const { choose } = players.mousePlayer(island);
    const openMenu = async (east: number, south: number) => {
      const { x, y } = await island.tileAt(east, south);
      await island.aim();
      await page.mouse.click(x, y, { button: "right" });
    };
    await island.begin();
    await expect(island.caption).not.toHaveText(/\d+, \d+/);
    for (const [east, south] of trees) {
      await openMenu(east, south);
      await expect(island.choices()).toHaveText(["Chop"]);
      await choose("chop");
    }
    await waitForFirstGoal(island);
    await openMenu(...clearing);
    await choose("woodcutter");
    await island.expectOrdered();

    await island.wait(30_000);
    await island.clickTile(1, 1);
    await island.clickTile(-1, -1);
    await expect(island.caption).toHaveText(/^Woodcutter\. Making \d+ wood a minute\.$/);
    await island.clickTile(0, 0);
    await expect(island.choices()).toHaveText(["Remove"]);
    await island.aim();
    await page.mouse.click(30, 300);
    await expect(island.dialog).toBeHidden();
  });

  test("a drag, the wheel and the minimap move the map", async ({ page, island }) => {
    await island.begin();
    const [x, y] = await ringAt(island);
    const caption = await island.caption.textContent();
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(400, 250, { steps: 4 });
    await page.mouse.up();
    expect(await ringAt(island)).toEqual([x - 200, y - 50]);
    await expect(island.caption).toHaveText(caption!);

    await page.mouse.wheel(0, -100);
    await expect.poll(() => ringAt(island)).toEqual([x - 200, y + 50]);

    const skerry = await island.onMinimap(46, 18);
    await island.aim();
    await page.mouse.click(skerry.x, skerry.y);
    await expect(island.caption).toContainText("Skerry, Keep");
    expect(await island.showsGrass(0, 1)).toBe(true);
  });

  test("sites are marked only while the building can be paid for", async ({ island }) => {
    await island.begin();
    await island.markTrees();
    await island.waitForWood(9);
    await island.press("-");
    await island.activate(ids.build, ids.works, "woodcutter", ids.nextSite, ids.place);
    await island.wait();
    await expect(island.item(ids.wait)).not.toHaveAttribute("data-kind", "tucked");
    const unaffordable = await island.picture();
    await island.activate(ids.done);
    await island.wait();
    expect((await island.picture()) === unaffordable).toBe(true);
  });
});

test.describe("by touch", () => {
  test.use({ ...phone, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

  test("taps and a long press fell three trees and build a woodcutter", async ({
    page,
    island,
  }) => {
    const [{ choose }, fingers] = [players.touchPlayer(island), await Fingers.on(page)];
    await island.begin();
    for (const [east, south] of trees) {
      await island.tapTile(east, south);
      await choose("chop");
    }
    await waitForFirstGoal(island);

    await fingers.down(await island.tileAt(...clearing));
    await island.wait(600);
    await expect(island.dialog).toHaveAccessibleName("Grass");
    await fingers.up();
    await island.wait();
    await expect(island.dialog, "lifting the finger chooses nothing").toBeVisible();
    await choose("woodcutter");
    await island.expectOrdered();
  });

  test("a finger drags the map, and a tap on the minimap crosses", async ({ page, island }) => {
    const fingers = await Fingers.on(page);
    await island.begin();
    const [x, y] = await ringAt(island);
    await fingers.down({ x: 200, y: 400 });
    await fingers.slideTo({ x: 120, y: 300 });
    await expect.poll(() => ringAt(island)).toEqual([x - 80, y - 100]);
    await island.wait(1000);
    await fingers.up();
    await expect(island.dialog).toBeHidden();

    await island.aim();
    await fingers.tap(await island.onMinimap(28, 45));
    await expect(island.caption).toContainText("Barley");
  });
});

for (const [device, screen] of Object.entries({ desktop, phone, phoneOnItsSide })) {
  test.describe(`on a ${device}`, () => {
    test.use(screen);

    test("Build has pictures, prices and ground, under the stock", async ({ island }) => {
      await island.begin();
      await island.activate(ids.build, ids.works);
      await island.layOut();
      const woodcutter = island.item("woodcutter");
      for (const picture of [woodcutter, island.stock].map((it) => it.locator("img").first())) {
        await expect(picture).toBeVisible();
        await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
      }
      for (const words of ["8 wood", "On grass beside a tree"]) {
        expect((await boxOf(woodcutter.getByText(words))).width, words).toBeGreaterThan(40);
      }
    });
  });
}
