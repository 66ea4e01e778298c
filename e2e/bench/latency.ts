// From a key's event to the end of the frame after it, with the processor slowed four times.

import { test } from "@playwright/test";
import { siteFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";

const presses = 200;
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

for (const [name, address, ids, keys] of games) {
  test(`input to frame in ${name}`, async ({ page }) => {
    const server = await serveFolder(siteFolder, "/");
    await page.goto(`${server.url}${address}scheme=direct`);
    await page.waitForTimeout(2000);
    for (const id of ids.split(" ").filter(Boolean)) {
      const item = page.locator(`[data-curbcut-id="${id}"]:not([inert] *)`);
      // Enter gets past whatever is said on the way.
      for (let tries = 0; tries < 20 && !(await item.count()); tries++) {
        await page.keyboard.press("Enter");
        await page.waitForTimeout(600);
      }
      await item.dispatchEvent("click");
      await page.waitForTimeout(600);
    }
    for (let tries = 0; tries < 20 && (await page.getByRole("dialog").count()); tries++) {
      await page.keyboard.press("Enter");
      await page.waitForTimeout(600);
    }
    await page.evaluate(timeKeys);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let press = 0; press < presses; press++) {
      await page.keyboard.press(keys[press % keys.length], { delay: 40 });
      await page.waitForTimeout(80 + (press % 17));
    }
    const times = (await page.evaluate<number[]>("times")).sort((a, b) => a - b);
    const at = (share: number): string => times[Math.ceil(times.length * share) - 1].toFixed(0);
    console.log(
      `${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, of ${times.length}`,
    );
    server.close();
  });
}

/** Runs in the page. A message that is posted from a frame arrives once that frame has been painted. */
function timeKeys(): void {
  const times: number[] = [];
  const time = ({ timeStamp }: Event): void => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(0));
  };
  addEventListener("keydown", time, true);
  Object.assign(window, { times });
}
