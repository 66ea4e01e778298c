import { expect, test } from "@playwright/test";
import { PlainUser } from "../models/plain-tab.ts";
import { inFirefox } from "../support/firefox.ts";
import { oneSwitch } from "../support/host-test.ts";
import { exampleUrl } from "../support/urls.ts";

test("the game in 40 lines is won with one switch in Firefox", async () => {
  test.slow();
  await inFirefox(async (tab) => {
    const user = await PlainUser.at(tab, exampleUrl("lamps", oneSwitch));
    await user.choose("4", "pause", "continue", "0");
    expect(await tab.read("document.body.innerText")).toContain("All out. You win!");
    expect(await tab.read("document.activeElement.ariaCurrent")).toBe("true");
    expect(await user.errors()).toEqual([]);
  });
});
