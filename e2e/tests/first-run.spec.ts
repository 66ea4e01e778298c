import type { Game } from "../models/game.ts";
import { key, SwitchUser } from "../models/switches.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const question = "How do you play?";
const answer = (way: string) => `curbcut:first-run.${way}`;

async function expectThrough(game: Game, scheme: string) {
  await expect(game.dialog).toBeHidden();
  expect(await game.savedProfile()).toMatchObject({ scheme });
  await game.page.reload();
  await expect(game.item("game:sokoban")).toBeVisible();
  await expect(game.dialog).toBeHidden();
}

test.describe("most people are through for good", () => {
  test.beforeEach(async ({ game }) => {
    await game.visit("/");
    await expect(game.dialog).toHaveAccessibleName(question);
  });

  test("in one click", async ({ game }) => {
    await game.item(answer("direct")).click();
    await expectThrough(game, "direct");
  });

  test("with an arrow and Enter", async ({ game }) => {
    await game.press("ArrowDown", "Enter");
    await expectThrough(game, "direct");
  });

  test.describe("on a phone", () => {
    test.use(phone);
    test("in one touch", async ({ game }) => {
      await game.item(answer("direct")).tap();
      await expectThrough(game, "direct");
    });
  });
});

test("the page is still and silent until something is pressed", async ({ game, synthesiser }) => {
  await game.visit("/");
  await game.wait(20_000);
  await expect(game.highlight).toHaveCount(0);
  expect(await synthesiser.started()).toEqual([]);

  await game.press("1");
  await game.expectHighlight(answer("one-switch"));
  await game.wait(2000);
  expect((await synthesiser.heard()).join(" ")).toContain("One switch");
});

for (const way of ["two-switch", "direct"]) {
  for (const name of ["Enter", "1"]) {
    test(`with ${name} alone, ${way} chosen by mistake undoes itself`, async ({ game }) => {
      const player = await SwitchUser.at(game, key(name));
      await game.visit("/");
      await player.press();
      await player.choose(answer(way));
      await expect(game.dialog).toHaveAccessibleName("Keep this change?");
      expect(await game.savedProfile()).toEqual({});

      await game.wait(45_000);
      await expect(game.dialog).toHaveAccessibleName(question);
      await player.choose(answer("one-switch"));
      await expectThrough(game, "one-switch");
    });
  }
}

test("a switch user left in the direct scheme holds Enter to be asked again", async ({ game }) => {
  const player = await SwitchUser.at(game, key("Enter"));
  await game.open("/sokoban/");
  await game.hold("Enter", 5100);
  await expect(game.dialog).toHaveAccessibleName(question);
  await player.choose(answer("one-switch"));
  expect(await game.savedProfile()).toMatchObject({ scheme: "one-switch" });
});

test("a link into play asks nothing of someone who presses an arrow", async ({ sokoban }) => {
  await sokoban.visit("/sokoban/?level=1");
  await sokoban.press("ArrowDown", "Enter");
  await sokoban.expectMoves(1);
  await expect(sokoban.page.getByRole("dialog", { name: question })).toBeHidden();
});

test("a link into play asks someone whose first press may be a switch", async ({ sokoban }) => {
  const player = await SwitchUser.at(sokoban, key("Space"));
  await sokoban.visit("/sokoban/?level=1");
  await player.press();
  await expect(sokoban.dialog).toHaveAccessibleName(question);
  await sokoban.wait(3500);
  await player.choose(answer("one-switch"), "push:1,3:up");
  await sokoban.expectMoves(3);
});
