// Finds Chromium, and keeps it off the network.

import { existsSync } from "node:fs";
import path from "node:path";
import type { LaunchOptions } from "@playwright/test";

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

/** Launches the browser in `CHROMIUM`, or else the one on PATH, or else Playwright's own. */
export function chromiumOptions(extraFlags: string[] = []): LaunchOptions {
  const args = [...offline, ...drawOnTheProcessor, ...extraFlags];
  return { executablePath: process.env.CHROMIUM || onPath("chromium", "chromium-browser"), args };
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((program) => existsSync(program));
}
