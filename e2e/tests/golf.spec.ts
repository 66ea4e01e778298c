import { readFile } from "node:fs/promises";
import { firstTee, onGauge, stepsToHoleOut, test } from "../models/golf.ts";
import { gamepadPlayer, touchPlayer } from "../models/players.ts";
import { key, SwitchUser } from "../models/switches.ts";
import { audit } from "../support/audit.ts";
import { desktop, phone, phoneOnItsSide } from "../support/screens.ts";
import { expect } from "../support/test.ts";

test.describe("from the hub, through a hole and back", () => {
  test.describe(() => {
    test.use(phone);

    test("by touch", async ({ golf }) => {
      await golf.open("/");
      for (const id of ["game:golf", "play", "curbcut:fire"]) await touchPlayer(golf).choose(id);
      for (let step = 0; step < stepsToHoleOut; step++) await golf.padButton("right").tap();
      await golf.item("curbcut:fire").tap();
      await golf.watchTheRoll();
      await golf.expectHoleInOne();
      for (const id of ["pause", "exit"]) await golf.liveItem(id).tap();
      await golf.expectHighlight("game:golf");
    });
  });

  test("by gamepad", async ({ golf, gamepads }) => {
    const player = gamepadPlayer(golf, gamepads);
    await golf.open("/");
    await player.choose("game:golf");
    await expect(golf.item("play")).toBeVisible();
    await player.choose("play");
    await gamepads.press("a");
    await gamepads.down("a");
    await golf.wait(1700);
    await gamepads.up("a");
    await golf.watchTheRoll();
    await golf.expectHoleInOne();
    await player.pause();
    await player.choose("exit");
    await golf.expectHighlight("game:golf");
  });

  test("by Enter alone", async ({ golf }) => {
    const player = await SwitchUser.at(golf, key("Enter"));
    await golf.open("/?scheme=one-switch&scan=1000&speech=off");
    await player.choose("game:golf", "play", "curbcut:form.list", "curbcut:form.list");
    await player.choose("line:cup", "power:firm");
    await golf.watchTheRoll();
    await golf.expectHoleInOne();
    await player.choose("pause", "exit");
    await golf.expectHighlight("game:golf");
  });
});

for (const [pointer, screen] of Object.entries({ mouse: desktop, touch: phone })) {
  test.describe(`by ${pointer} alone`, () => {
    test.use(screen);

    test("pulling back from the ball and letting go holes a putt", async ({ golf }) => {
      await golf.open("/golf/");
      await golf.choose("play");
      await expect(golf.caption).toContainText("Pull back and let go");
      const [before, frame] = [await golf.picture(), await golf.stage.boundingBox()];
      await golf.drag([firstTee, [0.8, 3.5], [pointer === "mouse" ? -0.8 : 0, 3.5]], async () => {
        expect(await golf.picture()).not.toBe(before);
        await expect(golf.item("curbcut:fire")).toHaveText("Set Power");
      });
      await expect(golf.item("curbcut:fire")).toHaveCount(0);
      expect(await golf.stage.boundingBox()).toEqual(frame);
      await golf.watchTheRoll();
      await golf.expectHoleInOne();
    });

    test("pointing and then the gauge holes one off the wall", async ({ golf }) => {
      await golf.open("/golf/");
      await golf.choose("play");
      await golf.drag([[5, 2.15]]);
      await golf.choose("curbcut:fire");
      await golf.drag([onGauge(0.2), onGauge(0.72)]);
      await golf.choose("curbcut:fire");
      await golf.watchTheRoll();
      await golf.expectHoleInOne();
      await expect(golf.caption).toContainText("Off the top wall");
    });

    test("a drag paints a pond, and one Undo takes it back", async ({ golf }) => {
      await golf.open("/golf/");
      await golf.choose("courses", "new-course", "tool:water");
      const water = golf.stage.getByRole("button", { name: /Water/ });
      await golf.drag([
        [4.5, 1.5],
        [4.5, 3.5],
        [6.5, 3.5],
      ]);
      await expect(water).toHaveCount(5);
      await golf.choose("undo");
      await expect(water).toHaveCount(0);
    });
  });
}

test("typing a new name replaces the old one", async ({ page, golf }) => {
  await golf.open("/golf/");
  await golf.activate("courses", "new-course", "back", "rename-hole");
  await page.keyboard.type("Pond");
  await golf.press("Enter");
  await expect(golf.heading).toHaveText("Pond");
});

test("a reload in mid-shot comes back paused, and the ball rolls on", async ({ page, golf }) => {
  await golf.openWithLists();
  await golf.activate("play", "line:cup", "power:firm");
  await golf.wait(700);
  await page.reload();
  await expect(golf.dialog).toHaveAccessibleName("Paused");
  await golf.watchTheRoll();
  await expect(golf.status).toHaveText("Hole 1, par 2, 0 strokes");
  await golf.activate("continue");
  // Too short for the whole stroke, so the ball must have kept its place.
  await golf.wait(1900);
  await golf.expectHoleInOne();
});

test("a bad course file is refused with its line and cause", async ({ golf }) => {
  await golf.open("/golf/");
  await golf.activate("courses");
  await golf.importFile("<b>Bad.txt", "Hole: Pond\nT..O\n..x.\n");
  await expect(golf.dialog).toContainText('<b>Bad.txt\nLine 3: "x", in column 3, is not a square.');
  await golf.activate("close");
  await expect(golf.item("course:2")).toHaveCount(0);
});

test("a hole that is made by clicks is exported, and imported again", async ({ page, golf }) => {
  await golf.open("/golf/");
  await golf.activate("courses", "new-course", "tool:water");
  await golf.item("square:F4").click();
  await golf.activate("back", "back", "back");
  const [download] = await Promise.all([page.waitForEvent("download"), golf.activate("export")]);
  const text = await readFile(await download.path(), "utf8");
  expect(text).toContain("\n.T...~...O.\n");
  await golf.activate("back");
  await golf.importFile(download.suggestedFilename(), text);
  await expect(golf.heading).toHaveText("My Course 2");
});

test("a ball at rest costs no timer or frame", async ({ golf, recorder }) => {
  await golf.open("/golf/");
  await golf.activate("play");
  const before = await golf.picture();
  await golf.press("ArrowUp");
  expect(await golf.picture()).not.toBe(before);
  await golf.settle();
  await golf.wait(30_000);
  await recorder.take("work");
  await golf.wait(60_000);
  expect(await recorder.take("work")).toEqual([]);
});

for (const [device, screen] of Object.entries({ phone, "phone on its side": phoneOnItsSide })) {
  test.describe(`on a ${device}`, () => {
    test.use(screen);

    test("a switch player sees the hole and every line at once", async ({ golf }) => {
      await golf.openWithLists("two-switch");
      await golf.activate("courses", "course:1", "holes", "hole:4");
      await expect(golf.item("line:onward")).toBeInViewport({ ratio: 1 });
      await expect(golf.item("curbcut:aim.others")).toBeInViewport({ ratio: 1 });
      const { width, height } = (await golf.stage.boundingBox())!;
      expect(Math.min(width / 13, height / 8)).toBeGreaterThanOrEqual(22);
    });
  });
}

test("axe finds nothing on the main screens", async ({ page, golf }) => {
  await page.clock.resume();
  await golf.openWithLists("one-switch");
  for (const [screen, route] of Object.entries({
    Golf: [],
    "Stroke 1": ["play"],
    Power: ["line:cup"],
    "Hole in One": ["power:firm"],
    "Score Card": ["scores"],
    Courses: ["main-menu", "courses"],
  })) {
    await golf.activate(...route);
    if (screen === "Hole in One") await golf.watchTheRoll();
    await expect(golf.heading).toHaveText(screen);
    await audit(page, screen);
  }
  await golf.activate("new-course");
  await expect(golf.item("square:A1")).toBeAttached();
  await audit(page, "the editor");
});

test("the longest list of lines fits a laptop's window", async ({ golf, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await golf.openWithLists();
  await golf.activate("courses", "course:1", "holes", "hole:9");
  const buttons = page.locator(".cc-list .cc-button");
  await expect(buttons).toHaveCount(6);
  await expect(buttons.last()).toBeInViewport({ ratio: 1 });
});
