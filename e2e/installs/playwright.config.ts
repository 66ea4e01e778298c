import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.ts";

export default defineConfig({
  testMatch: "played.ts",
  outputDir: "../test-results/installs",
  timeout: 120_000,
  reporter: "list",
  use: { launchOptions: chromiumOptions(), serviceWorkers: "block" },
});
