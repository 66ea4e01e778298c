// Island's page.

import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { Game } from "./game.ts";
import { boxOf, type Box } from "./geometry.ts";

/** The ids of what the tests choose. */
export const ids = {
  build: "curbcut:map.build",
  works: "curbcut:map.category.0",
  find: "curbcut:map.find",
  trees: "curbcut:map.find.5",
  nextMatch: "curbcut:map.next-match",
  wait: "curbcut:map.wait",
  stop: "curbcut:map.stop",
  goTo: "curbcut:map.go-to",
  nextSite: "curbcut:map.next-site",
  place: "curbcut:map.place",
  done: "curbcut:map.done",
  more: "curbcut:map.menu",
  back: "curbcut:back",
};

const savedGame = new URL("../../games/island/tests/samples/progress-1.json", import.meta.url);

export interface Point {
  x: number;
  y: number;
}

export class Island extends Game {
  readonly ring: Locator = this.page.locator(".cc-cursor");
  readonly stock: Locator = this.page.locator(".cc-stock");

  /** `setUp` is the rest of a set-up link. */
  async begin(setUp = "scheme=direct"): Promise<void> {
    await this.open(`/island/?seed=7&${setUp}`);
    await this.layOut();
  }

  /** Takes up a game on its eighth goal, with two islands open and crafts to choose. */
  async resume(setUp = "scheme=direct"): Promise<void> {
    await this.visit("/island/");
    await this.store("curbcut.progress.island", readFileSync(savedGame, "utf8"));
    await this.visit(`/island/?continue&${setUp}`);
    await this.layOut();
  }

  /** Where the minimap shows this column and row of the world's 62. */
  async onMinimap(column: number, row: number): Promise<Point> {
    const { x, y, width, height } = await this.frame();
    const side = Math.min(Math.floor(Math.min(width, height) / 4), 140);
    const tile = side / 62;
    return { x: x + width - 8 - side + (column + 0.5) * tile, y: y + 8 + (row + 0.5) * tile };
  }

  /** The labels of the open menu's items. */
  choices(): Locator {
    return this.page.locator(".cc-list .cc-label");
  }

  /** The middle of the tile that lies this far from the cursor. */
  async tileAt(east: number, south: number): Promise<Point> {
    const { x, y, width, height } = await boxOf(this.ring);
    return { x: x + (east + 0.5) * width, y: y + (south + 0.5) * height };
  }

  async clickTile(east: number, south: number): Promise<void> {
    const { x, y } = await this.tileAt(east, south);
    await this.aim();
    await this.page.mouse.click(x, y);
    await this.wait();
  }

  async tapTile(east: number, south: number): Promise<void> {
    const { x, y } = await this.tileAt(east, south);
    await this.aim();
    await this.page.touchscreen.tap(x, y);
    await this.wait();
  }

  /** Whether the canvas is green in the middle of the tile that lies this far from the cursor. */
  async showsGrass(east: number, south: number): Promise<boolean> {
    const point = await this.tileAt(east, south);
    return this.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const [column, row] = [x - left, y - top].map((css) => (css * canvas.width) / width);
      const [red, green, blue] = canvas.getContext("2d")!.getImageData(column, row, 1, 1).data;
      return green > red + 10 && green > blue + 30;
    }, point);
  }

  picture(): Promise<string> {
    return this.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** The colours that each cover at least a two-hundredth of the canvas, as `#rgb`. */
  colours(): Promise<string[]> {
    return this.stage.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      const counts = new Uint32Array(0x1000);
      const digit = (index: number): number => Math.round(data[index] / 17);
      for (let at = 0; at < data.length; at += 4) {
        counts[digit(at) * 0x100 + digit(at + 1) * 0x10 + digit(at + 2)] += 1;
      }
      const common = [...counts.keys()].filter((colour) => counts[colour] >= data.length / 4 / 200);
      return common.map((colour) => `#${colour.toString(16).padStart(3, "0")}`);
    });
  }

  async frame(): Promise<Box> {
    await this.layOut();
    return boxOf(this.stage);
  }

  /** Marks the three nearest trees, which is wood enough for a woodcutter. */
  async markTrees(): Promise<void> {
    await this.activate(ids.find, ids.trees);
    await this.press("c", "w", "c", "w", "c");
  }

  /** Chooses Wait, by `choose`, for as long as it takes to have this much wood. */
  async waitForWood(amount: number, choose = (id: string) => this.activate(id)): Promise<void> {
    while (parseInt((await this.status.textContent())!) < amount) {
      await choose(ids.wait);
      while (await this.item(ids.stop).count()) await this.wait(1000);
    }
  }

  async expectOrdered(): Promise<void> {
    await expect(this.caption).toContainText("Woodcutter ordered");
  }
}
