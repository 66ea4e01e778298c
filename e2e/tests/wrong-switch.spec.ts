import type { Game } from "../models/game.ts";
import * as switches from "../models/switches.ts";
import { key, SwitchUser, typing } from "../models/switches.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const question = (game: Game) => game.page.getByRole("dialog", { name: "Is this your switch?" });

/** Presses once in every scan step, wherever that leads, until the question comes. */
async function pressUntilAsked(game: Game, player: SwitchUser) {
  for (let steps = 0; steps < 55 && !(await question(game).isVisible()); steps++) {
    await game.wait(1800);
    await player.press();
    await expect(game.page.locator("[data-curbcut]")).toBeAttached();
  }
  await expect(question(game)).toBeVisible();
}

async function playAndLeave(game: Game, player: SwitchUser) {
  await player.choose("curbcut:switch-question.yes", "curbcut:keep");
  expect(await game.savedProfile()).toMatchObject({ scheme: "one-switch" });
  await game.visit("/");
  await player.choose("game:sokoban");
  await expect(game.page).toHaveURL(/sokoban/);
  await expect(game.liveItem("game:sokoban")).toHaveCount(0);
  await game.visit("/sokoban/?level=1");
  await player.choose("pause", "exit");
  await expect(game.item("game:sokoban")).toBeVisible();
}

const cases = [
  ["Space", "/?scheme=one-switch", key("Space")],
  ["Enter", "/?scheme=two-switch", key("Enter")],
  ["Enter", "/?scheme=direct", key("Enter")],
  ["Tab", "/", key("Tab")],
  ["Tab", "/rally/?scheme=direct", key("Tab")],
  ["an arrow", "/", key("ArrowDown")],
  ["Escape", "/island/?new&scheme=direct", key("Escape")],
  ["~1", "/?scheme=one-switch", typing("Shift+Backquote", "1")],
  ["a gamepad's button", "/golf/?scheme=two-switch", switches.gamepadButton],
  ["the right mouse button", "/?scheme=one-switch", switches.rightMouseButton],
  ["a mouse that lies still", "/?scheme=direct", switches.parkedMouse],
] as const;

for (const [name, address, plug] of cases) {
  test(`${name} alone at ${address} becomes the switch, plays and leaves`, async ({ game }) => {
    const player = await SwitchUser.at(game, plug);
    await game.visit(address);
    await pressUntilAsked(game, player);
    await playAndLeave(game, player);
  });
}

test("Enter alone is asked about, though the last visit ended on Exit Game", async ({ game }) => {
  const player = await SwitchUser.at(game, key("Enter"));
  await game.visit("/sokoban/?scheme=direct");
  while (!(await game.item("exit").and(game.highlight).count())) await game.press("ArrowDown");
  await game.press("Enter");
  await game.expectHighlight("game:sokoban");
  await pressUntilAsked(game, player);
});

test("a link with only a speed still asks, and F7 then plays at that speed", async ({ game }) => {
  const player = await SwitchUser.at(game, key("F7"));
  await game.visit("/?scan=3000");
  await game.page.reload();
  await expect(game.dialog).toHaveAccessibleName("How do you play?");
  await player.press();
  await player.choose("curbcut:first-run.one-switch");
  expect(await game.savedProfile()).toMatchObject({ scheme: "one-switch", scan: 3000 });
});

test("on a first visit to Rally, Tab and Enter choose keys", async ({ game }) => {
  await game.visit("/rally/");
  await game.press("Tab", "Enter");
  expect(await game.savedProfile()).toMatchObject({ scheme: "direct" });
});

test("Enter selects while Space is stuck down", async ({ game, synthesiser }) => {
  await game.open("/?scheme=two-switch");
  await game.page.keyboard.down("Space");
  await game.wait(7000);
  while (!(await game.item("settings").and(game.highlight).count())) await game.wait(1000);
  await game.press("Enter");
  await expect(game.dialog).toHaveAccessibleName("Settings");
  await game.wait(5000);
  expect((await synthesiser.heard()).join(" ")).toContain("Space seems to be stuck");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("someone who was only tapping the board can tap No", async ({ sokoban }) => {
    await sokoban.open("/sokoban/?level=1");
    for (let taps = 0; taps < 20 && !(await question(sokoban).isVisible()); taps++) {
      await sokoban.wait(2000);
      await sokoban.page.touchscreen.tap(4, 120);
    }
    await sokoban.wait(1000);
    await question(sokoban).getByRole("button", { name: "No" }).tap();
    await expect(sokoban.dialog).toBeHidden();
    expect(await sokoban.savedProfile()).not.toHaveProperty("scheme", "one-switch");
  });
});
