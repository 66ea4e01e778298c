import type { Page } from "@playwright/test";
import {
  boxOf,
  contains,
  overlap,
  setSafeArea,
  surveyLevels,
  visibleControls,
} from "../models/geometry.ts";
import { firstLevel } from "../models/sokoban.ts";
import { phone, phoneOnItsSide } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const layouts = {
  "one-thumb": {},
  mirrored: { "mirror-pad": true },
  handheld: { "touch-layout": "handheld" },
  "mirrored handheld": { "touch-layout": "handheld", "mirror-pad": true },
};

async function expectRoomForFingers(page: Page, screen: string) {
  const controls = await visibleControls(page);
  const small = controls.filter(({ width, height }) => Math.min(width, height) < 44);
  expect(controls).not.toEqual([]);
  expect.soft(small, `controls under 44 px on ${screen}`).toEqual([]);
}

for (const [held, screen, notch] of [
  ["upright", phone, { top: 44, right: 0, bottom: 34, left: 0 }],
  ["on its side", phoneOnItsSide, { top: 0, right: 44, bottom: 21, left: 44 }],
] as const) {
  test.describe(`on a phone held ${held}`, () => {
    test.use(screen);
    const window = { x: 0, y: 0, ...screen.viewport };

    test("every level is uncovered, legible, and shows the player", async ({ page, sokoban }) => {
      test.slow();
      await sokoban.openLevel(1);
      const surveys = await surveyLevels(page, 155);

      expect(surveys.at(-1)?.status).toBe("Level 155, 0 moves");
      for (const { status, frame, player, controls } of surveys) {
        const names = controls.map(({ name }) => name);
        const faults = [
          ...controls.filter((each) => overlap(each, frame)).map(({ name }) => `under ${name}`),
          !names.includes("pad up") && "there is no pad",
          !contains(window, frame) && "the frame leaves the window",
          !(player.width >= 16) && `tiles are ${player.width} px`,
          !contains(frame, player) && "the player is out of view",
        ];
        expect.soft(faults.filter(Boolean), status).toEqual([]);
      }
    });

    test("every control is at least 44 px", async ({ page, sokoban }) => {
      await sokoban.open("/sokoban/");
      await expectRoomForFingers(page, "the title");
      for (const [name, route] of Object.entries({
        "the level list": ["levels"],
        "a round": ["level:1"],
        "the win": firstLevel.pushes,
        Pause: ["pause"],
        Settings: ["settings"],
      })) {
        await sokoban.activate(...route);
        await expectRoomForFingers(page, name);
      }
    });

    for (const [layout, profile] of Object.entries(layouts)) {
      test(`the ${layout} layout fits the safe area, and works`, async ({ page, sokoban }) => {
        await sokoban.remember(profile);
        await sokoban.openLevel(1);
        const safeArea = await setSafeArea(page, notch);
        const outside = async () =>
          (await visibleControls(page)).filter((control) => !contains(safeArea, control));
        await expect.poll(outside).toEqual([]);

        const controls = await visibleControls(page);
        const parts = [...controls, { name: "the board", ...(await boxOf(sokoban.stage)) }];
        const clashes = parts.flatMap((one, index) =>
          parts.slice(0, index).flatMap((other) => (overlap(one, other) ? [[one, other]] : [])),
        );
        expect(clashes).toEqual([]);
        await expectRoomForFingers(page, "a round");

        const isOnTheLeft = async (part: typeof sokoban.cross) => {
          const { x, width } = await boxOf(part);
          return x + width / 2 < window.width / 2;
        };
        const crossOnTheLeft = "touch-layout" in profile !== "mirror-pad" in profile;
        const otherHand = "touch-layout" in profile ? sokoban.padButton("a") : sokoban.item("undo");
        expect(await isOnTheLeft(sokoban.cross)).toBe(crossOnTheLeft);
        expect(await isOnTheLeft(otherHand)).toBe(!crossOnTheLeft);
        const [left, right] = [sokoban.padButton("left"), sokoban.padButton("right")];
        expect((await boxOf(left)).x).toBeLessThan((await boxOf(right)).x);

        await right.tap();
        await sokoban.expectMoves(1);
      });
    }
  });
}

test.describe("on a phone", () => {
  test.use(phone);

  test("the board and the pad take every gesture, and the page still zooms", async ({
    page,
    sokoban,
  }) => {
    await sokoban.openLevel(1);
    await expect(sokoban.stage).toHaveCSS("touch-action", "none");
    await expect(sokoban.padButton("up")).toHaveCSS("touch-action", "none");
    await expect(sokoban.item("undo")).toHaveCSS("touch-action", "manipulation");
    await expect(sokoban.item("undo")).toHaveCSS("user-select", "none");
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");

    await expect(page.locator("html")).not.toHaveCSS("touch-action", "none");
    await expect(page.locator("main")).not.toHaveCSS("touch-action", "none");
    const viewport = page.locator("meta[name=viewport]");
    await expect(viewport).not.toHaveAttribute("content", /maximum-scale|user-scalable/);
  });

  test("a board larger than its frame scrolls with the player", async ({ page, sokoban }) => {
    await sokoban.open("/sokoban/");
    const wall = "#".repeat(44);
    await sokoban.importFile("Long.xsb", `${wall}\n#@${" ".repeat(39)}$.#\n${wall}\n`);
    await sokoban.item("level:1").click();
    await sokoban.wait(1000);
    await sokoban.settle();
    const [frame, push] = [await boxOf(sokoban.stage), sokoban.item("push:41,1:right")];
    expect(overlap(frame, await boxOf(push))).toBe(false);

    for (let step = 0; step < 39; step++) await page.keyboard.press("ArrowRight");
    await sokoban.expectMoves(39);
    await sokoban.wait(16);
    expect(contains(frame, await boxOf(push))).toBe(true);
  });

  test("a round has its commands and Pause, and only the status on top", async ({ sokoban }) => {
    await sokoban.openLevel(1);
    for (const id of ["undo", "restart", "levels", "pause"]) {
      await expect(sokoban.item(id)).toBeInViewport({ ratio: 1 });
    }
    await expect(sokoban.status).toBeInViewport();
    await expect(sokoban.item("settings")).toBeHidden();
  });

  test("a game can ask for the handheld layout", async ({ workbench }) => {
    await workbench.enter("drill");
    const [cross, b, a] = await Promise.all(
      [workbench.cross, workbench.padButton("b"), workbench.padButton("a")].map(boxOf),
    );
    expect(cross.x).toBeLessThan(b.x);
    expect(b.x).toBeLessThan(a.x);
  });
});

test("a desktop has no pad", async ({ sokoban }) => {
  await sokoban.openLevel(1);
  await expect(sokoban.item("undo")).toBeVisible();
  await expect(sokoban.cross).toBeHidden();
  await expect(sokoban.padButton("a")).toBeHidden();
});

test("a desktop has a pad if the player asks for one", async ({ sokoban }) => {
  await sokoban.remember({ "show-pad": "always" });
  await sokoban.openLevel(1);
  await sokoban.padButton("down").click();
  await sokoban.expectMoves(1);
});
