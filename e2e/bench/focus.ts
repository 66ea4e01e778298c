// Moving the focus by geometry, beside two peers. The page is js/bench.

import { test } from "@playwright/test";
import { benchFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";

for (const count of [1000, 10_000]) {
  for (const extent of ["search", "path"]) {
    test(`the ${extent} among ${count} items`, async ({ page }) => {
      const server = await serveFolder(benchFolder, "/");
      for (const name of ["curbcut", "lrud", "norigin"]) {
        await page.goto(server.url);
        await page.waitForFunction("window.measure");
        const millis = await page.evaluate<number>(`measure("${name} ${extent}", ${count})`);
        console.log(`${count} items, ${name} ${extent}: ${millis.toPrecision(3)} ms`);
      }
      server.close();
    });
  }
}
