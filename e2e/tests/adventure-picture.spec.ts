// The Dead Letter's picture, and what happens without one.

import { chromium, type Page } from "@playwright/test";
import { Adventure } from "../models/adventure.ts";
import { centreOf } from "../models/geometry.ts";
import { distance, findColours, type Shades } from "../models/pixels.ts";
import { chromiumOptions } from "../support/chromium.ts";
import { expect, test } from "../support/scene-test.ts";
import { servedUrl } from "../support/urls.ts";

const noPicture = "The picture cannot be shown";
const copper: Shades = [[130, 40, 0], [255, 150, 95]];

test.use({ shades: true });

function contextLoser(page: Page) {
  return page
    .locator("canvas")
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context"),
    );
}

async function expectButtonOnKettle(adventure: Adventure) {
  await adventure.layOut();
  const button = await centreOf(adventure.item("thing:kettle"));
  const around = { x: button.x - 13, y: button.y - 13, width: 26, height: 26 };
  const [kettle] = await findColours(adventure.page, [copper], around);
  expect(kettle, "the kettle's pixels").toBeDefined();
  expect(distance(kettle, button)).toBeLessThanOrEqual(2);
}

test.describe("at a pixel ratio of 2", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the kettle's button is on it, also after a resize", async ({ page, adventure }) => {
    await adventure.resumeIn("platform");
    await expectButtonOnKettle(adventure);
    await page.setViewportSize({ width: 560, height: 360 });
    await expectButtonOnKettle(adventure);
  });
});

test("the kettle's button stays on it in the middle of a glide", async ({ page, adventure }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await adventure.resumeIn("platform");
  const kettle = adventure.item("thing:kettle");
  const start = await centreOf(kettle);
  await adventure.activate("thing:to-yard");
  await page.clock.fastForward(600);
  // The game draws no frame until the last is finished, which a screenshot waits for.
  while (distance(await centreOf(kettle), start) < 30) {
    await page.screenshot();
    await adventure.wait(16);
  }
  await expect(kettle).toHaveAttribute("aria-disabled", "true");
  await expectButtonOnKettle(adventure);
});

test("without WebGL the prose is offered at once, and the game can go on", async () => {
  const browser = await chromium.launch(chromiumOptions(["--disable-3d-apis"]));
  const page = await browser.newPage({ baseURL: servedUrl(), reducedMotion: "reduce" });
  const adventure = new Adventure(page);
  await adventure.begin();
  await expect(adventure.dialog).toHaveAccessibleName(noPicture);
  await adventure.expectHighlight("curbcut:read");

  await adventure.activate("continue");
  await adventure.listen();
  await page.getByText("Turn up Lamp").first().click();
  await expect(adventure.line).toContainText("I turned up the lamp");

  await page.reload();
  await adventure.dialog.getByText("Read Instead").click();
  await expect(page.getByRole("heading", { name: "Chapter 1" })).toBeInViewport();
  await browser.close();
});

test("a lost context offers the prose, until the same picture is back", async ({
  page,
  adventure,
}) => {
  await adventure.resumeIn("platform");
  const before = await adventure.stage.screenshot();
  const loser = await contextLoser(page);
  await loser.evaluate((it) => it!.loseContext());
  await expect(adventure.dialog).toHaveAccessibleName(noPicture);
  await adventure.expectHighlight("curbcut:read");

  await loser.evaluate((it) => it!.restoreContext());
  await expect(adventure.dialog).toBeHidden();
  await expect(adventure.caption).toContainText("The picture is back");
  expect((await adventure.stage.screenshot()).equals(before)).toBe(true);
});
