import type { Sokoban } from "../models/sokoban.ts";
import { tablet } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const word = "tulip";

/** A teacher with one finger, who types on the grid of letters. Every tap is counted. */
class Carer {
  taps = 0;
  readonly game: Sokoban;

  constructor(game: Sokoban) {
    this.game = game;
  }

  /** Taps these buttons of the shell, whose ids are given without `curbcut:`. */
  async tap(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await this.game.aim();
      await this.game.liveItem(`curbcut:${id}`).tap();
      this.taps++;
    }
  }

  async spell(text: string): Promise<void> {
    await this.tap(...[...text.toUpperCase()].map((letter) => `typing.${letter}`), "typing.done");
  }

  async add(name: string, way: string): Promise<void> {
    await this.tap("player.add");
    await this.spell(name);
    await this.tap(`way.${way}`);
  }

  /** Leaves For Carers, and answers who is to play. */
  async handTo(number: number, name: string): Promise<void> {
    await this.tap("back", `player.${number}`);
    await expect(this.game.item("curbcut:players")).toHaveText(name);
  }
}

async function touchTheMargin(game: Sokoban): Promise<void> {
  await game.page.touchscreen.tap(4, 400);
  await game.wait();
}

/** Amy has one switch, Bo has two, and Cy touches the glass anywhere. */
async function setUpTheClass(game: Sokoban): Promise<Carer> {
  const carer = new Carer(game);
  await game.visit("/");
  await carer.tap("first-run.direct", "carers");

  await carer.add("Amy", "one-switch");
  await game.press("1");
  await carer.tap("set-up.slower");
  await game.press("1");
  await expect(game.caption).toContainText("The switch works");
  await carer.tap("set-up.next", "set-up.next", "value.large", "set-up.next", "set-up.locked");
  await carer.spell(word);
  await carer.spell(word);

  await carer.add("Bo", "two-switch");
  await game.press("Space", "Enter");
  await game.press("Space", "Enter");
  await expect(game.caption).toContainText("The switch works");
  await carer.tap("set-up.next", "set-up.voice-off", "set-up.next", "set-up.next", "set-up.locked");

  await carer.add("Cy", "one-switch");
  await carer.tap("set-up.touch");
  await touchTheMargin(game);
  await expect(game.caption).toContainText("The switch works");
  await carer.tap("set-up.next", "set-up.next", "set-up.next", "set-up.locked");
  return carer;
}

async function profiles(game: Sokoban): Promise<[string, string][]> {
  return Object.entries(await game.stored())
    .filter(([key]) => key.endsWith("profile"))
    .sort();
}

test.use(tablet);
test.slow();

test("a carer sets up and locks three pupils in under 50 taps", async ({ sokoban: game }) => {
  const carer = await setUpTheClass(game);
  await expect(game.item("curbcut:player.2")).toContainText("One switch, 2.5 seconds, locked");
  await expect(game.item("curbcut:player.3")).toContainText("Two switches, locked");
  await expect(game.item("curbcut:player.4")).toContainText("One switch, 2 seconds, locked");
  test.info().annotations.push({ type: "taps", description: `${carer.taps}` });
  expect(carer.taps).toBeLessThan(50);
  expect(JSON.stringify(await game.stored()).toLowerCase()).not.toContain(word);
});

test("Amy cannot change player, keep another switch or open a hidden game", async ({
  page,
  sokoban: game,
}) => {
  const carer = await setUpTheClass(game);
  await carer.tap("player.2", "shown", "shown.game:sokoban", "back", "back");
  await carer.handTo(2, "Amy");
  const before = await profiles(game);

  await carer.tap("players");
  await expect(page.locator("input")).toHaveAttribute("type", "password");
  await carer.spell("carer");
  await expect(game.caption).toContainText("That is not the word");
  await game.wait(5000);
  await game.press("1");
  await expect(game.dialog).toBeHidden();

  await page.goto("/sokoban/?level=1", { waitUntil: "commit" });
  await expect(game.caption).toContainText("That game is hidden");
  await expect(game.item("curbcut:carers")).toBeVisible();
  await expect(game.item("game:sokoban")).toHaveCount(0);

  await game.wait(21_000);
  for (let tries = 0; tries < 30 && !(await game.dialog.isVisible()); tries++) {
    await game.wait(1000);
    await game.press("q");
  }
  await expect(game.dialog).toHaveAccessibleName("Is this your switch?");
  await game.press("q");
  while ((await game.nearness("curbcut:keep")) !== "on") await game.wait(1000);
  await game.press("q");
  await expect(game.caption).toContainText("Kept");
  expect(await profiles(game)).toEqual(before);
});

test("Bo cannot open Settings, or go Back into a game that has been hidden", async ({
  page,
  sokoban: game,
}) => {
  const carer = await setUpTheClass(game);
  await carer.handTo(3, "Bo");
  await game.activate("settings");
  await expect(game.caption).toContainText("Ask your carer");

  await game.activate("game:sokoban");
  await game.activate("collections", "import");
  await expect(game.dialog).toHaveAccessibleName("Type the carer's word");
  await game.activate("cancel", "back", "exit");

  await carer.tap("carers");
  await carer.spell(word);
  await carer.tap("player.3", "shown", "shown.game:sokoban", "back", "back", "back");
  await page.goBack();
  await expect(game.caption).toContainText("That game is hidden");
  await expect(game.item("curbcut:carers")).toBeVisible();
});

test("Cy's touch on For Carers leads nowhere, and the carer's does", async ({ sokoban: game }) => {
  const carer = await setUpTheClass(game);
  await carer.handTo(4, "Cy");
  const before = await profiles(game);
  await carer.tap("carers", "typing.G", "typing.H", "typing.done");
  await game.wait(45_000);
  await expect(game.dialog).toBeHidden();
  expect(await profiles(game)).toEqual(before);

  await carer.tap("carers");
  await carer.spell(word);
  await carer.tap("player.4", "lock");
  await expect(game.dialog).toContainText("not locked");
});
