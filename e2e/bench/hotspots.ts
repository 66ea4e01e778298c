// What 200 moving hotspots cost a frame. It is no test, since a busy machine would fail it.

import { test } from "@playwright/test";
import { fixturesFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";

const [warmUp, frames, rounds] = [300, 200, 5];
const parts = {
  ScriptDuration: "game, engine and DOM writes",
  RecalcStyleDuration: "style recalculation",
  LayoutDuration: "layout",
};

test("200 moving hotspots", async ({ page }) => {
  const server = await serveFolder(fixturesFolder, "/");
  await page.goto(`${server.url}swarm/?scheme=direct`);
  await page.keyboard.press("ArrowRight");
  const browser = await page.context().newCDPSession(page);
  // The thread's own time leaves out whatever else the machine is doing.
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const totalsAfter = async (count: number): Promise<Record<string, number>> => {
    await page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
    const { metrics } = await browser.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };

  const totals = [await totalsAfter(warmUp)];
  while (totals.length <= rounds) totals.push(await totalsAfter(frames));
  for (const [metric, part] of Object.entries(parts)) {
    const millis = totals.slice(1).map((after, round) => {
      // One recalculation for each frame that the page drew, even between two rounds.
      const grown = (name: string): number => after[name] - totals[round][name];
      return ((1000 * grown(metric)) / grown("RecalcStyleCount")).toFixed(2);
    });
    console.log(`${part}: ${millis.join(", ")} ms a frame`);
  }
  server.close();
});
