// Somebody else's page, which has the npm package or the retrofit tag in it.

import path from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { oldGamesFolder } from "../support/paths.ts";
import { packageUrl } from "../support/urls.ts";

export interface Parts {
  /** The page's language. */
  lang?: string;
  head?: string;
  body?: string;
  /** Starts with `?`. */
  query?: string;
  /** Other files beside the page, by name. */
  scripts?: Record<string, string>;
  headers?: Record<string, string>;
}

export class HostPage {
  readonly page: Page;
  /** The shell's own element. */
  readonly shell: Locator;
  /** What is drawn round a highlighted element of the page's. */
  readonly halo: Locator;

  constructor(page: Page) {
    this.page = page;
    this.shell = page.locator("[data-curbcut]");
    this.halo = page.locator(".cc-halo");
  }

  /** Opens a page that has the package's scripts at `../curbcut.js` and `../retrofit.js`. */
  async compose(parts: Parts): Promise<void> {
    const { lang = "en", head = "", body = "", query = "", scripts = {}, headers } = parts;
    const html = `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>Host</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="icon" href="data:,">${head}</head><body>${body}</body></html>`;
    await this.serveOldGames();
    await this.page.route(packageUrl("dist/old/host.html*"), (route) =>
      route.fulfill({ body: html, contentType: "text/html", headers }),
    );
    for (const [name, script] of Object.entries(scripts)) {
      await this.page.route(packageUrl(`dist/old/${name}`), (route) =>
        route.fulfill({ body: script, contentType: "text/javascript" }),
      );
    }
    await this.page.goto(packageUrl(`dist/old/host.html${query}`));
  }

  /** Opens a page of `e2e/old-games`, and waits for its retrofit. */
  async openOldGame(address: string): Promise<void> {
    await this.serveOldGames();
    await this.open(packageUrl(`dist/old/${address}`));
  }

  async open(address: string): Promise<void> {
    await this.page.goto(address);
    await this.expectShell();
  }

  /** The engine is compiled after the page has loaded. */
  async expectShell(): Promise<void> {
    await expect(this.shell.locator(".cc-main")).toBeAttached({ timeout: 30_000 });
  }

  /** The value of an expression in the page. */
  read<T = unknown>(expression: string): Promise<T> {
    return this.page.evaluate<T>(expression);
  }

  async expectApart(one: Locator, other: Locator): Promise<void> {
    const overlap = async (): Promise<number> => {
      const [a, b] = [(await one.boundingBox())!, (await other.boundingBox())!];
      const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
      return Math.min(across, down);
    };
    await expect.poll(overlap).toBeLessThan(1);
  }

  private async serveOldGames(): Promise<void> {
    await this.page.route(packageUrl("dist/old/*"), (route) => {
      const name = path.basename(new URL(route.request().url()).pathname);
      return route.fulfill({ path: path.join(oldGamesFolder, name) });
    });
  }
}
