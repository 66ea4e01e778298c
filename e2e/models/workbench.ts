// The fixture game in `fixtures/src/bin/workbench.rs`.

import { expect } from "@playwright/test";
import { fixtureUrl } from "../support/urls.ts";
import { Game } from "./game.ts";

/**
 * `bench` lists a bell, a horn, a lecture and a locked safe, and N asks for a missing sound file.
 * `drill` has a command on every button. `dialogue` needs only A. `yard` places items by bounds.
 */
export type Room = "bench" | "drill" | "dialogue" | "yard";

export class Workbench extends Game {
  /** `setUp` is the rest of a set-up link, such as `scheme=one-switch`. */
  async enter(room: Room, setUp = ""): Promise<void> {
    await this.open(fixtureUrl("workbench", `?room=${room}${setUp && "&"}${setUp}`));
  }

  /** Checks every id that has reached the game so far, in order. */
  async expectChosen(...ids: string[]): Promise<void> {
    await expect(this.status).toHaveText(ids.join(" "));
  }
}
