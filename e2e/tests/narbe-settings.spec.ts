// Our games in a hub like NARBE's, and after one.

import type { Frame, Page } from "@playwright/test";
import { loadedFrame } from "../models/narbe.ts";
import { expect, test } from "../support/test.ts";
import { servedUrl } from "../support/urls.ts";

const scanKey = "narbe-scan-settings";
const settings = { autoScan: true, scanSpeedIndex: 2 };

/** `script` is all that this hub does. */
async function placeInHub(page: Page, address: string, script: string): Promise<Frame> {
  const body = `<link rel=icon href=data:,><script>${script}</script>
    <iframe src="${servedUrl("sokoban/?level=1")}" width=1000 height=680></iframe>`;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(address);
  return loadedFrame(page);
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
  const frame = await placeInHub(page, servedUrl("hub.html"), script);
  await expect(frame.locator(".cc-mode")).toHaveText(/One switch/i);
  await click(frame, "pause", "slower");
  expect(JSON.parse((await game.stored())[scanKey])).toEqual({ ...settings, scanSpeedIndex: 3 });

  await game.store(scanKey, '{"autoScan": false}');
  await expect(frame.locator(".cc-mode")).toHaveText(/Two switches/i);
});

test("a game asks a hub of another origin, tells it of changes, and leaves", async ({ page }) => {
  const script = `
    heard = [];
    onmessage = ({ data, source }) => {
      heard.push(data);
      const answer = { type: "${scanKey}-changed", settings: ${JSON.stringify(settings)} };
      if (data.type === "${scanKey}-request") source.postMessage(answer, "*");
    };`;
  const elsewhere = servedUrl("hub.html").replace("127.0.0.1", "localhost");
  const frame = await placeInHub(page, elsewhere, script);
  await expect(frame.locator(".cc-mode")).toHaveText(/One switch/i);
  await click(frame, "pause", "slower", "exit");
  await expect
    .poll(() => page.evaluate("heard.slice(-2)"))
    .toEqual([
      { type: `${scanKey}-changed`, settings: { ...settings, scanSpeedIndex: 3 } },
      { action: "focusBackButton" },
    ]);
});
