// The Dead Letter's page: the ways in and out, and what it is made of.

import { walkthrough } from "../models/adventure.ts";
import { withClicks } from "../models/adventurers.ts";
import { boxOf, contains } from "../models/geometry.ts";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/scene-test.ts";
import { phone } from "../support/screens.ts";
import { servedUrl } from "../support/urls.ts";

const readInsteadLeads = /^- main:\s+(- application .*\s+)?- link "Read Instead"/;

test("it is reached from the hub, resumes after a reload, and leads back", async ({
  page,
  adventure,
}) => {
  await adventure.open("/");
  await adventure.item("game:adventure").click();
  await adventure.item("play").click();
  await adventure.play(withClicks(adventure), ["lamp"]);
  await adventure.activate("curbcut:look", "curbcut:look.thing:letter", "curbcut:next");
  await expect(adventure.line).toContainText("I was the last clerk");

  await page.reload();
  await expect(adventure.line).toContainText("I was the last clerk");
  await adventure.listen();
  await expect(adventure.item("thing:window")).toHaveAccessibleName("Wipe Window");
  await adventure.activate("pause", "exit");
  await adventure.expectHighlight("game:adventure");
});

test("Read Instead is the page's first link before any script runs", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(servedUrl("adventure/"));
  expect(await page.locator("body").ariaSnapshot()).toMatch(readInsteadLeads);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Chapter 1" })).toBeVisible();

  await page.getByRole("link", { name: "Chapter 4" }).click();
  await expect(page.getByRole("heading", { name: "Chapter 4" })).toBeInViewport();
  await expect(page.getByRole("article")).toContainText("you know the address");
  await page.close();
});

test("Read Instead leads the order, and opens the current chapter", async ({ page, adventure }) => {
  await adventure.resumeIn("parlour");
  expect(await page.locator("body").ariaSnapshot()).toMatch(readInsteadLeads);
  await expect(page.locator(":is(a, button):visible").first()).toHaveText("Read Instead");
  await adventure.press("Tab");
  await expect(adventure.readInstead).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Chapter 3" })).toBeInViewport();
  expect(new URL(page.url()).pathname).toBe("/adventure/read/");

  await adventure.activate("play");
  await expect(adventure.item("thing:teapot")).toBeAttached();
  await expect(page.getByRole("article")).toHaveCount(0);
});

for (const [name, address, next] of [
  ["the first-run page", "/adventure/", "curbcut:first-run.direct"],
  ["the title screen", "/adventure/?scheme=direct", "play"],
  ["a line of the story", "/adventure/?new&scheme=direct", "curbcut:next"],
]) {
  test(`Tab reaches Read Instead first on ${name}, and then goes on`, async ({ adventure }) => {
    await adventure.visit(address);
    await adventure.press("Tab");
    await expect(adventure.readInstead).toBeFocused();
    await expect(adventure.readInstead).toBeInViewport({ ratio: 1 });
    for (let tabs = 0; tabs < 4 && (await adventure.nearness(next)) !== "on"; tabs++) {
      await adventure.press("Tab");
    }
    await expect(adventure.item(next)).toBeFocused();
  });
}

test("with less motion, a still scene costs no timer, frame or DOM write", async ({
  adventure,
  recorder,
}) => {
  await adventure.resumeIn("platform");
  await adventure.settle();
  await adventure.wait(10_000);
  expect(await recorder.take("work")).not.toEqual([]);
  await adventure.wait(60_000);
  expect(await recorder.take("work")).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a long caption and a dialogue are whole, and leave the picture its size", async ({
    adventure,
  }) => {
    await adventure.resumeIn("platform");
    const stage = await boxOf(adventure.stage);
    await adventure.press("ArrowRight", "?");
    await expect(adventure.caption).toContainText("beside a cold brazier. Read Timetable");
    expect(await adventure.caption.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
    expect(await boxOf(adventure.stage)).toEqual(stage);

    await adventure.activate("thing:porter");
    await adventure.wait(2000);
    expect(contains(await boxOf(adventure.dialog), await boxOf(adventure.line))).toBe(true);
    await expect(adventure.dialog).toBeInViewport({ ratio: 1 });
    expect((await boxOf(adventure.stage)).height).toBeCloseTo(stage.height, 0);
  });
});

test("axe finds nothing on a scene, the bag, a dialogue or the prose", async ({
  page,
  adventure,
}) => {
  await adventure.begin();
  await adventure.play(withClicks(adventure), walkthrough[0].slice(0, 3));
  await adventure.press("ArrowRight");
  // axe needs timers that run.
  await page.clock.resume();
  await audit(page, "a scene");
  await adventure.activate("bag");
  await expect(adventure.dialog).toHaveAccessibleName("Bag");
  await audit(page, "the bag");
  await adventure.activate("back", "thing:conductor");
  await expect(adventure.dialog).toHaveAccessibleName("Conductor");
  await audit(page, "a dialogue");
  await adventure.listen();
  await adventure.activate("curbcut:read");
  await expect(page.getByRole("article")).toBeVisible();
  await audit(page, "the prose");
});
