// The `test` for specs of the npm package and the retrofit.

import { HostPage } from "../models/host-page.ts";
import { SwitchUser, key } from "../models/switches.ts";
import { test as base } from "./test.ts";

export const oneSwitch = "?scheme=one-switch&scan=1000";

export const test = base.extend<{ host: HostPage; user: SwitchUser }>({
  host: async ({ page }, use) => {
    await page.addInitScript(stampEventsByTheRealClock);
    await use(new HostPage(page));
  },
  /** Has only Enter. They must be watching before any page opens. */
  user: [async ({ game }, use) => use(await SwitchUser.at(game, key("Enter"))), { auto: true }],
});

/** Playwright stamps them by `performance.now`, which a retrofit replaces. A browser does not. */
function stampEventsByTheRealClock(): void {
  const now = performance.now.bind(performance);
  const stamps = new WeakMap<Event, number>();
  Object.defineProperty(Event.prototype, "timeStamp", {
    get(this: Event) {
      return stamps.get(this) ?? stamps.set(this, now()).get(this);
    },
  });
}

export { expect } from "./test.ts";
