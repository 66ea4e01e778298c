// Runs axe, which needs a clock that is running.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const rules = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

export async function audit(page: Page, screen: string): Promise<void> {
  // AxeBuilder would send axe's megabyte of source again, twice for each run.
  const isLoaded = page.frames().length === 1 && (await page.evaluate(() => "axe" in window));
  const { violations } = await new AxeBuilder({ page, axeSource: isLoaded ? "void 0" : undefined })
    // Every rule still runs, but the elements that pass are not described.
    .options({ resultTypes: ["violations"] })
    .withTags(rules)
    // This spares a second page for each run; it differs only for frames.
    .setLegacyMode()
    .analyze();
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect.soft(findings, screen).toEqual([]);
}
