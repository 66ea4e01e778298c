// `curbcut serve --games`, on small games in the manner of NARBE's hub.

import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { expect, type Frame, type Page } from "@playwright/test";
import { curbcutProgram } from "../support/paths.ts";
import type { StaticServer } from "../support/static-server.ts";

export const narbeList: string = path.join(
  import.meta.dirname,
  "../narbe-hub/apps/games/games.json",
);

export async function serveGames(list: string): Promise<StaticServer> {
  const server = spawn(curbcutProgram, ["serve", "--port", "0", "--games", list]);
  const [line] = await once(server.stdout, "data");
  return { url: /http:\S+/.exec(String(line))![0], close: () => void server.kill() };
}

/** The page's one frame, once its game has loaded. */
export async function loadedFrame(page: Page): Promise<Frame> {
  const frame = (await (await page.locator("iframe[src]").elementHandle())!.contentFrame())!;
  await expect.poll(() => frame.url()).toMatch(/^http/);
  await frame.waitForLoadState();
  return frame;
}
