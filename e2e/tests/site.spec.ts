import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, type Page } from "@playwright/test";
import { exportedUrl } from "../support/urls.ts";

const pages = [
  { title: "Curbcut", address: "" },
  { title: "Sokoban", address: "sokoban/" },
];

for (const { title, address } of pages) {
  test(`${title}, exported under a sub-path, loads from there alone`, async ({ page }) => {
    const requests: string[] = [];
    const faults: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    page.on("requestfailed", (request) => faults.push(`no answer from ${request.url()}`));
    page.on("response", (response) => {
      if (!response.ok()) faults.push(`${response.status()} from ${response.url()}`);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });

    await page.goto(exportedUrl(address));
    await expectGame(page);

    expect(await page.title()).toContain(title);
    expect(faults).toEqual([]);
    expect(requests.filter((url) => !url.startsWith(exportedUrl()))).toEqual([]);
    // A preload that does not match its use would download the module twice.
    expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  });
}

test("the load event, a screen reader's cue, waits for the game", async ({ page }) => {
  await page.addInitScript(() => {
    if (window !== top) return;
    addEventListener("load", () => {
      document.body.dataset.atLoad = document.querySelector("[data-curbcut-id]") ? "game" : "none";
    });
  });
  await page.goto("/sokoban/");
  await expect(page.locator("body")).toHaveAttribute("data-at-load", "game");
});

for (const [file, key] of [
  ["game.wasm", "Enter"],
  ["game.js", "Space"],
]) {
  test(`a game without its ${file} says so, and ${key} leads to the hub`, async ({ page }) => {
    await remove(page, exportedUrl(`sokoban/${file}`));
    await page.goto(exportedUrl("sokoban/?scheme=two-switch"));

    await expect(page.getByRole("alert")).toContainText("Sokoban could not be loaded");
    await expect(page.getByRole("button", { name: "Back to the games" })).toBeFocused();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await page.keyboard.press(key);
    await expect(page.locator('[data-curbcut-id="game:sokoban"]')).toBeVisible();
    await expect(page.locator("[data-scanning]")).toBeAttached();
  });
}

test("a hub without its module offers to try again", async ({ page, baseURL }) => {
  await remove(page, `${baseURL}game.wasm`);
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Try again" })).toBeFocused();

  await page.unrouteAll();
  await page.keyboard.press("Enter");
  await expectGame(page);
});

async function remove(page: Page, url: string) {
  await page.route(url, (route) => route.fulfill({ status: 404, body: "Not found" }));
}

async function expectGame(page: Page) {
  await expect(page.locator("[data-curbcut-id]").first()).toBeAttached();
}
