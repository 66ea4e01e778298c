// Rally's page.

import { expect, type Locator } from "@playwright/test";
import { Game, profileKey } from "./game.ts";

const progressKey = "curbcut.progress.rally";
/** The lane of a flag at each gate of the first stage, by the route that wins gold. */
export const flagLanes = [0, 2, 1, 0, 0, 2, 2, 1];
/** Inputs that never steer, and outlast any stage. */
export const wholeRun = "6000s";

export class Rally extends Game {
  readonly canvas: Locator = this.stage.locator("canvas");

  /** Comes back to this place, as a driver who has cleared the first stage. */
  async resume(place: Record<string, unknown>): Promise<void> {
    const driver = {
      name: "Ace",
      best: { "Clover Lane": { time: 500, score: 4000 } },
      "last run": { stage: 4, inputs: wholeRun },
    };
    // From the hub, since a running game would save over it on the way out.
    await this.open("/");
    await this.page.evaluate(() => localStorage.removeItem("curbcut.place.rally"));
    const profile = { version: 1, ...(await this.savedProfile()), "driving-speed-chosen": true };
    await this.store(profileKey, JSON.stringify(profile));
    await this.store(progressKey, JSON.stringify({ version: 1, files: { 1: driver }, place }));
    await this.visit("/rally/");
    await this.layOut();
  }

  /**
   * Lets time pass until this is in the page. Each jump is as long as the engine will catch up on,
   * which draws one frame in place of fifteen.
   */
  async runUntil(wanted: Locator): Promise<void> {
    for (let jumps = 0; jumps < 200; jumps++) {
      if (await wanted.count()) return;
      for (let step = 0; step < 2; step++) await this.page.clock.fastForward(250);
    }
    await expect(wanted).toBeAttached();
  }

  /** The status line, once it names this gate. */
  gate(number: number): Locator {
    return this.status.filter({ hasText: `Gate ${number} of` });
  }

  /** Presses on for as long as the coach is talking. */
  async hearTheCoach(goOn: () => Promise<void>): Promise<void> {
    const talk = this.page.locator("[data-line]");
    await expect(talk).toBeAttached();
    while (await talk.count()) await goOn();
  }

  /** Whether the handheld's ▶ is on anything. */
  showsCursor(): Promise<boolean> {
    return this.page.evaluate(() => {
      const highlight = document.querySelector('[aria-current="true"]');
      return !!highlight && getComputedStyle(highlight, "::before").content.includes("▶");
    });
  }

  picture(): Promise<string> {
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** How many colours the canvas has on it. */
  colourCount(): Promise<number> {
    return this.canvas.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer).filter((pixel) => pixel !== 0)).size;
    });
  }
}
