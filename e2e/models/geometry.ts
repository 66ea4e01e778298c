// Where things are on the screen.

import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Control extends Box {
  name: string;
}

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** A level as it is first shown. */
export interface Survey {
  status: string;
  frame: Box;
  /** The player's cell, whose size is that of every tile. */
  player: Box;
  controls: Control[];
}

/** The buttons around the game's world. Those in it are sized by the game. */
const controlSelector = "[data-curbcut] button:not(.cc-stage *, [inert] *)";
/** Layout works in fractions of a pixel. */
const slack = 0.5;

export async function boxOf(target: Locator): Promise<Box> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return box;
}

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(target);
  return { x: x + width / 2, y: y + height / 2 };
}

export function overlap(one: Box, other: Box): boolean {
  const shared = (start: "x" | "y", size: "width" | "height"): number =>
    Math.min(one[start] + one[size], other[start] + other[size]) -
    Math.max(one[start], other[start]);
  return shared("x", "width") > slack && shared("y", "height") > slack;
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x - slack &&
    inner.y >= outer.y - slack &&
    inner.x + inner.width <= outer.x + outer.width + slack &&
    inner.y + inner.height <= outer.y + outer.height + slack
  );
}

export function visibleControls(page: Page): Promise<Control[]> {
  return page.evaluate(measureControls, controlSelector);
}

/** Gives the screen a notch and rounded corners, and returns the part that they leave. */
export async function setSafeArea(page: Page, insets: Insets): Promise<Box> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const { width, height } = page.viewportSize()!;
  const { top, right, bottom, left } = insets;
  return { x: left, y: top, width: width - left - right, height: height - top - bottom };
}

/** From a round of Sokoban, opens each level in turn through the level list, and measures it. */
export async function surveyLevels(page: Page, count: number): Promise<Survey[]> {
  const measure = await page.evaluateHandle<typeof measureControls>(`(${measureControls})`);
  return page.evaluate(
    async ({ count, measure, controlSelector }) => {
      const find = (selector: string): HTMLElement => document.querySelector(selector)!;
      const item = (id: string): HTMLElement => find(`[data-curbcut-id="${id}"]`);
      const stage = find(".cc-stage");
      // A new observer reports once, just after the host's own has seen the same layout.
      const laidOut = (): Promise<void> =>
        new Promise((resolve) => {
          new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(stage);
        });

      const surveys: Survey[] = [];
      for (let level = 1; level <= count; level++) {
        item("levels").click();
        if (!item(`level:${level}`)) item("curbcut:next-page").click();
        item(`level:${level}`).click();
        await laidOut();

        const frame: Box = stage.getBoundingClientRect().toJSON();
        const controls = measure(controlSelector);
        const [left, top, tile] = ["--left", "--top", "--across"].map((name) =>
          parseFloat(stage.style.getPropertyValue(name)),
        );
        for (const type of ["keydown", "keyup"]) {
          stage.dispatchEvent(new KeyboardEvent(type, { key: "?", code: "Slash", shiftKey: true }));
        }
        const [, column, row] = /column (\d+), row (\d+)/.exec(find(".cc-caption").textContent)!;
        const x = frame.x + left + (Number(column) - 1) * tile;
        const y = frame.y + top + (Number(row) - 1) * tile;
        const player = { x, y, width: tile, height: tile };
        surveys.push({ status: find(".cc-status").textContent, frame, player, controls });
      }
      return surveys;
    },
    { count, measure, controlSelector },
  );
}

/** Runs in the page. */
function measureControls(selector: string): Control[] {
  return [...document.querySelectorAll<HTMLElement>(selector)]
    .filter((button) => button.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const name = button.dataset.curbcutId ?? `pad ${button.dataset.curbcutButton}`;
      return { name, x, y, width, height };
    });
}
