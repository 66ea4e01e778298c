// How Island is laid out and drawn.

import { contains, overlap, boxOf, visibleControls } from "../models/geometry.ts";
import { ids, type Island } from "../models/island.ts";
import { desktop, phone, phoneOnItsSide } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const tablet = { ...phone, viewport: { width: 820, height: 1180 } };

async function expectRingOnKeep(island: Island): Promise<void> {
  expect(contains(await island.frame(), await boxOf(island.ring))).toBe(true);
  const row = [-1, 0, 1].map((east) => island.showsGrass(east, 0));
  expect(await Promise.all(row)).toEqual([true, false, true]);
  expect(await island.showsGrass(0, 1)).toBe(true);
}

test.describe("at a fractional pixel ratio", () => {
  test.use({ viewport: { width: 700, height: 560 }, deviceScaleFactor: 1.75 });

  test("the ring sits on its tile after pans and resizes", async ({ page, island }) => {
    await island.begin();
    await expectRingOnKeep(island);
    for (const [away, width, height] of [
      ["Shift+ArrowRight", 361, 641],
      ["Shift+ArrowUp", 1003, 907],
      ["n", 640, 360],
    ] as const) {
      const before = await island.picture();
      await island.press(away);
      expect((await island.picture()) === before, "it has panned").toBe(false);
      await island.press("h", "h");
      await expectRingOnKeep(island);
      await page.setViewportSize({ width, height });
      await island.layOut();
      await island.wait();
      await expectRingOnKeep(island);
    }
  });
});

for (const [device, screen] of Object.entries({ phone, phoneOnItsSide, tablet, desktop })) {
  for (const scheme of ["direct", "one-switch"]) {
    test.describe(`on a ${device}, in the ${scheme} scheme`, () => {
      test.use({ ...screen, reducedMotion: "reduce" });

      test("the map has the most room, and holds still in every mode", async ({ island }) => {
        await island.begin(`scheme=${scheme}&speech=off`);
        const frame = await island.frame();
        const { width, height } = screen.viewport;
        expect((frame.width * frame.height) / (width * height)).toBeGreaterThan(0.44);

        const check = async (mode: string) => {
          expect(await island.frame(), mode).toEqual(frame);
          const controls = await visibleControls(island.page);
          const faulty = controls.filter(
            (control) =>
              Math.min(control.width, control.height) < 43.5 ||
              !contains({ x: 0, y: 0, width, height }, control) ||
              [frame, ...controls].some((other) => other !== control && overlap(control, other)),
          );
          expect(faulty, mode).toEqual([]);
        };
        await check("at the start");
        await island.markTrees();
        await island.activate(ids.wait);
        await check("waiting");
        await island.activate(ids.stop);
        await island.waitForWood(9);
        await island.activate(ids.build);
        expect(await island.frame(), "under a menu").toEqual(frame);
        await island.activate(ids.works, "woodcutter");
        await check("placing");
        await island.press("g");
        await check("in Go To");
      });
    });
  }
}

test.describe("no timer, frame or DOM write is spent", () => {
  const situations: Record<string, (island: Island) => Promise<void>> = {
    "on the title": (island) => island.open("/island/?scheme=direct"),
    "before any order": async (island) => {
      await island.begin();
      await island.press("Shift+ArrowDown");
    },
    "once time is stopped with work under way": async (island) => {
      await island.begin();
      await island.markTrees();
      await island.press("-");
    },
  };
  for (const [situation, arrange] of Object.entries(situations)) {
    test(situation, async ({ island, recorder }) => {
      await arrange(island);
      await island.settle();
      await island.wait(5000);
      expect(await recorder.take("work")).not.toEqual([]);
      await island.wait(60_000);
      expect(await recorder.take("work")).toEqual([]);
    });
  }
});

for (const [reducedMotion, glides] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`workers ${glides ? "walk between ticks" : "need no frames in reduced motion"}`, async ({
    page,
    island,
    recorder,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await island.begin();
    await island.activate(ids.find, ids.trees);
    await island.wait();
    await island.activate("chop");
    await island.wait(1200);
    await recorder.take("work");
    const before = await island.picture();
    await island.wait(300);
    expect((await island.picture()) !== before).toBe(glides);
    expect((await recorder.take("work")).includes("requestAnimationFrame")).toBe(glides);
  });
}

test("high contrast draws the map in four colours", async ({ page, island }) => {
  await page.emulateMedia({ contrast: "more" });
  await island.begin();
  await island.markTrees();
  // The fourth, the highlight, is on too few pixels to count.
  expect(await island.colours()).toEqual(["#000", "#679", "#fff"]);
});
