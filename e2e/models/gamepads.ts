// Gamepads, which a browser can only be given by replacing `navigator.getGamepads`.

import type { Page } from "@playwright/test";

interface Pad {
  index: number;
  connected: boolean;
  mapping: string;
  buttons: { pressed: boolean }[];
  axes: number[];
}

declare global {
  interface Window {
    pads: (Pad | null)[];
    padPolls: number;
  }
}

const standard = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
export type PadButton = keyof typeof standard;

/** Enough for one animation frame, and so for one poll. */
const frame = 17;

export class Gamepads {
  private readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  static async install(page: Page): Promise<Gamepads> {
    await page.addInitScript(() => {
      window.pads = [];
      window.padPolls = 0;
      navigator.getGamepads = () => {
        window.padPolls += 1;
        return structuredClone(window.pads) as unknown as Gamepad[];
      };
    });
    return new Gamepads(page);
  }

  async connect(index = 0, unusual: Partial<Pad> = {}): Promise<void> {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { index, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0] };
    await this.page.evaluate(
      (pad) => {
        window.pads[pad.index] = pad;
        dispatchEvent(new Event("gamepadconnected"));
      },
      { ...pad, ...unusual },
    );
  }

  async disconnect(index = 0): Promise<void> {
    await this.page.evaluate((index) => {
      window.pads[index] = null;
      dispatchEvent(new Event("gamepaddisconnected"));
    }, index);
  }

  isConnected(): Promise<boolean> {
    return this.page.evaluate(() => window.pads.some(Boolean));
  }

  async down(button: PadButton, index = 0): Promise<void> {
    await this.set(button, index, true);
  }

  async up(button: PadButton, index = 0): Promise<void> {
    await this.set(button, index, false);
  }

  async press(button: PadButton, index = 0): Promise<void> {
    await this.down(button, index);
    try {
      await this.up(button, index);
    } catch (error) {
      // A press that opens another page takes the pad away before it can be let go.
      await this.page.waitForLoadState();
      if (await this.isConnected()) throw error;
    }
  }

  async tilt(axes: number[]): Promise<void> {
    await this.page.evaluate((axes) => void (window.pads[0]!.axes = axes), axes);
    await this.page.clock.runFor(frame);
  }

  /** How many times the page has read the pads. */
  polls(): Promise<number> {
    return this.page.evaluate(() => window.padPolls);
  }

  private async set(button: PadButton, index: number, pressed: boolean): Promise<void> {
    await this.page.evaluate(
      ({ number, index, pressed }) => void (window.pads[index]!.buttons[number] = { pressed }),
      { number: standard[button], index, pressed },
    );
    await this.page.clock.runFor(frame);
  }
}
