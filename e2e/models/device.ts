// Models of how each browser keeps its display awake and its storage. No real device is involved.

import type { Page } from "@playwright/test";

export interface Habits {
  /** On an iPad or iPhone: whether the page was opened from the home screen. */
  standalone?: boolean;
  /** Safari has none before 16.4, and in a home-screen app none that works before iOS 18.4. */
  wakeLock?: "missing" | "refused" | "after a press";
  /** Firefox asks the player before it keeps a site's storage. */
  isFirefox?: boolean;
}

declare global {
  interface Window {
    device: { locks: { released: boolean }[]; storageRequests: number };
  }
}

export class Device {
  private readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  static async install(page: Page, habits: Habits = {}): Promise<Device> {
    await page.addInitScript(takeOn, habits);
    return new Device(page);
  }

  locksHeld(): Promise<number> {
    return this.page.evaluate(() => window.device.locks.filter((lock) => !lock.released).length);
  }

  storageRequests(): Promise<number> {
    return this.page.evaluate(() => window.device.storageRequests);
  }
}

/** Runs in the page. */
function takeOn({ standalone, wakeLock, isFirefox }: Habits): void {
  const device: Window["device"] = (window.device = { locks: [], storageRequests: 0 });
  let hadPress = false;
  addEventListener("keydown", () => (hadPress = true), true);
  const request = async (): Promise<object> => {
    if (document.hidden || wakeLock === "refused" || (wakeLock === "after a press" && !hadPress)) {
      throw new DOMException("Refused", "NotAllowedError");
    }
    const lock = { released: false, release: async () => void (lock.released = true) };
    device.locks.push(lock);
    return lock;
  };
  const releaseIfHidden = (): void => {
    if (document.hidden) for (const lock of device.locks) lock.released = true;
  };
  addEventListener("visibilitychange", releaseIfHidden, true);

  const storage = {
    persist: async () => ++device.storageRequests > 0,
    persisted: async () => device.storageRequests > 0,
  };
  Object.defineProperties(navigator, {
    wakeLock: { value: wakeLock === "missing" ? undefined : { request } },
    storage: { value: storage },
    standalone: { value: standalone },
  });
  if (isFirefox) Object.assign(window, { mozInnerScreenX: 0 });
}
