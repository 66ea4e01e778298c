// Our games in a hub like NARBE's, and after one.

import { writeFile } from "node:fs/promises";
import type { Frame } from "@playwright/test";
import { loadedFrame } from "../models/narbe.ts";
import { serveFolder } from "../support/static-server.ts";
import { expect, test } from "../support/test.ts";
import { servedUrl } from "../support/urls.ts";

const scanKey = "narbe-scan-settings";
const settings = { autoScan: true, scanSpeedIndex: 2 };

/** A hub with Sokoban in its frame. `script` is all that it does. */
function hubPage(script: string): string {
  return `<link rel=icon href=data:,><script>${script}</script>
    <iframe src="${servedUrl("sokoban/?level=1")}" width=1000 height=680></iframe>`;
}

const click = async (frame: Frame, ...ids: string[]) => {
  for (const id of ids) {
    await frame.locator(`[data-curbcut-id="${id}"]:not([inert] *)`).dispatchEvent("click");
  }
};

test("its stored settings are taken over on first run", async ({ page, game }) => {
  await page.addInitScript(`localStorage["${scanKey}"] = '${JSON.stringify(settings)}'`);
  await game.visit("/");
  await game.expectHighlight("game:sokoban");
  expect(await game.savedProfile()).toMatchObject({ scheme: "one-switch", scan: 3000 });
});

test("a game follows the storage of a hub of its own origin, and writes back", async ({
  page,
  game,
}) => {
  await game.remember({ scheme: "direct" });
  const script = `localStorage["${scanKey}"] = '${JSON.stringify(settings)}'`;
  const body = hubPage(script);
  await page.route("**/hub.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("/hub.html");
  const frame = await loadedFrame(page);
  await expect(frame.locator(".cc-mode")).toHaveText(/One switch/i);
  await click(frame, "pause", "slower");
  expect(JSON.parse((await game.stored())[scanKey])).toEqual({ ...settings, scanSpeedIndex: 3 });

  await game.store(scanKey, '{"autoScan": false}');
  await expect(frame.locator(".cc-mode")).toHaveText(/Two switches/i);
});

test("a game asks a hub of another origin, and tells it of changes", async ({ page }, info) => {
  const script = `
    heard = [];
    onmessage = ({ data, source }) => {
      heard.push(data);
      const answer = { type: "${scanKey}-changed", settings: ${JSON.stringify(settings)} };
      if (data.type === "${scanKey}-request") source.postMessage(answer, "*");
    };`;
  await writeFile(info.outputPath("index.html"), hubPage(script));
  const hub = await serveFolder(info.outputDir, "/");
  await page.goto(hub.url).finally(hub.close);
  const frame = await loadedFrame(page);
  await expect(frame.locator(".cc-mode")).toHaveText(/One switch/i);
  await click(frame, "pause", "slower", "exit");
  await expect
    .poll(() => page.evaluate("heard.slice(-2)"))
    .toEqual([
      { type: `${scanKey}-changed`, settings: { ...settings, scanSpeedIndex: 3 } },
      { action: "focusBackButton" },
    ]);
});
