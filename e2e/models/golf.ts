// Golf's page.

import { expect } from "@playwright/test";
import { test as base } from "../support/test.ts";
import { Game } from "./game.ts";

/** Longer than a putt takes on the first hole. */
const roll = 3000;

/** How many steps of the power gauge hole the first putt. */
export const stepsToHoleOut = 13;

export class Golf extends Game {
  /** Comes as a player who picks both the aim and the power from lists. */
  async openWithLists(scheme = "direct"): Promise<void> {
    await this.remember({ scheme, scan: 20_000, aiming: "list", charging: "list" });
    await this.visit("/golf/");
  }

  async watchTheRoll(): Promise<void> {
    await this.wait(roll);
  }

  async expectHoleInOne(): Promise<void> {
    await expect(this.heading).toHaveText("Hole in One");
    await expect(this.status).toHaveText("Hole 1, par 2, 1 stroke");
  }

  /** Starts from the list of courses. */
  async importFile(name: string, text: string): Promise<void> {
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.item("import").click(),
    ]);
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** What is drawn, to compare with another moment. */
  picture(): Promise<string> {
    return this.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }
}

export const test = base.extend<{ golf: Golf }>({
  golf: ({ page }, use) => use(new Golf(page)),
});
