import { readFile } from "node:fs/promises";
import type { HostPage } from "../models/host-page.ts";
import { SwitchUser, gamepadButton, touchAnywhere } from "../models/switches.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { packageFolder } from "../support/paths.ts";
import { exportedUrl } from "../support/urls.ts";

const keys = "Left=ArrowLeft, Right=ArrowRight, Jump=Space";
const direct = "?scheme=direct";

interface Walker {
  reads?: string;
  on?: string;
  capture?: boolean;
  data?: string;
  isTagFirst?: boolean;
  /** The engine is not going to start, or not yet. */
  isStalled?: boolean;
}

async function openWalker(host: HostPage, query: string, walker: Walker = {}): Promise<void> {
  const { reads = "code", on = "document", capture, data = `data-keys="${keys}"` } = walker;
  const tag = `<script src="../retrofit.js" ${data}></script>`;
  const game = `<output>Place 0</output><script src="walker.js" data-reads="${reads}"
    data-on="${on}" ${capture ? 'data-capture="yes"' : ""}></script>`;
  await host.compose({
    query,
    ...(walker.isTagFirst ? { head: tag, body: game } : { body: game + tag }),
  });
  if (!walker.isStalled) await host.expectShell();
}

const ways: Walker[] = [
  { reads: "key", on: "window" },
  { reads: "code", on: "document", capture: true },
  { reads: "keyCode", on: "body" },
  { reads: "which", on: "body", capture: true },
  { reads: "keyCode", on: "window", capture: true, isTagFirst: true },
  { reads: "held", on: "document" },
];

for (const way of ways) {
  test(`one switch plays a game that reads ${JSON.stringify(way)}`, async ({
    host,
    user,
    game,
  }) => {
    await openWalker(host, oneSwitch, way);
    await user.choose("Right", "Jump", "Left", "pause");
    await game.press("ArrowLeft", "q");
    await user.choose("continue");
    await game.press("Space");

    const moves = await host.read<string[]>("walker.moves");
    expect(way.reads === "held" ? [...new Set(moves)] : moves).toEqual(["right", "jump", "left"]);
    expect(await host.read("walker.events")).toEqual([
      "keydown ArrowRight",
      "keyup ArrowRight",
      "keydown Space",
      "keypress Space",
      "keyup Space",
      "keydown ArrowLeft",
      "keyup ArrowLeft",
    ]);
  });
}

test("the exported site has the same script as the package", async ({ request }) => {
  const exported = await (await request.get(exportedUrl("retrofit.js"))).text();
  expect(exported === (await readFile(`${packageFolder}/dist/retrofit.js`, "utf8"))).toBe(true);
});

test("no key reaches the game while the engine loads", async ({ host, page, game }) => {
  await page.addInitScript(() => {
    const compile = WebAssembly.compile;
    const ready = new Promise((go) => Object.assign(window, { go }));
    WebAssembly.compile = async (bytes) => ready.then(() => compile(bytes));
  });
  await openWalker(host, oneSwitch, { isStalled: true });
  await page.keyboard.press("Space");
  await page.keyboard.down("Enter");
  await host.read("go()");
  await host.expectShell();
  await page.keyboard.up("Enter");
  await game.wait();
  expect(await host.read("walker.events")).toEqual([]);
});

test("if the engine cannot load, the page says so and keeps its keys", async ({
  host,
  page,
  game,
  errors,
}) => {
  await page.addInitScript(
    () => (WebAssembly.compile = () => Promise.reject(new Error("refused"))),
  );
  await openWalker(host, direct, { reads: "held", isStalled: true });
  await expect(page.getByRole("alert")).toHaveText("Curbcut could not start: refused");
  await game.hold("ArrowRight", 200);
  expect(await host.read("walker.place")).toBeGreaterThan(0);
  expect(errors.splice(0)).toHaveLength(1);
});

test("a keyboard holds a key for as long as it is down, and keeps the game's other keys", async ({
  host,
  game,
}) => {
  await openWalker(host, direct, { reads: "held", on: "body", isTagFirst: true });
  await game.hold("ArrowRight", 1000);
  expect(await host.read("walker.place")).toBe(20);
  await game.hold("q", 60);
  await game.press("p");
  await expect(game.heading).toHaveText("Paused");
  expect(await host.read("[...new Set(walker.moves)]")).toEqual(["right", "quit"]);
  expect(await host.read("walker.events.join()")).not.toContain("KeyP");
});

test("losing the window lets a held key up", async ({ host, game, page }) => {
  await openWalker(host, direct, { reads: "held" });
  await page.keyboard.down("ArrowLeft");
  await game.wait();
  await game.loseWindowFocus();
  expect(await host.read("walker.events.at(-1)")).toBe("keyup ArrowLeft");
});

test("a gamepad holds a direction, and A is the first other key", async ({
  host,
  game,
  gamepads,
}) => {
  await openWalker(host, direct, { reads: "held" });
  await game.wait(1000);
  await gamepads.connect();
  await gamepads.down("left");
  await game.wait(1000);
  await gamepads.up("left");
  await gamepads.press("a");
  await game.wait();
  expect(await host.read("walker.place")).toBeLessThan(-18);
  expect(await host.read("walker.moves.at(-1)")).toBe("jump");
  expect(await host.read("navigator.getGamepads()")).toEqual([]);
});

test("a key that the player has bound stands for the game's", async ({ host, game }) => {
  await openWalker(host, direct);
  await game.openMore("section.controls");
  await game.activate("curbcut:keys", "curbcut:key.right");
  await game.wait(1000);
  await game.press("j", "p", "j");
  expect(await host.read("walker.events")).toEqual(["keydown ArrowRight", "keyup ArrowRight"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("the touch pad holds a key, and no touch on it reaches the game", async ({
    host,
    game,
    fingers,
  }) => {
    await openWalker(host, direct, { reads: "held", on: "window" });
    await fingers.down(game.padButton("right"));
    await game.wait(500);
    await fingers.up();
    await game.wait();
    await fingers.tap(game.padButton("a"));
    await game.wait();
    expect(await host.read("walker.place")).toBe(10);
    expect(await host.read("walker.moves.at(-1)")).toBe("jump");
    expect(await host.read("walker.events.filter((it) => !it.startsWith('key'))")).toEqual([]);
  });
});

for (const [name, plug] of Object.entries({ gamepadButton, touchAnywhere }))
  test.describe(() => {
    test.use({ hasTouch: true });
    test(`a first visit with only a ${name} gets to play`, async ({ host, game }) => {
      const user = await SwitchUser.at(game, plug);
      await openWalker(host, "");
      await game.wait(1000);
      await user.press();
      await user.choose("curbcut:first-run.one-switch");
      if (plug === touchAnywhere) await user.choose("curbcut:keep");
      await user.choose("Right");
      await game.wait();
      expect(await host.read("walker.events")).toEqual(["keydown ArrowRight", "keyup ArrowRight"]);
    });
  });

test("a key can be held for a time, or latched until it is chosen again", async ({
  host,
  user,
  game,
}) => {
  const settings = `{ keys: [{ label: "Stride", code: "ArrowRight", hold: 600 },
    { label: "Walk", code: "ArrowLeft", latch: true }] }`;
  await host.compose({
    query: oneSwitch,
    head: `<script src="../retrofit.js"></script><script>Curbcut.retrofit(${settings})</script>`,
    body: '<output></output><script src="walker.js" data-reads="held" data-on="window"></script>',
  });
  await host.expectShell();
  await user.choose("Stride");
  await game.wait(2000);
  expect(await host.read("walker.place")).toBe(12);
  await user.choose("Walk");
  await game.wait(5000);
  await expect(game.item("Walk")).toHaveText("Let go of Walk");
  await user.choose("Walk");
  const place = await host.read<number>("walker.place");
  await game.wait(2000);
  expect(place).toBeLessThan(-80);
  expect(await host.read("walker.place")).toBe(place);
});

test("a game with one key is played by the switch itself", async ({ host, user, game }) => {
  await openWalker(host, oneSwitch, { data: 'data-keys="Jump=Space"' });
  await user.press();
  await user.press();
  expect(await host.read("walker.moves")).toEqual(["jump", "jump"]);
  await game.wait(31_000);
  await user.choose("pause");
  await expect(game.heading).toHaveText("Paused");
});

test("a bad entry is named and left out, and a label stays text", async ({
  host,
  user,
  game,
  errors,
}) => {
  const label = "<img src=x onerror=alert(1)> & go";
  const data = `data-targets="td[" data-keys="Left=left, Jump,\n ${label}=ArrowRight, pause=KeyQ,"`;
  await openWalker(host, oneSwitch, { data });
  await user.choose(label);
  await expect(game.item(label)).toHaveText(label);
  expect(await host.read("walker.moves")).toEqual(["right"]);
  expect(errors.splice(0)).toEqual([
    'Curbcut: data-targets is "td[", which is not a CSS selector',
    'Curbcut: data-keys gives "Left" the key "left", which is not a key\'s code; did you mean ArrowLeft?',
    'Curbcut: data-keys has "Jump", which is not a label and a key\'s code; write it like Left=ArrowLeft',
    'Curbcut: data-keys has the label "pause", which is the shell\'s; choose another',
  ]);
});

test("with nothing usable, the cause is shown and the page is as it was", async ({
  host,
  page,
  game,
  errors,
}) => {
  await openWalker(host, direct, { data: 'data-keys="<b>Left</b>=37"', isStalled: true });
  await expect(page.getByRole("alert")).toContainText('"<b>Left</b>" the key "37"');
  await game.press("Enter");
  expect(await host.read("walker.moves")).toEqual(["menu"]);
  await expect(host.shell).toHaveCount(0);
  expect(errors.splice(0)).toHaveLength(1);
});
