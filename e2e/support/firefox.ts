// Drives an ordinary Firefox. Playwright cannot: it sends commands that the ESR lacks.

import { test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import type { PlainTab } from "../models/plain-tab.ts";
import { onPath } from "./chromium.ts";

/** Runs `task` in the browser that `FIREFOX` names, or else the one on PATH. */
export async function inFirefox(task: (tab: PlainTab) => Promise<void>): Promise<void> {
  const executablePath = process.env.FIREFOX || onPath("firefox-esr", "firefox");
  test.skip(!executablePath && !process.env.CI, "Firefox is not on PATH, nor in FIREFOX");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    // Keeps its own services off the network.
    extraPrefsFirefox: { "network.proxy.type": 0, "network.dns.forceResolve": "127.0.0.1" },
  });
  try {
    const page = await browser.newPage();
    await task({
      runFirst: async (script) => void (await page.evaluateOnNewDocument(script)),
      open: async (address) => void (await page.goto(address)),
      read: (expression) => page.evaluate(expression),
      enterDown: () => page.keyboard.down("Enter"),
      enterUp: () => page.keyboard.up("Enter"),
    });
  } finally {
    await browser.close();
  }
}
