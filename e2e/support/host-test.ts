// The `test` for specs of the npm package and the retrofit.

import { HostPage } from "../models/host-page.ts";
import { SwitchUser, key } from "../models/switches.ts";
import { test as base } from "./test.ts";

export const oneSwitch = "?scheme=one-switch&scan=1000";

export const test = base.extend<{ host: HostPage; user: SwitchUser }>({
  host: ({ page }, use) => use(new HostPage(page)),
  /** Has only Enter. */
  user: async ({ game }, use) => use(await SwitchUser.at(game, key("Enter"))),
});

export { expect } from "./test.ts";
