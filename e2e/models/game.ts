// What every Curbcut page has, whichever game it runs.

import { expect, type Locator, type Page } from "@playwright/test";
import { withPages } from "./lists.ts";

export type Direction = "up" | "right" | "down" | "left";
export type Key = Pick<KeyboardEventInit, "code" | "key" | "keyCode">;
export type Profile = Record<string, unknown>;

/** Longer than the filter ignores a switch after its release, and than a live region waits. */
const breath = 300;
export const profileKey = "curbcut.profile";
const setUpLink = /[?&](scheme|scan|speech)=/;

export class Game {
  readonly page: Page;
  readonly highlight: Locator;
  readonly dialog: Locator;
  readonly heading: Locator;
  readonly status: Locator;
  readonly caption: Locator;
  readonly prompt: Locator;
  /** The frame that the game's world is drawn in. */
  readonly stage: Locator;
  readonly cross: Locator;
  /** The pad's buttons that show as pressed. */
  readonly lit: Locator;

  constructor(page: Page) {
    this.page = page;
    this.highlight = page.locator('[aria-current="true"]');
    this.dialog = page.getByRole("dialog");
    this.heading = page.getByRole("heading", { level: 2 });
    this.status = page.locator(".cc-status");
    this.caption = page.locator(".cc-caption");
    this.prompt = page.locator(".cc-prompt");
    this.stage = page.locator(".cc-stage");
    this.cross = page.locator(".cc-cross");
    this.lit = page.locator("[data-lit]");
  }

  item(id: string): Locator {
    return this.page.locator(`[data-curbcut-id="${id}"]`);
  }

  /** Leaves out an item of the same id that lies behind a dialog. */
  liveItem(id: string): Locator {
    return this.item(id).and(this.page.locator(":not([inert] *)"));
  }

  padButton(button: Direction | "a" | "b"): Locator {
    return this.page.locator(`.cc-pad [data-curbcut-button="${button}"]`);
  }

  /** Comes as someone who is past the first-run page, by a set-up link or an earlier visit. */
  async open(address: string): Promise<void> {
    if (!setUpLink.test(address)) await this.remember({});
    await this.visit(address);
  }

  /** Comes with only what is stored. The load event waits for the game, so it is then ready. */
  async visit(address: string): Promise<void> {
    await this.page.goto(address);
    await expect(this.page.locator("[data-curbcut]")).toBeAttached();
  }

  /** Has the player come with these settings. Call it before opening a page. */
  async remember(profile: Profile): Promise<void> {
    await this.page.addInitScript(
      ([key, text]) => {
        if (window === top && !localStorage.getItem(key)) localStorage.setItem(key, text);
      },
      [profileKey, JSON.stringify({ version: 1, ...profile })],
    );
  }

  savedProfile(): Promise<Profile> {
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "{}"), profileKey);
  }

  /** All that the site has in `localStorage`. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async store(key: string, text: string): Promise<void> {
    await this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  }

  /** Fills `localStorage` to its last character, under the key `ballast`. */
  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      let ballast = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("ballast", ballast + "x".repeat(size));
          ballast += "x".repeat(size);
        } catch {
          continue;
        }
      }
    });
  }

  /** Moves the simulated clock on. */
  async wait(millis: number = breath): Promise<void> {
    await this.page.clock.runFor(millis);
  }

  /** Takes as long as a hand does to find its next target, so that no tap doubles the last. */
  aim(): Promise<void> {
    return this.wait(400);
  }

  /** Lets layout and CSS animations, which keep to real time, catch up. */
  async settle(): Promise<void> {
    await expect(this.page.locator("[data-pulse]")).toHaveCount(0);
    await this.layOut();
  }

  /** Waits for a real frame. */
  async layOut(): Promise<void> {
    await this.page.evaluate(() => {
      return new Promise<void>((resolve) => {
        new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(
          document.querySelector("[data-curbcut]")!,
        );
      });
    });
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait();
    }
  }

  async hold(key: string, millis: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(millis);
    await this.page.keyboard.up(key);
    await this.wait();
  }

  /** Sends a key event that Playwright's US keyboard cannot. Returns whether it was cancelled. */
  sendKey(type: "keydown" | "keyup", key: Key): Promise<boolean> {
    return this.page.evaluate(
      ([type, key]) => {
        const event = new KeyboardEvent(type, { bubbles: true, cancelable: true, ...key });
        return !document.activeElement?.dispatchEvent(event);
      },
      [type, key] as const,
    );
  }

  /** Clicks as a screen reader or voice control does: with no pointer and no focus before it. */
  async activate(...ids: string[]): Promise<void> {
    for (const id of ids) await (await this.turnTo(id)).dispatchEvent("click");
  }

  /** Turns the pages of a list until this item is in view, if it is on any of them. */
  async turnTo(id: string): Promise<Locator> {
    await withPages(this.page, ({ find, all }, id) => all().some(() => find(id)), id);
    return this.liveItem(id);
  }

  /** From a round, opens a part of Settings' More, such as `backup` or `section.appearance`. */
  async openMore(part: string): Promise<void> {
    await this.activate("pause", "settings", "curbcut:more", `curbcut:${part}`);
  }

  /** Sets a value from the list that holds its setting. */
  async set(setting: string, value: string | number): Promise<void> {
    await this.activate(`curbcut:setting.${setting}`, `curbcut:value.${value}`);
  }

  async loseWindowFocus(): Promise<void> {
    await this.page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
  }

  async setTabHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Whether the item is highlighted, or lies in the highlighted group, or neither. */
  nearness(id: string): Promise<"on" | "around" | "away"> {
    return this.item(id).evaluate((item) => {
      const highlight = item.closest('[aria-current="true"]');
      return highlight === item ? "on" : highlight ? "around" : "away";
    });
  }

  async expectHighlight(id: string): Promise<void> {
    await expect(this.highlight).toHaveAttribute("data-curbcut-id", id);
    await expect(this.highlight).toBeFocused();
  }

  /** Makes it a page error, at any moment, to have two highlights or one without the focus. */
  async policeHighlight(): Promise<void> {
    await this.page.addInitScript(() => {
      const check = (): void => {
        const all = [...document.querySelectorAll<HTMLElement>('[aria-current="true"]')];
        const ids = all.map((each) => each.dataset.curbcutId).join(" and ");
        if (all.length > 1) throw new Error(`${ids} are highlighted together`);
        if (all.length === 1 && all[0] !== document.activeElement) {
          throw new Error(`${ids} is highlighted, but does not have the focus`);
        }
      };
      const everything = { subtree: true, childList: true, attributes: true };
      new MutationObserver(check).observe(document, everything);
      addEventListener("focusout", () => queueMicrotask(check));
    });
  }
}
