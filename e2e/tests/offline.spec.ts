import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { chromium, expect, test as base, type Page } from "@playwright/test";
import { Sokoban } from "../models/sokoban.ts";
import { chromiumOptions } from "../support/chromium.ts";
import { curbcutProgram } from "../support/paths.ts";
import { serveFolder, type StaticServer } from "../support/static-server.ts";

const nextVersion = "0123456789abcdef";

interface Host extends StaticServer {
  folder: string;
  /** A build that differs from the one being served in its version. */
  next: string;
}

const test = base.extend<{ host: Host; sokoban: Sokoban }>({
  serviceWorkers: "allow",
  sokoban: ({ page }, use) => use(new Sokoban(page)),
  host: async ({ browserName }, use, info) => {
    const [folder, next] = ["site", "next"].map((name) => info.outputPath(browserName, name));
    execFileSync(curbcutProgram, ["export", folder]);
    await cp(folder, next, { recursive: true });
    await changeVersion(next);
    const server = await serveFolder(folder, "/a/sub-path/");
    await use({ ...server, folder, next });
    server.close();
  },
});

test("after one load of the hub, a game and its converter work offline", async ({
  page,
  host,
  sokoban,
}) => {
  await install(page, `${host.url}?scheme=direct`);
  host.close();

  await sokoban.open(`${host.url}sokoban?level=2&anything=else`);
  await page.keyboard.press("ArrowUp");
  await sokoban.expectMoves(1);

  await sokoban.open(`${host.url}index.html`);
  await sokoban.item("game:sokoban").click();
  await sokoban.importFile("Mine.xsb", "#####\n#@$.#\n#####\n");
  await expect(sokoban.caption).toContainText("1 level loaded from Mine");
});

test("the site can be installed, also from a game that was swapped in", async ({ host }, info) => {
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
    ...chromiumOptions(),
    serviceWorkers: "allow",
  });
  const page = await context.newPage();
  await install(page, `${host.url}?scheme=direct`);
  await new Sokoban(page).item("game:sokoban").click();
  await page.waitForURL(`${host.url}sokoban/`);

  const browser = await context.newCDPSession(page);
  expect(await browser.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { url, errors, data } = await browser.send("Page.getAppManifest");
  expect({ url, errors }).toEqual({ url: `${host.url}manifest.json`, errors: [] });
  const icons = await page.evaluate(async (manifest) => {
    const measure = async ({ src, purpose }: Record<string, string>) => {
      const image = await createImageBitmap(await (await fetch(`../${src}`)).blob());
      return `${image.width} ${purpose}`;
    };
    return Promise.all(JSON.parse(manifest).icons.map(measure));
  }, data!);
  expect(icons).toEqual(["192 any", "512 any", "512 maskable"]);
  await context.close();
});

test("an update waits for the round to be left, and keeps the saves", async ({
  page,
  host,
  sokoban,
}) => {
  await install(page, `${host.url}sokoban/?level=1&scheme=direct`);
  await page.keyboard.press("ArrowDown");
  await deploy(host);
  await comeBackToTab(page);
  await expect.poll(() => hasWaitingUpdate(page)).toBe(true);

  await page.keyboard.press("ArrowLeft");
  await sokoban.expectMoves(2);
  expect(await version(page)).not.toBe(nextVersion);

  await sokoban.item("pause").click();
  await sokoban.item("exit").click();
  await expect(page.locator("html")).toHaveAttribute("data-version", nextVersion);
  await sokoban.expectHighlight("game:sokoban");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  host.close();
  await sokoban.item("continue").click();
  await sokoban.expectMoves(2);
});

test("a reload takes an update, unless another tab needs the old version", async ({
  page,
  host,
  context,
}) => {
  await install(page, `${host.url}sokoban/?level=1&scheme=direct`);
  await deploy(host);
  const other = await context.newPage();
  await other.goto(host.url);
  await expect.poll(() => hasWaitingUpdate(other)).toBe(true);
  await new Sokoban(other).open(host.url);
  expect(await version(other)).not.toBe(nextVersion);

  await other.close();
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-version", nextVersion);
  await new Sokoban(page).expectMoves(0);
});

for (const [fault, spoil] of Object.entries({
  "has yet to copy a file": (file: string, old: Buffer) => writeFile(file, old),
  "has deleted a file": (file: string) => rm(file),
})) {
  test(`a deploy that ${fault} leaves the whole old version`, async ({ page, host, sokoban }) => {
    await install(page, `${host.url}?scheme=direct`);
    const file = path.join(host.folder, "sokoban/game.wasm");
    const old = await readFile(file);
    await deploy(host);
    await spoil(file, old);

    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const settled = new Promise((resolve) => {
        registration.onupdatefound = () => {
          const worker = registration.installing!;
          worker.onstatechange = () => resolve(worker.state);
        };
      });
      await registration.update();
      return settled;
    });
    expect(outcome).toBe("redundant");
    await sokoban.open(`${host.url}sokoban/?level=1`);
    await sokoban.expectMoves(0);
    expect(await version(page)).not.toBe(nextVersion);
  });
}

for (const [what, pattern] of Object.entries({ "every file": "", "two files": "sokoban/game" })) {
  test(`after another app deletes ${what}, a visit online restores the copy`, async ({
    page,
    host,
    sokoban,
  }) => {
    await install(page, `${host.url}?scheme=direct`);
    const whole = await storedFiles(page);
    await deleteStored(page, pattern);
    expect((await storedFiles(page)).length).toBeLessThan(whole.length);

    await page.reload();
    await expect.poll(() => storedFiles(page)).toEqual(whole);
    host.close();
    await sokoban.open(`${host.url}sokoban/?level=1`);
    await sokoban.expectMoves(0);
  });
}

test("the copy is restored when the network returns, with no new visit", async ({ page, host }) => {
  await install(page, `${host.url}?scheme=direct`);
  const whole = await storedFiles(page);
  await deleteStored(page, "");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => storedFiles(page)).toEqual(whole);
});

test("a gap is never filled from another version", async ({ page, host }) => {
  await install(page, `${host.url}?scheme=direct`);
  const picture = (await storedFiles(page)).find((url) => /golf.*\.svg$/.test(url))!;
  await deleteStored(page, "golf");
  await writeFile(path.join(host.folder, picture.slice(host.url.length)), "<svg/>");
  await cp(path.join(host.next, "golf/game.wasm"), path.join(host.folder, "golf/game.wasm"));
  await comeBackToTab(page);

  await expect.poll(() => storedFiles(page)).toContain(`${host.url}golf/game.js`);
  expect(await storedFiles(page)).not.toContain(`${host.url}golf/game.wasm`);
  await expect(page.evaluate((url) => fetch(url), picture)).rejects.toThrow("Failed to fetch");
});

test("a damaged copy of a site that has moved on gives way to the whole new version", async ({
  page,
  host,
  sokoban,
}) => {
  await install(page, `${host.url}?scheme=direct`);
  await deleteStored(page, "sokoban/game.wasm");
  await deploy(host);
  await sokoban.item("game:sokoban").click();
  await expect(sokoban.item("play")).toBeVisible();
  expect(await version(page)).toBe(nextVersion);
});

test.describe("where there is no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("an old page does not swap in a new game", async ({ page, host, sokoban }) => {
    await sokoban.open(`${host.url}?scheme=direct`);
    await deploy(host);
    await sokoban.item("game:sokoban").click();
    await expect(sokoban.item("play")).toBeVisible();
    expect(await version(page)).toBe(nextVersion);
  });

  test("a module of another version is never run", async ({ page, host }) => {
    await cp(path.join(host.next, "game.wasm"), path.join(host.folder, "game.wasm"));
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
});

async function install(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function storedFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const keysOf = async (name: string) => (await caches.open(name)).keys();
    const requests = await Promise.all((await caches.keys()).map(keysOf));
    return requests.flatMap((each) => each.map(({ url }) => url)).sort();
  });
}

/** Deletes the files whose address has this in it, or with `""` the caches themselves. */
function deleteStored(page: Page, part: string): Promise<void> {
  return page.evaluate(async (part) => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const file of await cache.keys()) if (file.url.includes(part)) await cache.delete(file);
      if (!part) await caches.delete(name);
    }
  }, part);
}

async function deploy({ folder, next }: Host): Promise<void> {
  await rm(folder, { recursive: true });
  await cp(next, folder, { recursive: true });
}

function comeBackToTab(page: Page): Promise<boolean> {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

function hasWaitingUpdate(page: Page): Promise<boolean> {
  return page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
}

function version(page: Page): Promise<string | null> {
  return page.locator("html").getAttribute("data-version");
}

/** Stamps every file anew, as a build after any change does. */
async function changeVersion(folder: string): Promise<void> {
  const digest = (text: string) => createHash("sha256").update(text, "latin1").digest("base64");
  const workerFile = path.join(folder, "service-worker.js");
  let worker = await readFile(workerFile, "latin1");
  const [, old] = /version = "(\w+)"/.exec(worker)!;
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    const before = await readFile(file, "latin1");
    const after = before.replaceAll(old, nextVersion);
    await writeFile(file, after, "latin1");
    worker = worker.replace(digest(before), digest(after));
  }
  await writeFile(workerFile, worker.replace(old, nextVersion), "latin1");
}
