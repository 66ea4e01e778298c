import { firstLevel } from "../models/sokoban.ts";
import * as switches from "../models/switches.ts";
import { SwitchUser, type Effort } from "../models/switches.ts";
import { expect, test } from "../support/test.ts";

const continueLastGame = "continue";

test.describe("a newcomer starts, adjusts, comes back offline and leaves", () => {
  test.use({ hasTouch: true, serviceWorkers: "allow" });

  for (const [name, plug] of Object.entries({
    "Enter alone": switches.key("Enter"),
    "the key 1 alone": switches.key("1"),
    "one gamepad button": switches.gamepadButton,
    "a touch anywhere": switches.touchAnywhere,
  })) {
    test(`with ${name}`, async ({ context, page, sokoban, newTab }) => {
      const newcomer = await SwitchUser.at(sokoban, plug);
      await sokoban.visit("/");
      await newcomer.press();
      await newcomer.choose("curbcut:first-run.one-switch");
      if (plug === switches.touchAnywhere) await newcomer.choose("curbcut:keep");
      await newcomer.choose("game:sokoban", "play");
      await newcomer.choose(firstLevel.pushes[0]);
      await sokoban.expectMoves(3);
      const pushes = await sokoban.pushes();

      await newcomer.choose("pause", "settings", "curbcut:setting.scan", "curbcut:value.1000");
      await newcomer.choose("curbcut:keep");
      expect(await sokoban.savedProfile()).toMatchObject({ scheme: "one-switch", scan: 1000 });
      await page.evaluate(async () => void (await navigator.serviceWorker.ready));
      await page.close();

      await context.setOffline(true);
      const later = await newTab();
      const returner = await SwitchUser.at(later, plug);
      await later.visit("/");
      await returner.choose(continueLastGame);
      await later.expectMoves(3);
      expect(await later.pushes()).toEqual(pushes);

      await returner.choose("pause", "exit");
      await later.expectHighlight("game:sokoban");
    });
  }
});

test.describe("on a 1 s scan, with speech, a player who never holds", () => {
  test.beforeEach(async ({ game, synthesiser }) => {
    await synthesiser.speakAt(15);
    await game.remember({ scheme: "one-switch", scan: 1000 });
  });

  function expectWithin(effort: Effort, most: Effort) {
    console.log(`${test.info().title}: ${effort.presses} presses, ${effort.seconds} s`);
    expect(effort.presses).toBeLessThanOrEqual(most.presses);
    expect(effort.seconds).toBeLessThanOrEqual(most.seconds);
  }

  test("gets from the front page into the game played last", async ({ sokoban }) => {
    const player = await SwitchUser.at(sokoban, switches.key("Enter"));
    await sokoban.openLevel(1);
    await sokoban.open("/");
    const effort = await player.measure(() => player.choose(continueLastGame));
    await sokoban.expectMoves(0);
    expectWithin(effort, { presses: 3, seconds: 6 });
  });

  test("pauses, slows the scan and resumes", async ({ sokoban }) => {
    const player = await SwitchUser.at(sokoban, switches.key("Enter"));
    await sokoban.openLevel(1);
    const effort = await player.measure(() => player.choose("pause", "slower", "continue"));
    await expect(sokoban.dialog).toBeHidden();
    expect(await sokoban.savedProfile()).toMatchObject({ scan: 2000 });
    expectWithin(effort, { presses: 3, seconds: 12 });
  });

  test("gets from a round to the hub", async ({ sokoban }) => {
    const player = await SwitchUser.at(sokoban, switches.key("Enter"));
    await sokoban.openLevel(1);
    const effort = await player.measure(() => player.choose("pause", "exit"));
    await expect(sokoban.item("game:sokoban")).toBeVisible();
    expectWithin(effort, { presses: 2, seconds: 14 });
  });
});
