import { expect, test } from "@playwright/test";
import { PlainUser } from "../models/plain-tab.ts";
import { firstLevel } from "../models/sokoban.ts";
import { inFirefox } from "../support/firefox.ts";
import { oneSwitch } from "../support/host-test.ts";
import { exampleUrl, servedUrl } from "../support/urls.ts";
import { inWebKit } from "../support/webkit.ts";

test.slow();

for (const [name, inBrowser] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`in ${name}, a newcomer with one switch plays, leaves, and comes back to win`, () =>
    inBrowser(async (tab) => {
      const user = await PlainUser.at(tab, servedUrl());
      await user.see("curbcut:first-run.one-switch");
      await user.press();
      await user.choose("curbcut:first-run.one-switch", "game:sokoban", "play");
      await user.choose(firstLevel.pushes[0], "pause", "exit");
      await user.see("game:island");
      expect(await user.errors()).toEqual([]);

      await tab.open(servedUrl("sokoban/?level=1"));
      await user.choose(...firstLevel.pushes.slice(1));
      expect(await tab.read("document.body.innerText")).toContain("Solved");
      expect(await user.errors()).toEqual([]);
    }));

  test(`in ${name}, the game in 40 lines is won with one switch`, () =>
    inBrowser(async (tab) => {
      const user = await PlainUser.at(tab, exampleUrl("lamps", oneSwitch));
      await user.choose("4", "pause", "continue", "0");
      expect(await tab.read("document.body.innerText")).toContain("All out. You win!");
      expect(await tab.read("document.activeElement.ariaCurrent")).toBe("true");
      expect(await user.errors()).toEqual([]);
    }));
}
