import type { Page } from "@playwright/test";
import { crawl } from "../models/crawler.ts";
import { profileKey } from "../models/game.ts";
import { layoutFaults } from "../models/layout-faults.ts";
import { audit } from "../support/audit.ts";
import { desktop, phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

async function check(page: Page, name: string) {
  expect.soft(await layoutFaults(page), `what is wrong in ${name}`).toEqual([]);
  await audit(page, name);
}

// axe needs timers that run. Nothing here depends on where the scan has got to.
test.beforeEach(({ page }) => page.clock.resume());

for (const { name, screen, profile } of [
  { name: "on a desktop", screen: desktop, profile: { scheme: "direct" } },
  {
    name: "at the largest size on a light background, 320 px wide",
    screen: { ...phone, viewport: { width: 320, height: 568 } },
    profile: { scheme: "two-switch", size: "largest", background: "cream" },
  },
]) {
  test.describe(`${name}, axe finds nothing and nothing overflows`, () => {
    test.use(screen);
    test.beforeEach(({ game }) => game.remember(profile));

    test("on any screen that Pause leads to", async ({ page, sokoban }) => {
      test.slow();
      await sokoban.openLevel(1);
      await sokoban.activate("pause");
      const seen = await crawl(sokoban, (name) => check(page, name));
      const farthest = ["Help", "More Speeds", "Keys and Buttons", "Motion", "Backup", "Name"];
      expect(seen).toEqual(expect.arrayContaining(farthest));
    });

    test("on the list of players", async ({ page, game }) => {
      await game.open("/");
      await game.store("curbcut.players", '{"version":1,"names":{"1":"Maximiliana","2":"Al"}}');
      await page.reload();
      await check(page, "the hub");
      await game.activate("curbcut:players");
      await expect(game.dialog).toHaveAccessibleName("Players");
      await check(page, "Players");
    });

    test("on the first-run page and its trial", async ({ page, game }) => {
      await game.open("/sokoban/?level=1");
      await game.store(profileKey, JSON.stringify({ version: 1, ...profile, scheme: "direct" }));
      await page.reload();
      await page.keyboard.down("Enter");
      await game.wait(5100);
      await page.keyboard.up("Enter");
      await expect(game.dialog).toHaveAccessibleName("How do you play?");
      await check(page, "the first-run page");

      await game.item("curbcut:first-run.two-switch").focus();
      await game.wait();
      await game.press("Enter");
      await expect(game.dialog).toHaveAccessibleName("Keep this change?");
      await check(page, "the trial");
    });
  });
}
