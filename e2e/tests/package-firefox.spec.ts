import { firefoxOptions } from "../support/firefox.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { exampleUrl } from "../support/urls.ts";

test.use({ browserName: "firefox", launchOptions: firefoxOptions(), serviceWorkers: "allow" });
test.use({
  // Playwright would ask for a light scheme, by a command that an ordinary Firefox lacks.
  context: async ({ browser }, use) => {
    const context = await browser.newContext({ colorScheme: undefined });
    await use(context);
    await context.close();
  },
});

test("the game in 40 lines is won with one switch in Firefox", async ({ game, host, user }) => {
  test.slow();
  await host.open(exampleUrl("lamps", oneSwitch));
  await user.choose("4", "pause", "continue", "0");
  await expect(game.caption).toHaveText("All out. You win!");
  await expect(game.item("8")).toHaveCSS("background-color", "rgb(45, 51, 75)");
  await expect(game.highlight).toBeFocused();
});
