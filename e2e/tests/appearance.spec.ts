import type { Page } from "@playwright/test";
import type { Game } from "../models/game.ts";
import { expect, test } from "../support/test.ts";

const white = "rgb(255, 255, 255)";
const root = (page: Page) => page.locator("[data-curbcut]");

/** Selects an item, and returns the length in milliseconds of the pulse that answers. */
function pulseLength(game: Game, id: string): Promise<number> {
  return game.item(id).evaluate((item: HTMLElement) => {
    item.click();
    return Number(item.getAnimations({ subtree: true })[0].effect!.getComputedTiming().duration);
  });
}

test("a player's choices apply at once, over the page's own theme", async ({ page, sokoban }) => {
  await sokoban.openLevel(1);
  await page.addStyleTag({
    content: `:root, [data-curbcut] {
      --cc-background: #102030; --cc-text: #eeddcc; --cc-highlight: #00ffff; --cc-size: 90;
    }`,
  });
  await sokoban.openMore("section.appearance");
  await expect(root(page)).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(sokoban.highlight).toHaveCSS("background-color", "rgb(0, 255, 255)");

  await sokoban.set("background", "forest");
  await expect(root(page)).toHaveCSS("background-color", "rgb(13, 42, 27)");
  await sokoban.set("text-colour", "gold");
  await expect(sokoban.heading).toHaveCSS("color", "rgb(240, 191, 60)");
  await sokoban.set("highlight", "white");
  await expect(sokoban.highlight).toHaveCSS("background-color", white);
  await sokoban.set("highlight-style", "outline");
  await expect(sokoban.highlight).toHaveCSS("outline-color", white);
  await expect(sokoban.highlight).not.toHaveCSS("background-color", white);
  await sokoban.set("size", "largest");
  await expect(root(page)).toHaveCSS("font-size", "36px");

  for (const setting of ["background", "text-colour"]) await sokoban.set(setting, "default");
  await sokoban.set("highlight", "yellow");
  await expect(root(page)).toHaveCSS("background-color", "rgb(16, 32, 48)");
});

test("a theme that sets four colours gets the rest to match", async ({ page, sokoban }) => {
  await sokoban.openLevel(1);
  await page.addStyleTag({
    content: `[data-curbcut] {
      --cc-background: white; --cc-text: #111; --cc-button: hsl(220 50% 92%); --cc-highlight: navy;
    }`,
  });
  // The host reads the theme again when the system's colours change.
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root(page)).toHaveAttribute("data-light");
  await sokoban.activate("pause");
  await expect(sokoban.dialog).toHaveCSS("background-color", white);
  await expect(sokoban.highlight).toHaveCSS("background-color", "rgb(0, 0, 128)");
  await expect(sokoban.highlight).toHaveCSS("color", white);
});

test("under high contrast, a colour says why it will not show", async ({ page, sokoban }) => {
  await page.emulateMedia({ contrast: "more" });
  await sokoban.openLevel(1);
  await sokoban.openMore("setting.background");
  await expect(sokoban.dialog).toContainText("set to high contrast");
});

test("the chosen highlight reaches the board", async ({ sokoban }) => {
  await sokoban.remember({ scheme: "two-switch", highlight: "white" });
  await sokoban.openLevel(1);
  await sokoban.item("push:1,3:up").focus();
  await sokoban.expectHighlight("push:1,3:up");
  await expect(sokoban.highlight.locator("svg")).toHaveCSS("background-color", white);
});

for (const [motion, system, length] of [
  ["system", "no-preference", 220],
  ["system", "reduce", 50],
  ["reduced", "no-preference", 50],
  ["full", "reduce", 220],
] as const) {
  test(`with motion ${motion} and a system at ${system}, a pulse lasts ${length} ms`, async ({
    page,
    workbench,
  }) => {
    await page.emulateMedia({ reducedMotion: system });
    await workbench.remember({ motion });
    await workbench.enter("bench");
    expect(await pulseLength(workbench, "horn")).toBeCloseTo(length);
  });
}

test("every CSS animation runs once, or slower than 3 Hz", async ({ page, sokoban }) => {
  await sokoban.openLevel(1);
  const animations = await page.evaluate(() => {
    const within = (parent: CSSStyleSheet | CSSGroupingRule): CSSRule[] =>
      [...parent.cssRules].flatMap((rule) =>
        "cssRules" in rule ? [rule, ...within(rule as CSSGroupingRule)] : [rule],
      );
    return [...document.styleSheets, ...document.adoptedStyleSheets]
      .flatMap(within)
      .filter((rule) => rule instanceof CSSStyleRule)
      .filter(({ style }) => style.animationDuration && style.animationName !== "none")
      .map(({ selectorText, style }) => ({
        selectorText,
        className: /\.[\w-]+(?=[^ >.]*$)/.exec(selectorText)?.[0],
        repeats: style.animationIterationCount.split(", ").some((count) => !/^1?$/.test(count)),
        seconds: Math.min(...style.animationDuration.split(", ").map(inSeconds)),
      }));

    function inSeconds(time: string): number {
      return (parseFloat(time) || 0) / (time.endsWith("ms") ? 1000 : 1);
    }
  });
  const repeating = animations.filter(({ repeats }) => repeats);
  expect(repeating).not.toEqual([]);
  for (const { selectorText, className } of repeating) {
    // Another rule for the same element may shorten it, as one for reduced motion does.
    const rules = animations.filter((it) => !it.className || it.className === className);
    const shortest = Math.min(...rules.map(({ seconds }) => seconds));
    expect(shortest, selectorText).toBeGreaterThan(1 / 3);
  }
});
