import { firstLevel } from "../models/sokoban.ts";
import { audit } from "../support/audit.ts";
import { desktop, phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

// axe needs timers that run. Nothing here depends on where the scan has got to.
test.beforeEach(({ page }) => page.clock.resume());

for (const [device, screen] of Object.entries({ desktop, phone })) {
  for (const scheme of ["direct", "one-switch"]) {
    test.describe(`on a ${device}, in the ${scheme} scheme, axe finds nothing`, () => {
      test.use(screen);
      test.beforeEach(({ game }) => game.remember({ scheme, scan: 20_000 }));

      test("from the hub to a win", async ({ page, game }) => {
        await game.open("/");
        await audit(page, "the hub");
        await game.open("/sokoban/");
        await audit(page, "the title");
        await game.activate("levels");
        await expect(game.heading).toHaveText("Levels");
        await audit(page, "the level list");
        await game.activate("level:1");
        await expect(game.status).toHaveText("Level 1, 0 moves");
        await audit(page, "a round");
        await game.activate(...firstLevel.pushes);
        await expect(game.dialog).toHaveAccessibleName("Solved");
        await audit(page, "the win");
      });

      test("in the shell", async ({ page, sokoban }) => {
        await sokoban.openLevel(1);
        for (const [dialog, route] of Object.entries({
          Paused: ["pause"],
          Actions: ["actions"],
          Help: ["curbcut:back", "help"],
          Settings: ["curbcut:back", "settings"],
          "Are you sure?": ["curbcut:reset"],
        })) {
          await sokoban.activate(...route);
          await expect(sokoban.dialog).toHaveAccessibleName(dialog);
          await audit(page, dialog);
        }
      });
    });
  }
}
