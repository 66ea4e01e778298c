// The things that a single switch can be plugged in as, and someone who has only one of them.

import { expect, type Page } from "@playwright/test";
import type { Game } from "./game.ts";
import { Gamepads } from "./gamepads.ts";

export interface Switch {
  down(): Promise<void>;
  up(): Promise<void>;
}

/** Call it before opening a page in the tab. */
export type Plug = (page: Page) => Promise<Switch>;

export function key(name: string): Plug {
  return async ({ keyboard }) => ({ down: () => keyboard.down(name), up: () => keyboard.up(name) });
}

/** An interface that types these keys, one straight after another, as the switch goes down. */
export function typing(...names: string[]): Plug {
  return async ({ keyboard }) => ({
    async down() {
      for (const name of names) await keyboard.press(name);
    },
    up: () => Promise.resolve(),
  });
}

export const gamepadButton: Plug = async (page) => {
  const pads = await Gamepads.install(page);
  return {
    async down() {
      if (!(await pads.isConnected())) await pads.connect();
      await pads.down("b");
    },
    up: () => pads.up("b"),
  };
};

/** Lands in the margin first, and from then on in the middle, on whatever is there. */
export const touchAnywhere: Plug = async (page) => {
  const browser = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize()!;
  const send = async (type: "touchStart" | "touchEnd", ...touchPoints: Point[]): Promise<void> =>
    void (await browser.send("Input.dispatchTouchEvent", { type, touchPoints }));
  return {
    async down() {
      const isAsked = await page.getByRole("dialog", { name: "How do you play?" }).isVisible();
      await send("touchStart", isAsked ? { x: 3, y: height / 2 } : { x: width / 2, y: height / 2 });
    },
    up: () => send("touchEnd"),
  };
};

export const rightMouseButton: Plug = async ({ mouse }) => ({
  async down() {
    await mouse.move(640, 360);
    await mouse.down({ button: "right" });
  },
  up: () => mouse.up({ button: "right" }),
});

/** The main button of a mouse that has been left in the middle of the window. */
export const parkedMouse: Plug = async ({ mouse }) => ({
  async down() {
    await mouse.move(640, 360);
    await mouse.down();
  },
  up: () => mouse.up(),
});

export interface Effort {
  presses: number;
  seconds: number;
}

interface Point {
  x: number;
  y: number;
}

declare global {
  interface Window {
    /** When the highlight last moved. */
    landedAt: number;
    /** `Date.now`, from before a retrofit gave the page a clock of its own. */
    realNow?: () => number;
  }
}

const reaction = 300;
const pressLength = 80;
/** A release counts only once it has outlasted contact chatter. */
const settling = 50;
/** Longer than two passes of any list here. */
const patience = 120_000;

/** Watches the scan, presses a moment after the highlight lands, and never holds. */
export class SwitchUser {
  private readonly game: Game;
  private readonly control: Switch;
  private presses = 0;
  private releasedAt = 0;

  private constructor(game: Game, control: Switch) {
    this.game = game;
    this.control = control;
  }

  static async at(game: Game, plug: Plug): Promise<SwitchUser> {
    await game.page.addInitScript(noteLandings);
    return new SwitchUser(game, await plug(game.page));
  }

  async press(): Promise<void> {
    await this.game.wait(Math.max(0, this.releasedAt + reaction - (await this.now())));
    await this.control.down();
    await this.game.wait(pressLength);
    // Read first, since the release may take the page away.
    this.releasedAt = await this.now();
    await this.control.up();
    await this.game.wait(settling);
    this.presses += 1;
  }

  /** Waits for each item in turn, going into any group that holds it. */
  async choose(...ids: string[]): Promise<void> {
    for (const id of ids) {
      await expect(this.game.liveItem(id)).toBeAttached();
      while ((await this.pressNear(id)) !== "on");
    }
  }

  /** What `task` costs, until its last press has acted. */
  async measure(task: () => Promise<void>): Promise<Effort> {
    const [presses, start] = [this.presses, await this.now()];
    await task();
    const seconds = (this.releasedAt + settling - start) / 1000;
    return { presses: this.presses - presses, seconds };
  }

  private async pressNear(id: string): Promise<"on" | "around"> {
    for (let waited = 0; waited < patience; waited += reaction) {
      const sight = await this.game.page.evaluate(lookFor, id);
      if (sight) {
        await this.game.wait(Math.max(0, reaction - sight.age));
        await this.press();
        return sight.nearness;
      }
      await this.game.wait(reaction);
    }
    throw new Error(`the highlight never reached ${id}`);
  }

  private now(): Promise<number> {
    return this.game.page.evaluate(() => (window.realNow ?? Date.now)());
  }
}

/** Runs in the page. */
function noteLandings(): void {
  const now = (window.realNow = Date.now.bind(Date));
  window.landedAt = now();
  let last: Element | null = null;
  new MutationObserver(() => {
    const highlight = document.querySelector('[aria-current="true"]');
    if (highlight !== last) [last, window.landedAt] = [highlight, now()];
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-current"] });
}

/** Runs in the page. */
function lookFor(id: string): { nearness: "on" | "around"; age: number } | undefined {
  const item = document.querySelector(`[data-curbcut-id="${id}"]:not([inert] *)`);
  const highlight = item?.hasAttribute("data-curbcut-within")
    ? document.querySelector('[aria-current="true"]')
    : item?.closest('[aria-current="true"]');
  if (!highlight) return undefined;
  const age = window.realNow!() - window.landedAt;
  return { nearness: highlight === item ? "on" : "around", age };
}
