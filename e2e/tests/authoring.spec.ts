// `curbcut new`, then `curbcut build`, and the site that comes of it.

import { mkdir, writeFile } from "node:fs/promises";
import { chromium, type Frame, type Page } from "@playwright/test";
import { Author, patience } from "../models/author.ts";
import { Game } from "../models/game.ts";
import { audit } from "../support/audit.ts";
import { chromiumOptions } from "../support/chromium.ts";
import { serveFolder, type StaticServer } from "../support/static-server.ts";
import { expect, test as base } from "../support/test.ts";

const solution = ["1:right", "2:middle", "1:middle", "3:right", "1:left", "2:right", "1:right"];

let author: Author;
let site: StaticServer;

const test = base.extend<{ openInFrame: () => Promise<Frame> }>({
  // `localhost` and `127.0.0.1` are separate sites, as well as separate origins.
  openInFrame: async ({ page }, use, info) => {
    const folder = info.outputPath("portal");
    await mkdir(folder, { recursive: true });
    await writeFile(
      `${folder}/index.html`,
      `<link rel=icon href=data:,><script>onmessage = ({ data }) => data.action && (document.title = data.action)</script>
      <iframe src="${site.url}" width=1000 height=680></iframe>`,
    );
    const portal = await serveFolder(folder, "/");
    await use(async () => {
      await page.goto(portal.url.replace("127.0.0.1", "localhost"));
      return (await (await page.locator("iframe").elementHandle())!.contentFrame())!;
    });
    portal.close();
  },
});

// In one worker, which builds once.
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  test.setTimeout(patience.timeout);
  author = await Author.startGame("Tide & Stones");
  site = await serveFolder(await author.build(), "/someone/tide/");
});

test.afterAll(async () => {
  site?.close();
  await author?.tidyUp();
});

test("Enter alone wins it under a sub-path, and a reload keeps the win", async ({ page, game }) => {
  await game.visit(site.url);
  await expect(page).toHaveTitle("Tide & Stones");
  await winByEnterAlone(page.mainFrame());
  await page.reload();
  await expect(game.heading).toHaveText("The cairn stands");

  await game.activate("pause");
  await expect(game.item("continue")).toBeVisible();
  await expect(game.item("exit"), "there is no hub to exit to").toHaveCount(0);
});

test("Enter alone wins it in another origin's frame", async ({ openInFrame }) => {
  await winByEnterAlone(await openInFrame());
});

test("with no hub of its own, it offers Exit Game in a frame", async ({ page, openInFrame }) => {
  const frame = await openInFrame();
  for (const id of ["curbcut:first-run.one-switch", "exit"]) {
    await frame.locator(`[data-curbcut-id="${id}"]`).dispatchEvent("click");
  }
  await expect(page).toHaveTitle("focusBackButton");
});

test("a frame that is denied storage plays all the same", async ({ page, openInFrame }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await winByEnterAlone(await openInFrame());
});

test("a failure in a frame tells the page around it, and tries again", async ({
  page,
  errors,
  openInFrame,
}) => {
  await page.route("**/game.wasm", (route) => route.abort());
  const frame = await openInFrame();
  await expect(frame.getByRole("button", { name: "Try again" })).toBeFocused();
  await page.unrouteAll();
  errors.length = 0;
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("focusBackButton");
  await expect(frame.getByRole("dialog", { name: "How do you play?" })).toBeVisible();
});

test("it is drawn, in plain colours for high contrast, and passes axe", async ({ page, game }) => {
  await game.open(`${site.url}?scheme=direct`);
  await page.clock.resume();
  await expect.poll(() => paintedShare(page)).toBeGreaterThan(0.5);
  await audit(page, "the shore");

  await page.emulateMedia({ contrast: "more" });
  await page.reload();
  await expect.poll(() => paintedShare(page)).toBeGreaterThan(0.01);
  expect(await paintedShare(page)).toBeLessThan(0.2);
});

test("it can be installed, and plays offline", async ({ browserName }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath(browserName), {
    ...chromiumOptions(),
    serviceWorkers: "allow",
  });
  const host = await serveFolder(`${author.folder}/dist`, "/tide/");
  const game = new Game(await context.newPage());
  await game.visit(`${host.url}?scheme=direct`);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const browser = await context.newCDPSession(game.page);
  expect(await browser.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  host.close();
  await game.visit(host.url);
  await game.activate("move:1:right");
  await expect(game.status).toHaveText("1 of 3 at the flag");
  await context.close();
});

/** From the first-run page on. The keys go to the tab, so a frame must have taken the focus. */
async function winByEnterAlone(frame: Frame): Promise<void> {
  const tab = new Game(frame.page());
  await expect(frame.getByRole("dialog", { name: "How do you play?" })).toBeVisible();
  await tab.hold("Enter", 80);
  for (const id of ["curbcut:first-run.one-switch", ...solution.map((move) => `move:${move}`)]) {
    const lit = frame.locator(`[data-curbcut-id="${id}"][aria-current="true"]`);
    for (let waits = 0; !(await lit.count()); waits++) {
      expect(waits, `the scan reaches ${id}`).toBeLessThan(200);
      await tab.wait(500);
    }
    await tab.wait();
    await tab.hold("Enter", 80);
  }
  await expect(frame.getByRole("heading", { name: "The cairn stands" })).toBeVisible();
}

function paintedShare(page: Page): Promise<number> {
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((byte, at) => at % 4 === 3 && byte > 0).length / (data.length / 4);
  });
}
