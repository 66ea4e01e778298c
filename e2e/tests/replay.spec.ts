import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { oneSwitchPlayer, scanMillis } from "../models/players.ts";
import { curbcutProgram } from "../support/paths.ts";
import { expect, test } from "../support/test.ts";
import { fixtureUrl } from "../support/urls.ts";

declare function replay(script: string): string;

test("a script gives the same transcript natively and in WebAssembly", async ({ page }) => {
  const tour = path.join(import.meta.dirname, "../scripts/tour.txt");
  const native = execFileSync(curbcutProgram, ["replay", tour], { encoding: "utf8" });

  await page.goto(fixtureUrl("replay"));
  const inBrowser = await page.evaluate((script) => replay(script), readFileSync(tour, "utf8"));

  expect(inBrowser).toBe(native);
  expect(native).toMatch(/Solved in \d+ moves/);
});

test("the README's example is won with Enter alone", async ({ game }) => {
  await game.open(fixtureUrl("lamps", `?scheme=one-switch&scan=${scanMillis}`));
  const player = oneSwitchPlayer(game);
  for (const lamp of ["lamp:0", "lamp:4"]) await player.choose(lamp);
  await expect(game.caption).toHaveText("All out. You win!");
});
