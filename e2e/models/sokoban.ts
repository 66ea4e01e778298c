// Sokoban's page.

import { expect } from "@playwright/test";
import { Game, type Direction } from "./game.ts";

const directions: Record<string, Direction> = { u: "up", r: "right", d: "down", l: "left" };

export const progressKey = "curbcut.progress.sokoban";

/** Two ways to win the first level. */
export const firstLevel: { moves: Direction[]; pushes: string[] } = {
  moves: [..."dlUrrrdLullddrUluRuulDrddrruLdlUU".toLowerCase()].map((move) => directions[move]),
  pushes: "1,3:up 3,4:left 2,4:up 2,3:right 1,2:down 3,3:left 2,3:up 2,2:up"
    .split(" ")
    .map((push) => `push:${push}`),
};

export class Sokoban extends Game {
  /** `setUp` is the rest of a set-up link, such as `scheme=one-switch`. */
  async openLevel(level: number, setUp = ""): Promise<void> {
    await this.open(`/sokoban/?level=${level}${setUp && "&"}${setUp}`);
  }

  async expectMoves(count: number): Promise<void> {
    await expect(this.status).toHaveText(new RegExp(`^Level \\d+, ${count} moves?\\b`));
  }

  /** The ids of the pushes on offer, which tell one position from another. */
  pushes(): Promise<string[]> {
    return this.page
      .locator('[data-curbcut-id^="push:"]')
      .evaluateAll((items) => items.map((item) => item.dataset.curbcutId!));
  }

  /** Does `choose`, which must open the browser's file picker, and picks this file there. */
  async pickFile(name: string, text: string, choose: () => Promise<void>): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), choose()]);
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }

  /** Starts from the title screen. */
  async importFile(name: string, text: string): Promise<void> {
    await this.activate("collections");
    await this.pickFile(name, text, () => this.item("import").click());
    await this.aim();
  }

  /** How many files the browser has finished storing. */
  keptFiles(): Promise<number> {
    return this.page.evaluate(async () => {
      const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await resultOf(indexedDB.open("curbcut"));
      return resultOf(database.transaction("files").objectStore("files").count());
    });
  }
}
