import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import type { Game } from "../models/game.ts";
import { expect, test, type Models } from "../support/test.ts";
import { exportedUrl, fixtureUrl } from "../support/urls.ts";

test("games come from games.json, and their text stays text", async ({ page, game }) => {
  const games = [{ id: "bold", title: "<b>Bold</b>", path: "sokoban/" }, { id: "broken" }];
  await page.route("**/games.json", (route) => route.fulfill({ json: { games } }));
  await game.open("/?scheme=direct");
  await expect(game.item("game:bold")).toHaveText("<b>Bold</b>");
  await expect(page.getByText("Entry 2 was skipped: it has no title.").first()).toBeVisible();
});

test("swapping keeps the document and fullscreen, and sets the title and address", async ({
  page,
  game,
}) => {
  await game.open(exportedUrl("sokoban/?level=1&scheme=direct"));
  const html = await page.evaluateHandle(async () => {
    await document.documentElement.requestFullscreen();
    return document.documentElement;
  });
  await exit(game);
  await game.expectHighlight("game:sokoban");
  await expect(page).toHaveURL(exportedUrl("?from=sokoban"));
  await expect(page).toHaveTitle("Curbcut");
  await expect(game.item("game:sokoban").locator("img")).not.toHaveJSProperty("naturalWidth", 0);

  await game.item("continue").click();
  await expect(page).toHaveURL(exportedUrl("sokoban/?level=1"));
  await expect(page).toHaveTitle("Sokoban");
  expect(await html.evaluate((html) => document.fullscreenElement === html)).toBe(true);
});

test("the browser's Back and Forward swap too", async ({ page, sokoban }) => {
  await sokoban.open("/?scheme=direct");
  await sokoban.item("game:sokoban").click();
  await sokoban.item("play").click();
  await sokoban.press("ArrowDown");
  await page.goBack();
  await expect(sokoban.item("game:sokoban")).toBeVisible();
  await page.goForward();
  await sokoban.expectMoves(1);
});

test("the game's title is spoken after a swap", async ({ game, synthesiser }) => {
  await game.open("/?scheme=one-switch");
  await game.activate("game:sokoban");
  await expect(game.item("play")).toBeVisible();
  const before = (await synthesiser.heard()).length;
  await game.wait(1000);
  expect((await synthesiser.heard())[before]).toMatch(/^Sokoban/);
});

test("a key or button that is still down does nothing in the next game", async ({
  page,
  game,
  gamepads,
}) => {
  await game.open("/?scheme=direct");
  await page.keyboard.down("Enter");
  await expect(game.item("play")).toBeVisible();
  await game.sendKey("keydown", { code: "Enter", key: "Enter" });
  await page.keyboard.up("Enter");
  await game.expectHighlight("play");

  await gamepads.connect();
  await game.item("exit").focus();
  await gamepads.down("a");
  await game.expectHighlight("game:sokoban");
  await game.wait();
  await gamepads.up("a");
  await game.wait(1000);
  await game.expectHighlight("game:sokoban");
});

test("a game that was left is collected, with its listeners", async ({ page, game, context }) => {
  await game.open("/sokoban/?level=1&scheme=direct");
  const browser = await context.newCDPSession(page);
  const evaluate = async (expression: string) =>
    (await browser.send("Runtime.evaluate", { expression })).result.objectId!;
  const afterRoundTrips = async (count: number) => {
    for (let trip = 0; trip < count; trip++) {
      await exit(game);
      await game.expectHighlight("game:sokoban");
      await game.activate("continue");
      await expect(game.item("undo")).toBeVisible();
    }
    await game.wait(1000);
    const prototypeObjectId = await evaluate("WebAssembly.Memory.prototype");
    const { objects } = await browser.send("Runtime.queryObjects", { prototypeObjectId });
    const objectId = objects.objectId!;
    await browser.send("Runtime.releaseObject", { objectId });
    const { listeners } = await browser.send("DOMDebugger.getEventListeners", {
      objectId: await evaluate("window"),
    });
    const styles = await page.locator("style").count();
    return { memories: objects.description, listeners: listeners.length, styles };
  };
  const early = await afterRoundTrips(1);
  expect(await afterRoundTrips(5)).toEqual(early);
});

test("a game that will not load leads back, and loads at the next try", async ({
  page,
  game,
  errors,
}) => {
  await game.open("/?scheme=direct");
  await page.route("**/sokoban/game.js", (route) => route.abort(), { times: 1 });
  await game.item("game:sokoban").click();
  await expect(page.getByRole("alert")).toContainText("Sokoban could not be loaded");
  errors.length = 0;
  await page.keyboard.press("1");
  await game.item("game:sokoban").click();
  await expect(game.item("play")).toBeVisible();
});

test.describe("after a panic", () => {
  test.use({ hasTouch: true });

  async function crash(page: Page, errors: string[], cause: () => Promise<void>): Promise<void> {
    await page.route(hubOfFixtures(), (route) => route.fulfill({ body: "The hub" }));
    await page.goto(fixtureUrl("crash"));
    await cause();
    await expect(page.getByRole("button", { name: "Back to the games" })).toBeFocused();
    expect(errors.splice(0).join()).toContain("the player asked for it");
  }

  test("a player who uses the voice hears of it", async ({ page, game, errors, synthesiser }) => {
    await game.remember({ scheme: "one-switch" });
    await crash(page, errors, () => game.activate("panic"));
    await game.wait(1000);
    expect((await synthesiser.heard()).at(-1)).toContain("crash has stopped working");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("the key that caused it does not dismiss the alert", async ({ page, game, errors }) => {
    await game.remember({ scheme: "direct" });
    await crash(page, errors, () => page.keyboard.down("Enter"));
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await page.clock.resume();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await expect(page.getByRole("alert")).toContainText("crash has stopped working");
  });

  const presses: Record<string, (models: Pick<Models, "game" | "gamepads">) => Promise<void>> = {
    "any key": ({ game }) => game.page.keyboard.press("7"),
    "a right click": ({ game }) => game.page.mouse.click(5, 500, { button: "right" }),
    "a touch": ({ game }) => game.page.touchscreen.tap(5, 500),
    "a gamepad's button": async ({ gamepads }) => {
      await gamepads.connect();
      await gamepads.down("b");
    },
  };
  for (const [name, press] of Object.entries(presses)) {
    test(`${name} leads back`, async ({ page, game, gamepads, errors }) => {
      await game.remember({ scheme: "direct" });
      await crash(page, errors, () => game.activate("panic"));
      await press({ game, gamepads });
      await expect(page).toHaveURL(hubOfFixtures());
    });
  }
});

function hubOfFixtures(): string {
  return new URL("../", fixtureUrl("crash")).href;
}

function exit(game: Game): Promise<void> {
  return game.activate("pause", "exit");
}

for (const [width, height, hasTouch] of [
  [1280, 720, false],
  [820, 1180, true],
  [360, 640, true],
  [640, 360, true],
] as const) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

    test("every game is in view on the front page", async ({ game }) => {
      await game.open("/?scheme=direct");
      for (const id of ["sokoban", "island", "adventure", "golf", "rally"]) {
        await expect(game.item(`game:${id}`)).toBeInViewport({ ratio: 0.95 });
      }
    });
  });
}
