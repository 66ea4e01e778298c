// Keeping the display awake, and keeping what is saved.

import { Device } from "../models/device.ts";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/test.ts";

const minute = 60_000;
const install = "curbcut:install";

test("a gamepad alone keeps the display awake, until it has been left for ten minutes", async ({
  page,
  sokoban,
  gamepads,
}) => {
  const device = await Device.install(page);
  await sokoban.openLevel(1);
  await gamepads.connect();
  expect(await device.locksHeld()).toBe(0);
  for (const button of ["down", "up", "down"] as const) {
    await gamepads.press(button);
    await page.clock.fastForward(9 * minute);
    expect(await device.locksHeld()).toBe(1);
  }
  await page.clock.fastForward(minute + 1000);
  expect(await device.locksHeld()).toBe(0);
  await gamepads.press("up");
  expect(await device.locksHeld()).toBe(1);
});

test("a scan that is only watched holds one lock, after a swap or a hidden tab too", async ({
  page,
  game,
}) => {
  const device = await Device.install(page);
  await game.open("/?scheme=one-switch");
  expect(await device.locksHeld()).toBe(1);
  await game.activate("game:sokoban");
  await expect(game.item("play")).toBeVisible();
  expect(await device.locksHeld()).toBe(1);

  await game.setTabHidden(true);
  expect(await device.locksHeld()).toBe(0);
  await game.setTabHidden(false);
  expect(await device.locksHeld()).toBe(1);
});

test("a lock that was refused is asked for again at the next press", async ({ page, game }) => {
  const device = await Device.install(page, { wakeLock: "after a press" });
  await game.open("/?scheme=two-switch");
  await game.wait();
  expect(await device.locksHeld()).toBe(0);
  await game.press("Space");
  expect(await device.locksHeld()).toBe(1);
});

test.describe("on an iPad", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  for (const wakeLock of ["missing", "refused"] as const) {
    test(`play goes on in a home-screen app before 18.4, whose lock is ${wakeLock}`, async ({
      page,
      sokoban,
    }) => {
      await Device.install(page, { standalone: true, wakeLock });
      await sokoban.openLevel(1);
      await sokoban.press("ArrowDown", "ArrowUp");
      await sokoban.expectMoves(2);
    });
  }

  test("Safari asks a carer to install the site, and shows how", async ({ page, game }) => {
    await Device.install(page, { standalone: false });
    await game.open("/?scheme=one-switch");
    await game.item(install).tap();
    await expect(game.dialog).toContainText("Tap Share, then Add to Home Screen");
    await expect(game.dialog).toContainText("Before iOS 18.4, also set Auto-Lock to Never");
    await game.wait(1000);
    await page.clock.resume();
    await audit(page, "how to install");
    await page.keyboard.press("Enter");
    await expect(game.dialog).toHaveCount(0);
  });

  test("the installed copy does not ask", async ({ page, game }) => {
    await Device.install(page, { standalone: true });
    await game.open("/?scheme=direct");
    await expect(game.item(install)).toHaveCount(0);
  });
});

test("a browser that decides by itself is asked at once to keep what is saved", async ({
  page,
  game,
}) => {
  const device = await Device.install(page);
  await game.open("/?scheme=one-switch");
  expect(await device.storageRequests()).toBe(1);
  await expect(page.locator(".cc-header button")).toHaveText(["For Carers"]);
});

test("Firefox, whose question a switch cannot answer, is asked only by a carer", async ({
  page,
  game,
}) => {
  const device = await Device.install(page, { isFirefox: true });
  await game.open("/?scheme=one-switch");
  await game.wait(minute);
  expect(await device.storageRequests()).toBe(0);

  await game.item("curbcut:keep-saves").click();
  await game.wait(2000);
  await game.activate("continue");
  expect(await device.storageRequests()).toBe(1);
  await expect(game.item("curbcut:keep-saves")).toHaveCount(0);
});
