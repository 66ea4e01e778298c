// From a key's event to the presented frame that answers it, by the browser's own Event Timing.

import { type Page, expect, test } from "@playwright/test";
import { siteFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";

const presses = 200;
/** The browser reports no event that took less. */
const leastReported = 16;
const square = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const toRace = "start file:1 ready-name stage:1";
/** Each game's address, the ids that lead into play, and the keys to press there. */
const games: [string, string, string, string[]][] = [
  ["Hub", "?", "", square],
  ["Sokoban", "sokoban/?level=5&", "", square],
  ["Island", "island/?new&", "", square],
  ["The Dead Letter's prose", "adventure/read/?", "", ["ArrowDown", "ArrowUp"]],
  ["Golf", "golf/?", "play", square],
  ["Rally", "rally/?", toRace, ["ArrowLeft", "ArrowRight"]],
];
/** What the machine and the browser cost by themselves. */
const twoButtons = `<button>One</button> <button>Two</button><script>
  let presses = 0;
  onkeydown = () => document.querySelectorAll("button")[presses++ % 2].focus();
</script>`;

for (const slowdown of [1, 4]) {
  test(`input to frame on a bare page, slowed ${slowdown} times`, async ({ page }) => {
    await page.setContent(twoButtons);
    await measure(page, "Two bare buttons", square, slowdown);
  });

  for (const [name, address, ids, keys] of games) {
    test(`input to frame in ${name}, slowed ${slowdown} times`, async ({ page }) => {
      const server = await serveFolder(siteFolder, "/");
      await page.goto(`${server.url}${address}scheme=direct`);
      await enterPlay(page, ids.split(" ").filter(Boolean));
      await measure(page, name, keys, slowdown);
      server.close();
    });
  }
}

async function enterPlay(page: Page, ids: string[]): Promise<void> {
  /** Enter gets past whatever is said on the way. */
  const pressUntil = async (isThere: () => Promise<boolean>): Promise<void> => {
    for (let tries = 0; tries < 20 && !(await isThere()); tries++) {
      await page.keyboard.press("Enter");
      await page.waitForTimeout(600);
    }
  };
  await page.waitForTimeout(2000);
  for (const id of ids) {
    const item = page.locator(`[data-curbcut-id="${id}"]:not([inert] *)`);
    await pressUntil(async () => (await item.count()) > 0);
    await item.dispatchEvent("click");
    await page.waitForTimeout(600);
  }
  await pressUntil(async () => (await page.getByRole("dialog").count()) === 0);
}

async function measure(page: Page, name: string, keys: string[], slowdown: number): Promise<void> {
  const countKeys = (): Promise<number> => page.evaluate("performance.eventCounts.get('keydown')");
  const before = await countKeys();
  await page.evaluate(timeKeys, leastReported);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  for (let press = 0; press < presses; press++) {
    await page.keyboard.press(keys[press % keys.length], { delay: 40 });
    await page.waitForTimeout(80 + (press % 17));
  }
  await expect.poll(countKeys, "the browser timed every press").toBe(before + presses);

  const slowestFirst = (await page.evaluate<number[]>("times")).sort((a, b) => b - a);
  const at = (percentile: number): number | string =>
    slowestFirst[(presses * (100 - percentile)) / 100] ?? `under ${leastReported}`;
  console.log(`${name}, ${slowdown}x: median ${at(50)} ms, 99th percentile ${at(99)} ms`);
}

/** Runs in the page. */
function timeKeys(durationThreshold: number): void {
  const times: number[] = [];
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((list) => {
    times.push(...list.getEntriesByName("keydown").map(({ duration }) => duration));
  }).observe(options);
  Object.assign(window, { times });
}
