import type { Locator } from "@playwright/test";
import { boxOf } from "../models/geometry.ts";
import { gamepadPlayer, oneSwitchPlayer, scanMillis, type Player } from "../models/players.ts";
import { flagLanes, Rally, wholeRun } from "../models/rally.ts";
import { audit } from "../support/audit.ts";
import { desktop, phone } from "../support/screens.ts";
import { expect, test as base } from "../support/test.ts";

const test = base.extend<{ rally: Rally }>({ rally: ({ page }, use) => use(new Rally(page)) });

const midRace = { screen: "race", stage: 1, inputs: "900s" };
const cleared = { screen: "race", stage: 1, inputs: wholeRun };

interface Hands {
  choose: Player["choose"];
  /** The A button, or whatever stands for it. */
  goOn(): Promise<void>;
  /** Gets the car from one lane to another for the gate that has just been called. */
  steer(from: number, to: number): Promise<void>;
}

/** From the hub to the end of the first stage's count-up, by way of every flag. */
async function raceFirstStage(rally: Rally, { choose, goOn, steer }: Hands): Promise<void> {
  await choose("game:rally");
  await expect(rally.item("start")).toBeVisible();
  await choose("start");
  await choose("file:1");
  await choose("ready-name");
  await rally.hearTheCoach(goOn);
  await choose("stage:1");
  await rally.hearTheCoach(goOn);
  if (await rally.item("curbcut:speed.fast").count()) await choose("curbcut:speed.fast");
  for (const [gate, lane] of flagLanes.entries()) {
    await rally.runUntil(rally.gate(gate + 1));
    await steer(flagLanes[gate - 1] ?? 1, lane);
  }
  await rally.runUntil(rally.item("next"));
  await expect(rally.heading).toHaveText("Stage clear");
  await expect(rally.page.locator(".cc-text")).toContainText("Flags: 2,600");
}

/** Steers with one tap for each lane. */
function tapping(rally: Rally, tap: (way: "left" | "right") => Promise<void>): Hands["steer"] {
  return async (from, to) => {
    for (let taps = 0; taps < Math.abs(to - from); taps++) {
      await tap(to < from ? "left" : "right");
      await rally.wait(250);
    }
  };
}

test.describe("from the hub, through a stage, and back", () => {
  test.use(phone);

  test("by touch", async ({ rally }) => {
    await rally.remember({ scheme: "direct" });
    await rally.open("/");
    const choose = (id: string) => rally.liveItem(id).tap();
    await raceFirstStage(rally, {
      choose,
      goOn: () => rally.padButton("a").tap(),
      steer: tapping(rally, (way) => rally.padButton(way).tap()),
    });
    await choose("pause");
    await choose("exit");
    await expect(rally.item("game:rally")).toBeVisible();
  });

  test("by gamepad", async ({ rally, gamepads }) => {
    await rally.remember({ "driving-speed": "fast" });
    await rally.open("/");
    const player = gamepadPlayer(rally, gamepads);
    const goOn = () => gamepads.press("a");
    await raceFirstStage(rally, {
      async choose(id) {
        if (id !== "start") return player.choose(id);
        await gamepads.connect();
        await gamepads.press("start");
      },
      goOn,
      steer: tapping(rally, (way) => gamepads.press(way)),
    });
    await player.pause();
    await player.choose("exit");
    await expect(rally.item("game:rally")).toBeVisible();
  });

  test("by Enter alone", async ({ rally }) => {
    const settings = { scan: scanMillis, speech: "off", "driving-speed": "fast" };
    await rally.remember({ scheme: "one-switch", ...settings });
    await rally.open("/");
    const player = oneSwitchPlayer(rally);
    const offer = rally.item("curbcut:form.list");
    await raceFirstStage(rally, {
      choose: (id) => player.choose(id),
      async goOn() {
        await rally.press("Enter");
        if (await offer.count()) await player.choose("curbcut:form.list");
      },
      async steer(_, to) {
        await rally.runUntil(rally.item(`lane:${to}`));
        await player.choose(`lane:${to}`);
      },
    });
    await player.pause();
    await player.choose("exit");
    await expect(rally.item("game:rally")).toBeVisible();
  });
});

for (const [hand, screen] of Object.entries({ mouse: desktop, finger: phone })) {
  test.describe(`with a ${hand} on the road itself`, () => {
    test.use(screen);

    test("a newcomer chooses a speed, and takes every flag", async ({ rally }) => {
      const press = (target: Locator, position?: { x: number; y: number }) =>
        hand === "mouse" ? target.click({ position }) : target.tap({ position });
      await rally.remember({ scheme: "direct" });
      await rally.open("/");
      await raceFirstStage(rally, {
        choose: (id) => rally.aim().then(() => press(rally.liveItem(id))),
        goOn: () => rally.aim().then(() => press(rally.liveItem("curbcut:next"))),
        steer: tapping(rally, async (way) => {
          const { width, height } = await boxOf(rally.canvas);
          await press(rally.canvas, { x: width * (way === "left" ? 0.3 : 0.7), y: height * 0.7 });
        }),
      });
      expect((await rally.savedProfile())["driving-speed"]).toBe("fast");
    });
  });
}

test("Tab pauses a race, and Shift+Tab is left to the browser", async ({ rally }) => {
  await rally.resume(midRace);
  await rally.press("Tab");
  await expect(rally.dialog).toHaveAccessibleName("Paused");
  await rally.activate("continue");
  await expect(rally.dialog).toBeHidden();
  const focused = await rally.page.evaluateHandle(() => document.activeElement);
  await rally.press("Shift+Tab");
  await expect(rally.dialog).toBeHidden();
  expect(await focused.evaluate((before) => before === document.activeElement)).toBe(false);
});

test("a reload in mid-race comes back to the same picture, paused", async ({ rally, page }) => {
  await rally.resume(midRace);
  await rally.hold("ArrowLeft", 500);
  await rally.layOut();
  const before = await rally.picture();
  await page.reload();
  await expect(rally.dialog).toHaveAccessibleName("Paused");
  await rally.wait(1000);
  await rally.activate("continue");
  await rally.layOut();
  expect((await rally.picture()) === before).toBe(true);
  await rally.wait(500);
  expect((await rally.picture()) === before).toBe(false);
});

test("the cursor is on the menus, and nowhere that has no choice", async ({ rally }) => {
  const seen: Record<string, boolean> = {};
  const look = async (screen: string) => void (seen[screen] = await rally.showsCursor());
  await rally.resume({ screen: "title" });
  await look("title");
  await rally.press("Enter");
  await look("files");
  await rally.activate("file:2", "own-name");
  await rally.press("ArrowDown");
  await look("name entry");
  await rally.activate("cancel", "ready-name");
  await look("dialogue");
  await rally.resume(cleared);
  await look("count");
  await rally.runUntil(rally.item("next"));
  await look("after the count");
  await rally.activate("replay");
  await look("replay");
  await rally.activate("pause", "back");
  await rally.runUntil(rally.item("next"));
  await rally.activate("stages");
  await look("stages");
  const shown = Object.keys(seen).filter((screen) => seen[screen]);
  expect(shown).toEqual(["files", "name entry", "after the count", "stages"]);
});

test("a menu asks for no frames", async ({ rally, page }) => {
  await rally.resume({ screen: "stages" });
  await rally.wait(2000);
  const frames = await page.evaluateHandle(() => {
    const counter = { count: 0 };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ((counter.count += 1), request(callback));
    return counter;
  });
  await rally.wait(5000);
  expect(await frames.evaluate(({ count }) => count)).toBe(0);
});

for (const media of [{ contrast: "more" }, { forcedColors: "active" }] as const) {
  test(`a race has four colours under ${JSON.stringify(media)}`, async ({ rally, page }) => {
    await page.emulateMedia(media);
    await rally.resume(midRace);
    await rally.wait(100);
    expect(await rally.colourCount()).toBe(4);
  });
}

test("axe finds nothing on the main screens", async ({ rally, page }) => {
  await page.clock.resume();
  await rally.remember({ steering: "list" });
  await rally.resume({ screen: "title" });
  for (const [screen, route] of Object.entries({
    title: [],
    files: ["start"],
    stages: ["file:1"],
    coach: ["stage:2"],
  })) {
    await rally.activate(...route);
    await audit(page, screen);
  }
  await rally.resume({ ...midRace, inputs: "330s" });
  await expect(rally.item("lane:0")).toBeVisible();
  await audit(page, "a gate");
  await rally.resume(cleared);
  await page.keyboard.press("Backspace");
  await expect(rally.item("next")).toBeVisible();
  await audit(page, "stage clear");
  await rally.activate("replay");
  await audit(page, "replay");
});

for (const viewport of [
  { width: 375, height: 667 },
  { width: 667, height: 375 },
]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ ...phone, viewport });

    test("every letter of name entry is in view", async ({ rally }) => {
      await rally.remember({ scheme: "one-switch", scan: 20_000, speech: "off" });
      await rally.resume({ screen: "files" });
      await rally.activate("file:2", "own-name");
      await expect(rally.item("cancel")).toBeInViewport({ ratio: 1 });
      const list = rally.dialog.locator(".cc-list");
      expect(await list.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    });
  });
}
