// Which keys NVDA lets through to a page. It is a model of NVDA's source, and not NVDA.

import type { Page } from "@playwright/test";

/** Focus on or inside one of these turns focus mode on by itself. */
const takesFocusMode = "input, [role=toolbar], [role=menu], [role=grid]";
/** In focus mode, only these get Escape. */
const keepsEscape = "[role^=menu], [role=gridcell], td";

export class Nvda {
  private readonly page: Page;
  /** Escape has turned focus mode off, until the focus next moves. */
  private escapedFrom?: string;

  constructor(page: Page) {
    this.page = page;
  }

  /** Returns whether the page got it. */
  async press(key: string): Promise<boolean> {
    const focus = await this.page.evaluate(
      ({ takesFocusMode, keepsEscape }) => {
        const element = document.activeElement!;
        return {
          name: element.getAttribute("data-curbcut-id") ?? element.className,
          inApplication: element.closest("[role=application]") !== null,
          takesFocusMode: element.closest(takesFocusMode) !== null,
          keepsEscape: element.matches(keepsEscape),
        };
      },
      { takesFocusMode, keepsEscape },
    );
    if (this.escapedFrom !== focus.name) this.escapedFrom = undefined;
    const isFocusMode = focus.takesFocusMode && this.escapedFrom === undefined;
    if (!focus.inApplication) {
      if (key === "Escape" && isFocusMode && !focus.keepsEscape) {
        this.escapedFrom = focus.name;
        return false;
      }
      // In browse mode, letters and arrows move NVDA's own cursor.
      if (!isFocusMode && /^(.|Arrow.*)$/.test(key)) return false;
    }
    await this.page.keyboard.press(key);
    await this.page.clock.runFor(500);
    return true;
  }
}
