// Finds Firefox, and keeps it off the network.

import type { LaunchOptions } from "@playwright/test";
import { onPath } from "./chromium.ts";

/** Launches the browser in `FIREFOX`, or else the one on PATH, or else Playwright's own. */
export function firefoxOptions(): LaunchOptions {
  const executablePath = process.env.FIREFOX || onPath("firefox-esr", "firefox");
  const firefoxUserPrefs = { "network.proxy.type": 0, "network.dns.forceResolve": "127.0.0.1" };
  // This channel drives an ordinary Firefox, by WebDriver BiDi.
  return executablePath ? { channel: "moz-firefox", executablePath, firefoxUserPrefs } : { firefoxUserPrefs };
}
