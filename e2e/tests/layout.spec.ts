// Walks every screen in windows of many sizes. `CURBCUT_EVERY_LAYOUT` tries every combination,
// `CURBCUT_TOURS` keeps to the tours that it lists, and `CURBCUT_PICTURES` names a folder for a
// picture of each screen.

import path from "node:path";
import { boxOf } from "../models/geometry.ts";
import { layoutFaults } from "../models/layout-faults.ts";
import { tours } from "../models/tours.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const shapes = [
  [320, 568],
  [360, 640],
  [412, 915],
  [657, 1366],
  [768, 1024],
  [1080, 1920],
];
const windows = shapes.flatMap(([short, long]) => [
  { width: short, height: long },
  { width: long, height: short },
]);
/** Of each list. The later pages of a long one are like the earlier. */
const mostPages = 6;
const sizes = ["default", "large", "larger", "largest"];

/** What WCAG lets a reader ask for. */
const textSpacing = `
  * { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important; }
  p { margin-bottom: 2em !important; }`;

/** `plain` is the widely spaced font that Settings offers. */
const letterings = ["unspaced", "spaced", "plain"];

/** `en-XA` is a made-up language that is 40% longer than English. */
const languages = ["en", "en-XA", "es", "de", "fr", "ar", "ja"];

const habits = letterings.flatMap((lettering) =>
  ["direct", "two-switch"].flatMap((scheme) =>
    [true, false].map((hasTouch) => ({ lettering, scheme, hasTouch })),
  ),
);

const everyCase = windows.flatMap((viewport) =>
  sizes.flatMap((size) =>
    habits.flatMap((habit) =>
      languages.map((language) => ({ viewport, size, language, ...habit })),
    ),
  ),
);

/** The commonest and the tightest. Every window, size and habit is in at least one. */
const usual = [
  "320x568 largest direct touch spaced",
  "568x320 largest two-switch touch spaced",
  "568x320 default direct touch unspaced",
  "360x640 default direct touch unspaced",
  "360x640 largest two-switch touch unspaced",
  "640x360 largest direct mouse plain",
  "412x915 larger two-switch mouse unspaced",
  "915x412 larger direct touch unspaced",
  "768x1024 largest direct touch spaced",
  "1024x768 default direct touch unspaced",
  "1024x768 largest two-switch touch plain",
  "657x1366 large two-switch mouse spaced",
  "1366x657 largest direct mouse unspaced",
  "1080x1920 default direct touch spaced",
  "1920x1080 default two-switch mouse unspaced",
  "360x640 default direct touch unspaced en-XA",
  "1024x768 largest two-switch touch unspaced en-XA",
  "360x640 larger two-switch touch unspaced de",
  "412x915 default direct touch unspaced ar",
  "1366x657 larger two-switch mouse unspaced ar",
  "412x915 default direct touch unspaced ja",
  "412x915 default direct touch unspaced fr",
];

for (const { viewport, size, hasTouch, lettering, scheme, language } of everyCase) {
  const traits = [size, scheme, hasTouch ? "touch" : "mouse", lettering];
  if (language !== "en") traits.push(language);
  const name = `${viewport.width}x${viewport.height} ${traits.join(" ")}`;
  if (!usual.includes(name) && !process.env.CURBCUT_EVERY_LAYOUT) continue;

  test.describe(name, () => {
    test.use({ viewport, hasTouch, isMobile: hasTouch });

    test("nothing is cut off, broken, covered or small", async ({ page, game }) => {
      test.setTimeout(240_000);
      const font = lettering === "plain" ? "plain" : "default";
      await game.remember({ size, scheme, font, language });
      if (lettering === "spaced") {
        await page.addInitScript((css) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(css);
          document.adoptedStyleSheets = [sheet];
        }, textSpacing);
      }
      const faults: string[] = [];
      for (const [place, tour] of Object.entries(tours)) {
        if (process.env.CURBCUT_TOURS?.split(",").includes(place) === false) continue;
        let count = 0;
        await tour(page, async (screen) => {
          const folder = process.env.CURBCUT_PICTURES;
          const file = `${place} ${String(++count).padStart(2, "0")} ${screen}.png`;
          if (folder) await page.screenshot({ path: path.join(folder, name, file) });
          const found = await layoutFaults(page, mostPages);
          faults.push(...found.slice(0, 3).map((fault) => `${place}, ${screen}: ${fault}`));
        });
      }
      expect([...new Set(faults)]).toEqual([]);
    });
  });
}

test.describe("at the largest size on a phone", () => {
  test.use(phone);

  test("a round's commands have labels that are twice as large", async ({ sokoban }) => {
    await sokoban.remember({ size: "largest" });
    await sokoban.openLevel(1);
    for (const id of ["undo", "restart", "levels", "pause"]) {
      const label = sokoban.item(id).locator(".cc-label");
      await expect(label).toHaveCSS("font-size", "32px");
      expect((await boxOf(label)).width).toBeGreaterThan(64);
    }
  });

  test("the prompt to turn speech on is whole", async ({ page, sokoban, synthesiser }) => {
    await synthesiser.suffer({ needsGesture: true });
    await sokoban.remember({ size: "largest", scheme: "one-switch" });
    await sokoban.openLevel(1);
    await sokoban.wait();
    await expect(sokoban.prompt).toBeVisible();
    expect(await layoutFaults(page)).toEqual([]);
  });
});

test.describe("on a tablet", () => {
  test.use({ ...phone, viewport: { width: 1024, height: 768 } });

  for (const size of ["default", "largest"]) {
    test(`a locked player has Help, Settings and Main Menu at the ${size} size`, async ({
      game,
      page,
    }) => {
      await game.remember({ size, "settings-locked": true });
      for (const address of ["/sokoban/?level=1", "/island/?seed=7"]) {
        await game.visit(address);
        for (const id of ["help", "settings", "main-menu"])
          await expect(game.item(id)).toBeVisible();
        expect(await layoutFaults(page), address).toEqual([]);
      }
    });
  }
});

test.describe("zoomed to 400%", () => {
  test.use({ viewport: { width: 320, height: 225 } });

  test("the board has over half the window each way, and Pause fits", async ({ page, sokoban }) => {
    await sokoban.openLevel(1);
    await sokoban.press("ArrowDown");
    const { width, height } = await boxOf(sokoban.stage);
    expect(Math.min(width / 320, height / 225)).toBeGreaterThan(0.5);
    for (const route of [[], ["pause"], ["settings"]]) {
      await sokoban.activate(...route);
      expect(await layoutFaults(page, mostPages)).toEqual([]);
    }
  });
});

test.describe("the walk notices", () => {
  test.use(phone);

  for (const [fault, css] of Object.entries({
    '"moves" is cut off': ".cc-status { width: 80px; overflow: hidden; white-space: nowrap; }",
    '"Restart" is broken': ".cc-label { width: 30px; overflow-wrap: anywhere; }",
    "pause overlaps levels": ".cc-pause { transform: translateY(-30px); }",
    "left covers the board": '[data-curbcut-button="left"] { transform: translateY(-250px); }',
    "undo is only 30 by 30 px":
      ".cc-button { max-width: 30px; min-width: 0; height: 30px; min-height: 0; }",
  })) {
    test(`when ${fault}`, async ({ page, sokoban }) => {
      await sokoban.openLevel(1);
      expect(await layoutFaults(page)).toEqual([]);
      await page.addStyleTag({
        content: `.cc-status { flex: none; } ${css}`.replaceAll(";", " !important;"),
      });
      expect(await layoutFaults(page)).toContain(fault);
    });
  }
});
