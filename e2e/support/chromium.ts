// Finds Chromium, and keeps it off the network.

import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const offline = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

// Debian's launcher asks for the GPU, which is emulated, and slowly, where there is none.
const drawOnTheProcessor = [
  "--disable-accelerated-2d-canvas",
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
];

// Each test gets a new window, for which Chromium would load two pages for its address bar.
// That takes more time than a short test does.
const addressBarPages = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";

/** Launches the browser in `CHROMIUM`, or else the one on PATH, or else Playwright's own. */
export function chromiumOptions(extraFlags: string[] = []): LaunchOptions {
  const args = [...offline, ...drawOnTheProcessor, ...extraFlags];
  if (process.env.CURBCUT_DISABLE_FEATURES) args.push(process.env.CURBCUT_DISABLE_FEATURES);
  return { executablePath: process.env.CHROMIUM || onPath("chromium", "chromium-browser"), args };
}

/**
 * Has later launches go without the address bar's pages. Chromium heeds only the last
 * `--disable-features`, so ours must repeat Playwright's, which only a launch reveals.
 */
export async function dropAddressBarPages(): Promise<void> {
  const server = await chromium.launchServer({ ...chromiumOptions(), host: "127.0.0.1" });
  const flag = server.process().spawnargs.find((flag) => flag.startsWith("--disable-features="));
  await server.close();
  process.env.CURBCUT_DISABLE_FEATURES = `${flag ?? "--disable-features="},${addressBarPages}`;
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((program) => existsSync(program));
}
