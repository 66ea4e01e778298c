// Walks every screen in windows of many sizes. `CURBCUT_EVERY_LAYOUT` tries every combination, and
// `CURBCUT_PICTURES` names a folder for a picture of each screen.

import path from "node:path";
import { layoutFaults } from "../models/layout-faults.ts";
import { tours } from "../models/tours.ts";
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

const habits = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  hasTouch: !(bits & 1),
  isSpaced: !!(bits & 2),
  scheme: bits & 4 ? "two-switch" : "direct",
}));

/** Each window meets the default size, the largest, and one between, and the habits take turns. */
function cases() {
  const all = windows.flatMap((viewport, place) =>
    sizes.flatMap((size, step) =>
      habits.map((habit, turn) => {
        const isBetween = step === 1 || step === 2;
        const isUsual =
          turn === [place >> 1, place, place + 3, (place + (place >> 1)) * 2][step] % 8 &&
          (!isBetween || place % 4 === step);
        return { viewport, size, isUsual, ...habit };
      }),
    ),
  );
  return all.filter(({ isUsual }) => isUsual || process.env.CURBCUT_EVERY_LAYOUT);
}

for (const { viewport, size, hasTouch, isSpaced, scheme } of cases()) {
  const traits = [size, scheme, hasTouch ? "touch" : "mouse", isSpaced ? "spaced" : "unspaced"];
  const name = `${viewport.width}x${viewport.height} ${traits.join(" ")}`;

  test.describe(name, () => {
    test.use({ viewport, hasTouch, isMobile: hasTouch });

    test("nothing is cut off, broken, covered or small", async ({ page, game }) => {
      test.setTimeout(240_000);
      await game.remember({ size, scheme });
      if (isSpaced) {
        await page.addInitScript((css) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(css);
          document.adoptedStyleSheets = [sheet];
        }, textSpacing);
      }
      const faults: string[] = [];
      for (const [place, tour] of Object.entries(tours)) {
        if (process.env.TOURS && !process.env.TOURS.includes(place)) continue;
        let count = 0; const t0 = Date.now();
        await tour(page, async (screen) => {
          const folder = process.env.CURBCUT_PICTURES;
          const file = `${place} ${String(++count).padStart(2, "0")} ${screen}.png`;
          if (folder) await page.screenshot({ path: path.join(folder, name, file) });
          const found = await layoutFaults(page, mostPages);
          faults.push(...found.slice(0, 3).map((fault) => `${place}, ${screen}: ${fault}`));
        });
        if (process.env.TIMES) console.log(place, count, Date.now() - t0);
      }
      expect([...new Set(faults)]).toEqual([]);
    });
  });
}

test.describe("the walk notices", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const [fault, css] of Object.entries({
    '"moves" is cut off': ".cc-status { width: 80px; overflow: hidden; white-space: nowrap; }",
    '"Restart" is broken': ".cc-label { width: 30px; overflow-wrap: anywhere; }",
    "pause overlaps levels": ".cc-pause { transform: translateY(-30px); }",
    "left covers the board": '[data-curbcut-button="left"] { transform: translateY(-250px); }',
    "undo is only 30 by 30 px": ".cc-button { max-width: 30px; min-width: 0; height: 30px; min-height: 0; }",
  })) {
    test(`when ${fault}`, async ({ page, sokoban }) => {
      await sokoban.openLevel(1);
      expect(await layoutFaults(page)).toEqual([]);
      await page.addStyleTag({ content: `.cc-status { flex: none; } ${css}`.replaceAll(";", " !important;") });
      expect(await layoutFaults(page)).toContain(fault);
    });
  }
});
