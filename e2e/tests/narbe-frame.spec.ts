// Games written for NARBE's hub, in our hub's frame.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import type { Frame, Page } from "@playwright/test";
import type { Game, Profile } from "../models/game.ts";
import { loadedFrame, narbeList, serveGames } from "../models/narbe.ts";
import { gamepadButton, key, SwitchUser, touchAnywhere } from "../models/switches.ts";
import { audit } from "../support/audit.ts";
import type { StaticServer } from "../support/static-server.ts";
import { expect, test } from "../support/test.ts";

const oneSwitch = { scheme: "one-switch" };
const patience = 30_000;
let hub: StaticServer;

test.beforeAll(async () => void (hub = await serveGames(narbeList)));
test.afterAll(() => hub.close());

async function play(game: Game, id: string, profile: Profile): Promise<Frame> {
  await game.remember(profile);
  await game.visit(hub.url);
  await game.activate(`game:${id}`);
  return loadedFrame(game.page);
}

async function waitForItem(game: Game, frame: Frame, label: string): Promise<void> {
  for (let waits = 0; (await frame.locator(".lit").textContent()) !== label; waits++) {
    expect(waits, `the game's scan reaches ${label}`).toBeLessThan(40);
    await game.wait(500);
  }
}

async function expectBackOn(game: Game, id: string): Promise<void> {
  await expect(game.page.locator("iframe")).toHaveCount(0);
  await game.expectHighlight(`game:${id}`);
}

const keysOf = (frame: Frame) => frame.evaluate<string[]>("keys.splice(0)");
const enter = ["keydown Enter 13", "keyup Enter 13"];
const space = ["keydown Space 32", "keyup Space 32"];

test("they are listed beside ours, and their markup stays text", async ({ page, game }) => {
  await game.open(`${hub.url}?scheme=direct`);
  await expect(game.item("game:sokoban")).toBeVisible();
  await expect(game.item("game:fruit")).toContainText("Fruit <b>Bowl</b>");
  await expect(game.item("game:fruit")).toContainText("<img src=x onerror=alert(1)>");
  await game.item("game:fruit").click();
  await expect(game.status).toHaveText("Fruit <b>Bowl</b>");
  await expect(page.locator("iframe")).toHaveAttribute("title", "Fruit <b>Bowl</b>");
  await page.clock.resume();
  await audit(page, "a framed game");
});

for (const [name, plug, control] of [
  ["Enter", key("Enter"), "Enter"],
  ["a letter", key("KeyQ"), "KeyQ"],
  ["a gamepad's button", gamepadButton, "Button1"],
  ["a touch", touchAnywhere, "Touch"],
] as const) {
  test(`${name} alone starts one, plays it, leaves it and continues it`, async ({
    page,
    game,
    synthesiser,
  }) => {
    const player = await SwitchUser.at(game, plug);
    await game.remember({ ...oneSwitch, bindings: [[control, "select"]] });
    await game.visit(hub.url);
    await player.choose("game:fruit");
    let frame = await loadedFrame(page);
    await player.press();
    await expect(frame.locator("#outcome")).toHaveText("Ate the apple");
    await waitForItem(game, frame, "Leave");
    await game.wait(1000);
    expect(await synthesiser.heard()).toContain("Leave");
    await player.press();
    await expectBackOn(game, "fruit");

    await player.choose("continue");
    frame = await loadedFrame(page);
    await expect(frame.getByRole("heading")).toHaveText("Fruit Bowl");
    await game.wait(patience);
    await player.choose("exit");
    await expectBackOn(game, "fruit");
  });
}

test("a long hold is the game's own", async ({ game }) => {
  const frame = await play(game, "fruit", oneSwitch);
  await game.hold("Enter", 8000);
  await expect(frame.locator("#outcome")).toHaveText("Held the apple");
  await expect(game.dialog).toHaveCount(0);
});

test("a game hears each press once, however early it listens", async ({ page, game }) => {
  const frame = await play(game, "plain", { scheme: "two-switch" });
  for (const gap of [10, 100, 300]) {
    await page.keyboard.press("NumpadEnter");
    await game.wait(gap);
  }
  await game.press("Space");
  expect(await keysOf(frame)).toEqual([...enter, ...space]);
  await expect(frame.getByRole("button")).toHaveText("2");
});

test("a game with no way out is left after a wait, and cannot talk over that", async ({
  game,
  synthesiser,
}) => {
  const player = await SwitchUser.at(game, key("Enter"));
  const frame = await play(game, "plain", oneSwitch);
  const chatters = async () => {
    await frame.evaluate("synthesiser.started.length = 0; chatter()");
    await game.wait(100);
    return frame.evaluate("synthesiser.started.length > 0");
  };
  await game.wait(patience - 1000);
  await expect(game.dialog).toHaveCount(0);
  await game.wait(1000);
  await game.expectHighlight("continue");
  expect(await chatters()).toBe(false);
  await game.wait(2000);
  expect(await synthesiser.heard()).toContain("Keep playing");

  await player.choose("continue");
  await player.press();
  expect(await keysOf(frame)).toEqual(enter);
  expect(await chatters()).toBe(true);
  await game.wait(patience);
  await player.choose("exit");
  await expectBackOn(game, "plain");
});

test("its settings are the player's, and a harder one is a trial", async ({ game }) => {
  const frame = await play(game, "fruit", oneSwitch);
  await waitForItem(game, frame, "Speed");
  await game.press("Enter");
  await expect(frame.locator("#outcome")).toHaveText("Speed 2, 3000");
  expect(await game.savedProfile()).toMatchObject({ scan: 3000 });

  await waitForItem(game, frame, "Auto Scan");
  await game.press("Enter");
  await expect(frame.locator("#outcome")).toHaveText("Auto Scan false");
  await expect(game.dialog).toContainText("Keep this change?");
  await game.wait(60_000);
  await expect(game.dialog).toHaveCount(0);
  await waitForItem(game, frame, "Leave");
  await game.press("Enter");
  await expectBackOn(game, "fruit");
});

test("a keyboard plays, types and leaves", async ({ page, game }) => {
  await game.open(`${hub.url}?scheme=direct`);
  await game.item("game:plain").focus();
  await page.keyboard.down("Enter");
  const frame = await loadedFrame(page);
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.up("Enter");
  await game.press("Space", "Enter", "ArrowLeft");
  expect((await keysOf(frame)).slice(0, 5)).toEqual([...space, ...enter, "keydown ArrowLeft 37"]);
  await frame.getByRole("textbox").pressSequentially("max p");
  await expect(frame.getByRole("textbox")).toHaveValue("max p");
  await game.press("Escape");
  await game.expectHighlight("continue");
  await game.press("Enter");
  await expect(page.locator("iframe")).toBeFocused();
  await game.press("Escape", "ArrowDown", "ArrowDown");
  await game.expectHighlight("exit");
  await game.press("Enter");
  await expectBackOn(game, "plain");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger plays and leaves, and the game has most of the screen", async ({ page, game }) => {
    const frame = await play(game, "plain", { scheme: "direct" });
    for (const id of ["curbcut:guest.step", "curbcut:guest.select"]) {
      await expect(game.item(id)).toBeInViewport({ ratio: 1 });
      await game.item(id).tap();
      await game.wait();
    }
    expect(await keysOf(frame)).toEqual([...space, ...enter]);
    expect((await page.locator("iframe").boundingBox())!.height).toBeGreaterThan(500);
    await game.item("pause").tap();
    await game.liveItem("exit").tap();
    await expectBackOn(game, "plain");
  });
});

test("only the frame that it opened can close a game", async ({ page, game }) => {
  const frame = await play(game, "plain", oneSwitch);
  const post = (from: Page | Frame) =>
    from.evaluate(() => {
      top!.postMessage({ action: "focusBackButton" }, "*");
    });
  const arrived = page.evaluate(() => new Promise((done) => (onmessage = () => done(true))));
  await post(page);
  await arrived;
  await expect(page.locator("iframe")).toHaveCount(1);
  await post(frame);
  await expectBackOn(game, "plain");
});

test("a link to the hub closes the game, and a reload keeps it", async ({ page, game }) => {
  await play(game, "plain", oneSwitch);
  await page.reload();
  await (await loadedFrame(page)).evaluate(() => location.assign("../../../index.html"));
  await expectBackOn(game, "plain");
});

test("a game that is missing says so aloud", async ({ game, errors, synthesiser }) => {
  await game.open(`${hub.url}?scheme=one-switch`);
  await game.activate("game:gone");
  await expect(game.caption).toHaveText("Gone could not be loaded.");
  await expectBackOn(game, "gone");
  await game.wait(4000);
  expect(await synthesiser.heard()).toContain("Gone could not be loaded.");
  errors.length = 0;
});

test("a game that never answers can be left", async ({ page, game }) => {
  const player = await SwitchUser.at(game, key("Enter"));
  await page.route("**/PLAIN/", () => {});
  await game.open(`${hub.url}?scheme=one-switch`);
  await game.activate("game:plain");
  await game.wait(patience);
  await player.choose("exit");
  await expectBackOn(game, "plain");
});

test("a game that goes to another origin is closed for a switch player", async ({ game }) => {
  const frame = await play(game, "plain", oneSwitch);
  await frame.evaluate(() => location.assign(location.href.replace("127.0.0.1", "localhost")));
  await expect(game.caption).toContainText("Plain went to another site");
  await expectBackOn(game, "plain");
});

/** Calls every method, with arguments of every kind. Answers with those that threw. */
const misuse = `Object.entries({ NarbeScanManager, NarbeVoiceManager, SafeAudio }).flatMap(
  ([name, api]) => Object.keys(api).flatMap((method) =>
    [undefined, null, "x", -1, NaN, {}, [], () => {}].flatMap((value) => {
      try { api[method](value, method === "preload" ? undefined : value); return []; }
      catch (error) { return name + "." + method + ": " + error; }
    })))`;

test("the shared scripts never throw, in the hub or on their own", async ({ page, game }) => {
  const frame = await play(game, "fruit", { scheme: "direct" });
  expect(await frame.evaluate("SafeAudio.builtIns()")).toHaveLength(12);
  expect(await frame.evaluate(misuse)).toEqual([]);

  await page.goto(frame.url());
  await game.press("Space", "Enter");
  await expect(page.locator("#outcome")).toHaveText("Speed 2, 3000");
  expect(await page.evaluate(misuse)).toEqual([]);
});

test("a game picks among the hub's voices", async ({ game, synthesiser }) => {
  const frame = await play(game, "fruit", oneSwitch);
  const voice = { lang: "en-GB", localService: true, default: false };
  await synthesiser.offer(["Ann", "Bob"].map((name) => ({ ...voice, name })));
  expect(await frame.evaluate("NarbeVoiceManager.cycleVoice()")).toBe(true);
  expect(await frame.evaluate("NarbeVoiceManager.getSettings()")).toMatchObject({
    voiceIndex: 1,
    voiceName: "Bob",
  });
  expect(await game.savedProfile()).toMatchObject({ voice: "Bob" });
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a bad list is explained, and a mended one shows at the next load", async ({
    page,
    game,
  }) => {
    const folder = await mkdtemp(`${tmpdir()}/curbcut-games-`);
    await writeFile(`${folder}/games.json`, '{"games": [');
    await writeFile(`${folder}/new.html`, "<h1>New</h1>");
    const other = await serveGames(`${folder}/games.json`);
    try {
      await game.open(`${other.url}?scheme=direct`);
      await expect(page.getByText("The list of games could not be read").first()).toBeVisible();
      await expect(game.item("game:sokoban")).toBeVisible();
      await expect.poll(() => page.evaluate("!!navigator.serviceWorker.controller")).toBe(true);

      const games = [{ id: "new", title: "New", path: "new.html" }];
      await writeFile(`${folder}/games.json`, JSON.stringify({ games }));
      await page.reload();
      await game.item("game:new").click();
      await expect((await loadedFrame(page)).getByRole("heading")).toHaveText("New");
    } finally {
      other.close();
      await rm(folder, { recursive: true });
    }
  });
});

for (const way of ["input.click()", "label.click()", "showOpenFilePicker().catch(() => {})"]) {
  test(`a switch's press opens no file picker by ${way}`, async ({ game, page }) => {
    let pickers = 0;
    page.on("filechooser", () => pickers++);
    const frame = await play(game, "fruit", oneSwitch);
    await frame.evaluate(`
      const markup = '<label>Picture <input type="file" hidden></label>';
      document.body.insertAdjacentHTML("afterbegin", markup);
      const [label, input] = [document.querySelector("label"), document.createElement("input")];
      input.type = "file";
      addEventListener("keyup", () => ${way});
    `);
    await game.press("Enter");
    await expect(game.caption).toContainText("a switch cannot pick a file");
    expect(pickers).toBe(0);

    await frame.getByText("Picture").click();
    await expect.poll(() => pickers).toBe(1);
  });
}

test("a game whose page never comes is told of, and one switch leaves it", async ({
  page,
  game,
  synthesiser,
}) => {
  await page.route("**/FRUIT/index.html", () => {});
  const user = await SwitchUser.at(game, key("Enter"));
  await game.remember(oneSwitch);
  await game.visit(hub.url);
  await game.activate("game:fruit");
  for (let presses = 0; presses < 19; presses++) {
    await page.keyboard.press("Enter");
    await game.wait(1000);
  }
  await game.wait(3000);
  expect((await synthesiser.heard()).join(" ")).toMatch(/is still loading.*taking a long time/);
  await user.choose("exit");
  await expectBackOn(game, "fruit");
});
