// Has Chromium deny what Safari 15.4 or Chrome 100 lacks, so that every fallback is used at once.

import type { Page } from "@playwright/test";

/** Call it before opening a page. */
export async function actAsOldBrowser(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const supports = CSS.supports as (condition: string) => boolean;
    CSS.supports = (condition: string) => !/:has|cq[wh]|clip/.test(condition) && supports(condition);
    Reflect.deleteProperty(HTMLElement.prototype, "inert");
    Reflect.deleteProperty(HTMLElement.prototype, "showPopover");
    Reflect.deleteProperty(Document.prototype, "adoptedStyleSheets");
    Reflect.deleteProperty(Navigator.prototype, "wakeLock");
    Reflect.deleteProperty(window, "DecompressionStream");
  });
}

/** The text of every style sheet that is in an element. */
export async function styleOf(page: Page): Promise<string> {
  const sheets = await page.evaluate(() =>
    [...document.querySelectorAll("style")].map((style) => style.textContent),
  );
  return sheets.join("\n");
}
