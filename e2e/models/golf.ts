// Golf's page.

import { expect } from "@playwright/test";
import { test as base } from "../support/test.ts";
import { Game } from "./game.ts";

/** Longer than a putt takes on the first hole. */
const roll = 3000;

/** How many steps of the power gauge hole the first putt. */
export const stepsToHoleOut = 13;

/** A point of a hole, in squares from its top left corner. */
export type Spot = [number, number];
type Pixel = { x: number; y: number };

/** A mouse or a finger. */
interface Hand {
  down(at: Pixel): Promise<unknown>;
  move(to: Pixel): Promise<unknown>;
  up(): Promise<unknown>;
}

export const firstTee: Spot = [1.5, 3.5];
/** Where the gauge stands, at this share of full power. */
export const onGauge = (share: number): Spot => [11.85, 6.7 - 6.4 * share];

export class Golf extends Game {
  /** Taps or clicks each in turn, as the device allows. */
  async choose(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await this.aim();
      await ((await this.hasTouch()) ? this.liveItem(id).tap() : this.liveItem(id).click());
    }
  }

  private hasTouch(): Promise<boolean> {
    return this.page.evaluate(() => navigator.maxTouchPoints > 0);
  }

  /** Where a point of the hole is in the window. */
  pixel(spot: Spot): Promise<Pixel> {
    return this.stage.evaluate((stage, [x, y]) => {
      const read = (name: string) => Number(getComputedStyle(stage).getPropertyValue(name));
      const frame = stage.getBoundingClientRect();
      return {
        x: frame.x + read("--left") + (x + 0.5) * read("--across"),
        y: frame.y + read("--top") + (y + 0.5) * read("--down"),
      };
    }, spot);
  }

  /** Goes along these points with the device's own pointer, and runs `whileDown` at the last. */
  async drag(spots: Spot[], whileDown?: () => Promise<unknown>): Promise<void> {
    await this.aim();
    await this.layOut();
    const [first, ...rest] = await Promise.all(spots.map((spot) => this.pixel(spot)));
    const hand = await this.hand();
    await hand.down(first);
    for (const pixel of rest) {
      await hand.move(pixel);
      await this.layOut();
      await this.wait(300);
    }
    await whileDown?.();
    await hand.up();
  }

  private async hand(): Promise<Hand> {
    const { mouse } = this.page;
    if (!(await this.hasTouch())) {
      const move = ({ x, y }: Pixel) => mouse.move(x, y, { steps: 3 });
      return { down: (at: Pixel) => move(at).then(() => mouse.down()), move, up: () => mouse.up() };
    }
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Pixel[]) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    return {
      down: (at: Pixel) => touch("touchStart", at),
      move: (to: Pixel) => touch("touchMove", to),
      up: () => touch("touchEnd"),
    };
  }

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
