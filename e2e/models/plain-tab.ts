// Someone with one switch in a browser that Playwright does not drive, on a simulated clock.

import { expect } from "@playwright/test";

/** The little that any driver can do. */
export interface PlainTab {
  /** Has every page run this before its own scripts. */
  runFirst(script: string): Promise<void>;
  open(address: string): Promise<void>;
  read(expression: string): Promise<unknown>;
  enterDown(): Promise<void>;
  enterUp(): Promise<void>;
}

const reaction = 300;
const patience = 120_000;

export class PlainUser {
  private readonly tab: PlainTab;

  private constructor(tab: PlainTab) {
    this.tab = tab;
  }

  static async at(tab: PlainTab, address: string): Promise<PlainUser> {
    await tab.runFirst(`(${simulateTime})()`);
    await tab.open(address);
    return new PlainUser(tab);
  }

  /** Waits for each item in turn, going into any group that holds it. */
  async choose(...ids: string[]): Promise<void> {
    for (const id of ids) {
      const item = await this.see(id);
      for (let isOn: unknown; !isOn; await this.press()) {
        await this.waitFor(`!!${item}.closest('[aria-current="true"]')`);
        isOn = await this.tab.read(`${item}.hasAttribute("aria-current")`);
      }
    }
  }

  /** Waits for an item to be drawn, which may take a download. Answers with an expression for it. */
  async see(id: string): Promise<string> {
    const item = `document.querySelector('[data-curbcut-id="${id}"]:not([inert] *)')`;
    await expect.poll(() => this.tab.read(`!!${item}`), { timeout: 30_000 }).toBe(true);
    return item;
  }

  async press(): Promise<void> {
    await this.wait(reaction);
    await this.tab.enterDown();
    await this.wait(80);
    await this.tab.enterUp();
    await this.wait(100);
  }

  /** What the page has thrown or logged as an error. */
  errors(): Promise<unknown> {
    return this.tab.read("window.errors");
  }

  private async waitFor(condition: string): Promise<void> {
    for (let waited = 0; !(await this.tab.read(condition)); waited += reaction) {
      if (waited > patience) throw new Error(`this never held: ${condition}`);
      await this.wait(reaction);
    }
  }

  private async wait(millis: number): Promise<void> {
    await this.tab.read(`window.runFor(${millis})`);
  }
}

/** Runs in the page. */
function simulateTime(): void {
  const timers = new Map<number, { due: number; run: () => void }>();
  const errors: string[] = [];
  let [now, lastId] = [0, 0];
  const after = (run: () => void, delay = 0): number => {
    timers.set(++lastId, { due: now + Math.max(1, delay), run });
    return lastId;
  };
  const runFor = async (millis: number): Promise<void> => {
    for (const end = now + millis; now < end; now += 1) {
      for (const [id, { due, run }] of timers) {
        if (due <= now && timers.delete(id)) await Promise.resolve(run());
      }
    }
  };
  const cancel = (id: number): void => void timers.delete(id);
  Object.assign(window, {
    errors,
    runFor,
    setTimeout: after,
    clearTimeout: cancel,
    requestAnimationFrame: (draw: FrameRequestCallback) => after(() => draw(now), 16),
    cancelAnimationFrame: cancel,
  });
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  // The real one would answer in real time.
  Object.defineProperty(window, "speechSynthesis", { value: undefined });
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...values) => void errors.push(values.join(" "));
}
