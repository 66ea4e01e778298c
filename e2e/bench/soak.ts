// Someone who presses anything, for ten minutes of real time, in every game in turn. The first half
// has reloads and spells offline; the second stays in one document, so that a leak would add up.

import { expect, test, type CDPSession, type Page } from "@playwright/test";
import { siteFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";

const games = ["sokoban", "island", "adventure", "golf", "rally"];
const laps = 8;
const visit = (10 * 60_000) / laps / games.length;
const keys = "Enter Enter Enter ArrowUp ArrowRight ArrowDown ArrowLeft Space Escape u e . ?".split(
  " ",
);
/** These would erase progress on purpose, or change how the game is played. */
const pagesToLeave = /^(Settings|Careful)$/;

let seed = 1;
const below = (bound: number): number => (seed = (seed * 48271) % 2147483647) % bound;

test("a random player meets no error, loses no progress and leaks nothing", async ({
  page,
  context,
}) => {
  test.setTimeout(20 * 60_000);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    // The browser itself logs each look for an update that fails offline.
    const isOffline = message.text().includes("ERR_INTERNET_DISCONNECTED");
    if (message.type() === "error" && !isOffline) errors.push(message.text());
  });
  const server = await serveFolder(siteFolder, "/");
  await page.setViewportSize({ width: 640, height: 480 });
  await page.goto(`${server.url}?scheme=direct`);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  const browser = await context.newCDPSession(page);
  const counts = { inputs: 0, reloads: 0 };
  const weights: Weight[] = [];

  for (let lap = 0; lap < laps; lap++) {
    await context.setOffline(lap === 1 || lap === 3);
    for (const game of games) {
      await page.locator(`[data-curbcut-id="game:${game}"]`).dispatchEvent("click");
      await page.waitForURL(`**/${game}/**`);
      for (const end = Date.now() + visit; Date.now() < end; counts.inputs++) {
        await playOnce(page);
      }
      if (lap < laps / 2) counts.reloads += await reloadAndCompare(page);
      await goToHub(page, server.url);
    }
    if (lap >= laps / 2) weights.push(await weigh(browser));
  }

  console.log(counts, weights);
  expect(errors).toEqual([]);
  const [first, last] = [weights[1], weights.at(-1)!];
  expect(last.nodes).toBeLessThanOrEqual(first.nodes + 50);
  expect(last.listeners).toBeLessThanOrEqual(first.listeners + 10);
  expect(last.memories).toBeLessThanOrEqual(first.memories);
  expect(last.heap).toBeLessThanOrEqual(first.heap * 1.2);
  server.close();
});

async function playOnce(page: Page): Promise<void> {
  const ids = await page.evaluate((leave) => {
    const heading = document.querySelector("[role=dialog] h2")?.textContent ?? "";
    const live = document.querySelectorAll<HTMLElement>("button[data-curbcut-id]:not([inert] *)");
    return new RegExp(leave).test(heading) ? [] : [...live].map((it) => it.dataset.curbcutId!);
  }, pagesToLeave.source);
  const choices = ids.filter((id) => !/^(exit|settings|curbcut:fullscreen)$/.test(id));
  if (ids.length === 0) await page.keyboard.press("Escape");
  else if (choices.length > 0 && below(3) === 0)
    await clickOn(page, choices[below(choices.length)]);
  else await page.keyboard.press(keys[below(keys.length)], { delay: below(60) });
  await page.waitForTimeout(40 + below(60));
}

function clickOn(page: Page, id: string): Promise<boolean> {
  return page.evaluate((id) => {
    const item = document.querySelector<HTMLElement>(`[data-curbcut-id="${id}"]:not([inert] *)`);
    item?.click();
    return item !== null;
  }, id);
}

/** What was stored as the page went must be what the game stores once it is back. */
async function reloadAndCompare(page: Page): Promise<number> {
  await page.addInitScript(() => {
    if (!("found" in window)) Object.assign(window, { found: { ...localStorage } });
  });
  await page.reload();
  await expect(page.locator(".cc-main")).toBeAttached();
  const [found, now] = await page.evaluate<Record<string, string>[]>(
    "[found, { ...localStorage }]",
  );
  expect(Object.keys(now).filter((key) => key.endsWith(".damaged"))).toEqual([]);
  for (const key of Object.keys(found).filter((key) => key.includes("progress."))) {
    expect.soft(JSON.parse(now[key] ?? "null"), key).toEqual(JSON.parse(found[key]));
  }
  return 1;
}

async function goToHub(page: Page, hub: string): Promise<void> {
  for (let tries = 0; !(await page.locator('[data-curbcut-id="game:golf"]').count()); tries++) {
    expect(tries, `the way from ${page.url()} to ${hub}`).toBeLessThan(100);
    for (const id of ["exit", "pause", "cancel", "curbcut:back", "curbcut:form.list", "back"]) {
      if (await clickOn(page, id)) break;
    }
    await page.waitForTimeout(400);
  }
}

interface Weight {
  nodes: number;
  listeners: number;
  /** How many WebAssembly memories are alive. */
  memories: number;
  /** In bytes. */
  heap: number;
}

async function weigh(browser: CDPSession): Promise<Weight> {
  const { result } = await browser.send("Runtime.evaluate", {
    expression: "WebAssembly.Memory.prototype",
  });
  // This collects the garbage first.
  const { objects } = await browser.send("Runtime.queryObjects", {
    prototypeObjectId: result.objectId!,
    objectGroup: "soak",
  });
  await browser.send("Runtime.releaseObjectGroup", { objectGroup: "soak" });
  await browser.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await browser.send("Memory.getDOMCounters");
  const { usedSize: heap } = await browser.send("Runtime.getHeapUsage");
  return { nodes, listeners, memories: Number(/\d+/.exec(objects.description!)), heap };
}
