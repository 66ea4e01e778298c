// The languages of the npm package and the retrofit.

import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { languages, phrase } from "../models/phrases.ts";
import type { Synthesiser } from "../models/synthesiser.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { oldGamesFolder, packageFolder } from "../support/paths.ts";
import { exportedUrl } from "../support/urls.ts";

const voices = ["en", ...languages].map((lang) => ({ name: lang, lang, localService: true }));
const toLanguages = ["pause", "settings", "curbcut:languages"];
const imports = '<script type="importmap">{"imports":{"curbcut":"../../src/index.js"}}</script>';
const cells = `<table>${"<tr><td>·<td>·<td>·".repeat(2)}</table>`;

const door = (about = "", options = ""): string => `<script src="../curbcut.js"></script><script>
  const screen = () => ({ id: "a", title: "Sala", items: [{ id: "door", label: "Puerta" }] });
  Curbcut.start({ about: { id: "a", title: "Casa", ${about} }, screen }, { ${options} });
</script>`;

const bell = `import { start } from "curbcut";
window.heard = [];
const words = { en: "ring = Ring", es: () => fetch("es.ftl"), pt: () => import("./pt.js") };
window.running = await start({
  about: { id: "bell", title: "Bell", words },
  screen: (words) => ({ id: "a", title: "A", items: [{ id: "ring", label: words.phrase("ring") }] }),
  act: (action) => void heard.push(action.language),
});`;

function languageFiles(page: Page): string[] {
  const files: string[] = [];
  const isOne = /(curbcut-languages\/\w+|language-\w+|pt)\.js$|\w+\.ftl$/;
  page.on("request", (request) => files.push(...(isOne.exec(request.url())?.slice(0, 1) ?? [])));
  return files;
}

async function voiceOf(synthesiser: Synthesiser, text: string): Promise<string | undefined> {
  return (await synthesiser.started()).find((it) => it.text.includes(text))?.voice?.lang;
}

test.beforeEach(async ({ context }) => {
  await context.addInitScript((voices) => {
    addEventListener("DOMContentLoaded", () => (window.synthesiser.voices = voices));
  }, voices);
});

for (const [about, voice] of [
  ["", "es"],
  ['language: "fr"', "fr"],
]) {
  test(`in a Spanish page, a game with { ${about} } has the voice ${voice}`, async ({
    host,
    game,
    page,
    synthesiser,
  }) => {
    const files = languageFiles(page);
    await host.compose({ lang: "es", query: oneSwitch, body: door(about) });
    await host.expectShell();
    await game.wait(4000);
    expect(await voiceOf(synthesiser, "Puerta")).toBe(voice);
    expect(await voiceOf(synthesiser, "Pause")).toBe("en");
    expect(files).toEqual([]);
  });
}

test("a mistyped key in words costs one phrase", async ({ host, game, page, synthesiser }) => {
  const [files, warnings] = [languageFiles(page), [] as string[]];
  page.on("console", (message) => warnings.push(message.text()));
  const words = JSON.stringify("language = es\npause = Alto\ncontineu = Seguir");
  await host.compose({ query: oneSwitch, body: door("", `words: ${words}`) });
  await host.expectShell();
  await expect(game.item("pause")).toHaveText("Alto");
  await game.wait(1000);
  expect(await voiceOf(synthesiser, "Puerta")).toBe("es");
  await game.activate("pause");
  await expect(game.item("continue")).toHaveText("Continue");
  expect(warnings.join()).toContain('line 3: no phrase has the key "contineu"');
  expect(files).toEqual([]);
});

test("a game's files are fetched as they are needed", async ({ host, game, page }) => {
  const files = languageFiles(page);
  await host.compose({
    query: "?scheme=direct&lang=es",
    head: `${imports}<script type="module" src="main.js"></script>`,
    scripts: { "main.js": bell, "es.ftl": "ring = Tocar", "pt.js": 'export default "ring = Soar"' },
  });
  await host.expectShell();
  await expect(game.item("ring")).toHaveText("Tocar");
  await expect(game.item("pause")).toHaveText(phrase("es", "pause"));
  expect(files.sort()).toEqual(["es.ftl", "language-es.js"]);

  await game.activate(...toLanguages);
  await expect(await game.turnTo("curbcut:language.pt")).toContainText("português");
  await game.activate("curbcut:language.pt");
  await expect.poll(() => host.read("heard")).toEqual(["es", "pt"]);
  expect(await host.read("[running.words.language, running.words.phrase('ring')]")).toEqual([
    "pt",
    "Soar",
  ]);
});

test("a disabled button is refused in the player's language", async ({ host, game }) => {
  const body = `<main><button id="a">A</button><button id="b" aria-disabled="true">B</button></main>
    <script src="../curbcut.js"></script><script>
    const screen = () => ({ id: "a", title: "A", adopt: "button" });
    Curbcut.start({ about: { id: "a", title: "A" }, screen }, { markup: "main" });</script>`;
  await host.compose({ query: "?scheme=direct&lang=es", body });
  await host.expectShell();
  await game.press("ArrowRight", "Enter");
  await expect(game.caption).toContainText(phrase("es", "adopted-disabled"));
});

test.describe("in a browser that is set to Spanish", () => {
  test.use({ locale: "es-MX" });
  const firstRow = (language: string): string =>
    phrase(language, "retrofit-row").replace("{ $row }", "1");

  test("the site's retrofit speaks it from the first word, and follows a change", async ({
    host,
    game,
    page,
    synthesiser,
  }) => {
    const files = languageFiles(page);
    const body = `<!doctype html><meta charset="utf-8"><html lang="en"><title>Host</title>
      <link rel="icon" href="data:,">${cells}<script src="../retrofit.js" data-targets="td"></script>`;
    await page.route(exportedUrl("old/host.html*"), (route) =>
      route.fulfill({ body, contentType: "text/html" }),
    );
    await host.open(exportedUrl(`old/host.html${oneSwitch}`));
    await game.wait(2000);
    expect(await voiceOf(synthesiser, firstRow("es"))).toBe("es");
    expect(await voiceOf(synthesiser, "Host")).toBe("en");
    expect((await synthesiser.heard()).join()).not.toContain("Row");
    await expect(game.item("retrofit:row:1")).toHaveAttribute("aria-label", firstRow("es"));
    await expect(game.item("retrofit:row:1")).toHaveAttribute("lang", "es");
    expect(files).toEqual(["curbcut-languages/es.js"]);

    await game.activate(...toLanguages, "curbcut:language.en");
    await expect(await game.turnTo("retrofit:speed")).toContainText("Game Speed");
    await game.activate("curbcut:back", "continue");
    await expect(game.item("retrofit:row:1")).toHaveAttribute("aria-label", "Row 1");
    await expect(game.item("retrofit:row:1")).not.toHaveAttribute("lang");
  });

  test("a retrofit has it in a page from a disk, in another encoding", async ({
    host,
    game,
    page,
  }) => {
    await host.page.goto(pathToFileURL(`${oldGamesFolder}/legacy.html`).href + oneSwitch);
    await page.addScriptTag({ url: pathToFileURL(`${packageFolder}/dist/retrofit.js`).href });
    await host.read("Curbcut.retrofit({ keys: 'A=KeyA', phrases: { speed: 'Prisa' } })");
    await game.activate("pause", "settings");
    await expect(await game.turnTo("retrofit:speed")).toContainText("Prisa");
    expect(phrase("es", "more")).toContain("á");
    await expect(await game.turnTo("curbcut:more")).toContainText(phrase("es", "more"));
    await expect(await game.turnTo("retrofit:waits")).toContainText(phrase("es", "retrofit-waits"));
  });

  for (const [link, isTold] of [
    ["", false],
    ["&lang=fr", true],
  ] as const) {
    test(`a retrofit with no files beside it plays in English, at "${link}"`, async ({
      host,
      game,
      page,
      synthesiser,
      errors,
    }) => {
      await page.route("**/curbcut-languages/*", (route) => route.fulfill({ status: 404 }));
      const tag = '<script src="../retrofit.js" data-targets="td"></script>';
      await host.compose({ query: oneSwitch + link, body: cells + tag });
      await host.expectShell();
      await expect.poll(() => errors.length).toBe(isTold ? 2 : 1);
      await game.wait(8000);
      const heard = (await synthesiser.heard()).join();
      expect([heard.includes("Row 1"), heard.includes("not be loaded")]).toEqual([true, isTold]);
      errors.length = 0;
    });
  }

  test("a file that is slow to come keeps nobody waiting", async ({ host, game, page }) => {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/curbcut-languages/*", (route) => released.then(() => route.continue()));
    await host.compose({ query: "?scheme=direct" });
    const asked = page.waitForRequest("**/curbcut-languages/es.js");
    await page.addScriptTag({ url: "../curbcut.js" });
    await host.read("void Curbcut.retrofit({ keys: 'A=KeyA' })");
    await asked;
    await page.clock.runFor(5000);
    await expect(game.item("pause")).toHaveText("Pause");
    release();
    await expect(game.item("pause")).toHaveText(phrase("es", "pause"));
  });
});
