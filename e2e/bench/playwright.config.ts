import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.ts";

export default defineConfig({
  testMatch: ["focus.ts", "hotspots.ts", "latency.ts", "soak.ts"],
  workers: 1,
  outputDir: "../test-results/bench",
  timeout: 300_000,
  reporter: "list",
  use: { launchOptions: chromiumOptions() },
});
