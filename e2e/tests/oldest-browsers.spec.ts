// Safari 15.4 and Chrome 100. Neither is run: what is built is checked against MDN's data, and the
// fallbacks are tried in a Chromium that denies having the features.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import * as acorn from "acorn";
import { Game } from "../models/game.ts";
import { actAsOldBrowser, styleOf } from "../models/old-browser.ts";
import { lackedByCss, lackedByScripts } from "../support/compatibility.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { packageFolder, siteFolder } from "../support/paths.ts";
import { exampleUrl } from "../support/urls.ts";

/** CSS that an old browser drops, and what it then does. */
const dispensable: Record<string, string> = {
  "(forced-colors)": "Safari has no such mode, and shows a line of dialogue all at once",
  ":nth-child(of)": "eight commands of a map stay in three columns",
  "align-content: start": "Safari lacks it only for flex boxes, and this is a grid",
  "place-content: start": "the same",
  "place-self: end": "the same",
  "place-self: start": "the same",
  cursor: "iOS has no cursor",
  "font-family": "the next font serves",
  "content: /": "the declaration before it has no alternative text",
  "forced-color-adjust": "Safari has no such mode",
  "overscroll-behavior": "a list bounces at its end",
  safe: "what would be centred stays at the start",
  "text-align: match-parent": "Chrome takes the prefixed declaration before it",
  "word-break: auto-phrase": "a Japanese line may then break inside a phrase, as it does in print",
};

/** APIs that are used only where they exist, and names that are not the API of that name. */
const optional: Record<string, string> = {
  adoptedStyleSheets: "a style element stands in",
  alpha: "an option of WebGL",
  checkVisibility: "an element's size decides",
  DecompressionStream: "gunzip.js stands in",
  detached: "the glue compares buffers",
  fullscreenElement: "there is no fullscreen to keep",
  hasBeenActive: "a sound is tried anyway",
  memory: "an export of the module",
  popover: "the bar stays in the page's own layer",
  projectionMatrix: "three.js has it",
  requestFullscreen: "there is no Fullscreen command",
  showPopover: "as for popover",
  toArray: "three.js has it",
  userActivation: "as for hasBeenActive",
};

function filesIn(folder: string, ending: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending));
}

const read = (...parts: string[]) => readFileSync(path.join(...parts), "utf8");
const scriptsIn = (html: string) =>
  [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, script]) => script);
const notIn = (known: object) => (name: string) =>
  ![name, name.split(": ")[0]].some((each) => Object.hasOwn(known, each));

test("the audit finds what those browsers lack", () => {
  const css = "a{& b{translate:1dvh;overflow:clip;background:red text;color:color-mix(in srgb,red,red)}}";
  expect(lackedByCss(`${css} a:has(b){mask-image:none}`)).toEqual(
    [":has", "color-mix()", "mask-image", "nesting", "overflow: clip", "text, unprefixed", "translate"],
  );
  expect(lackedByScripts(["/(?<=a)b/; [].toSorted(); class A { static {} b = (c) }"])).toEqual(
    ["a field's value in parentheses", "a lookbehind", "a static block", "toSorted"],
  );
});

test("every script of the site and the npm package keeps to them", () => {
  const site = [
    ...filesIn(siteFolder, ".js").map((name) => read(siteFolder, name)),
    ...filesIn(siteFolder, ".html").flatMap((name) => scriptsIn(read(siteFolder, name))),
  ];
  const sources = filesIn(path.join(packageFolder, "src"), ".js");
  // The testing kit runs under Node.
  const inPages = sources.filter((name) => !/^testing|kit\.js/.test(name));
  const npm = inPages.map((name) => read(packageFolder, "src", name));
  expect([site, npm].flatMap(lackedByScripts).filter(notIn(optional))).toEqual([]);
});

test("so does every style sheet, once the fallbacks have rewritten it", async ({
  page,
  game,
  host,
}) => {
  await actAsOldBrowser(page);
  const lacked: string[] = [];
  const audit = async (name: string): Promise<void> => {
    const style = await styleOf(page);
    expect(style, name).toContain(".cc-button");
    lacked.push(...lackedByCss(style).filter(notIn(dispensable)).map((it) => `${name}: ${it}`));
  };
  for (const file of filesIn(siteFolder, "index.html")) {
    await game.open(`/${file}?scheme=direct`);
    await audit(file);
  }
  await host.open(exampleUrl("lamps", oneSwitch));
  await audit("the npm package");
  await host.openOldGame(`mines.html${oneSwitch}`);
  await audit("a retrofit");
  expect(lacked).toEqual([]);
});

/** Where each of the shell's buttons and panels is. */
async function layoutOf(page: Page): Promise<string[]> {
  await new Game(page).layOut();
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>(".cc-button, .cc-panel, .cc-stage")].map((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return `${it.dataset.curbcutId ?? it.className} ${[x, y, width, height].map(Math.round)}`;
    }),
  );
}

for (const [width, height, hasTouch] of [
  [1024, 768, false],
  [360, 640, true],
  [640, 360, true],
] as const) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

    test("the fallbacks lay each screen out as the real features do", async ({ game, newTab }) => {
      test.slow();
      const old = await newTab();
      await actAsOldBrowser(old.page);
      const progress = { version: 1, now: [{ place: "platform", done: ["arrive"] }] };
      await game.remember({ scheme: "two-switch" });
      await game.visit("/");
      await game.store("curbcut.progress.adventure", JSON.stringify(progress));
      for (const [address, ...choices] of [
        ["/", "settings", "curbcut:more"],
        ["/sokoban/?level=1", "pause"],
        ["/island/?seed=7"],
        ["/adventure/?continue"],
        ["/golf/"],
        ["/rally/"],
        [exampleUrl("lamps", "?scheme=two-switch"), "pause"],
      ]) {
        for (const each of [game, old]) await each.visit(address);
        for (const choice of [undefined, ...choices]) {
          for (const each of choice ? [game, old] : []) await each.activate(choice!);
          await game.wait(100);
          await expect(async () => {
            expect(await layoutOf(old.page), `${address} ${choice}`).toEqual(await layoutOf(game.page));
          }).toPass({ timeout: 10_000 });
        }
      }
    });
  });
}

test("with no `inert`, what lies behind a dialog is hidden from Tab", async ({ page, sokoban }) => {
  await actAsOldBrowser(page);
  await sokoban.openLevel(1);
  const behind = page.locator(".cc-header button").first();
  await expect(behind).toBeVisible();
  await sokoban.activate("pause");
  await expect(behind).toBeHidden();
});

test("one switch wins the npm package's game on the fallbacks", async ({ page, host, user }) => {
  await actAsOldBrowser(page);
  await host.open(exampleUrl("lamps", oneSwitch));
  await user.choose("4", "pause", "continue", "0");
  await expect(page.getByText("All out. You win!").first()).toBeVisible();
});

for (const [fault, removal, message] of [
  ["is too old", "delete AbortSignal.prototype.throwIfAborted", /Safari 15\.4.*Chrome 100/],
  ["has WebAssembly turned off", "delete window.WebAssembly", /WebAssembly, which is turned off/],
] as const) {
  test(`a browser that ${fault} is told so`, async ({ page, game, synthesiser }) => {
    await page.addInitScript(removal);
    await page.goto(`/sokoban/${oneSwitch}`);
    await game.wait(1000);
    await expect(page.getByRole("status")).toHaveText(message);
    expect(await synthesiser.heard()).toEqual([expect.stringMatching(message)]);
  });
}

test("the script that tells a browser that it is too old is in ES5", () => {
  const [first] = scriptsIn(read(siteFolder, "index.html"));
  expect(first).toContain("too-old");
  expect(() => acorn.parse(first, { ecmaVersion: 5 })).not.toThrow();
});
