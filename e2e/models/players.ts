// People who each have one way to play, and can all be asked for the same things.

import type { Locator } from "@playwright/test";
import type { Direction, Game } from "./game.ts";
import type { Gamepads } from "./gamepads.ts";

export interface Player {
  choose(id: string): Promise<void>;
  pause(): Promise<void>;
  /** Missing for those who have no directions, and choose among pushes. */
  move?(direction: Direction): Promise<void>;
}

/** The scan speed to set up for `oneSwitchPlayer`. */
export const scanMillis = 1000;

/** More than any list here has stops, even with a wait for speech at each. */
const patience = 60;

export function keyboardPlayer(game: Game): Player {
  const arrows = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
  const move = (direction: Direction): Promise<void> => game.page.keyboard.press(arrows[direction]);
  return {
    choose: (id) => seek(game, id, { step: () => move("down"), select: () => game.press("Enter") }),
    pause: () => game.press("p"),
    move,
  };
}

export function gamepadPlayer(game: Game, pads: Gamepads): Player {
  return {
    async choose(id) {
      if (!(await pads.isConnected())) await pads.connect();
      await seek(game, id, { step: () => pads.press("down"), select: () => pads.press("a") });
    },
    pause: () => pads.press("start"),
    move: (direction) => pads.press(direction),
  };
}

export function touchPlayer(game: Game): Player {
  return {
    ...pointing((id) => reach(game, id).then((item) => item.tap())),
    move: (direction) => game.padButton(direction).tap(),
  };
}

export function mousePlayer(game: Game): Player {
  return pointing((id) => reach(game, id).then((item) => item.click()));
}

export function clickPlayer(game: Game): Player {
  return pointing((id) => game.activate(id));
}

export function oneSwitchPlayer(game: Game): Player {
  return scanning(game, () => game.wait(scanMillis));
}

export function twoSwitchPlayer(game: Game): Player {
  return scanning(game, () => game.press("Space"));
}

async function reach(game: Game, id: string): Promise<Locator> {
  await game.turnTo(id);
  await game.aim();
  return game.item(id);
}

function scanning(game: Game, step: () => Promise<void>): Player {
  return pointing((id) => seek(game, id, { step, select: () => game.press("Enter") }));
}

function pointing(choose: (id: string) => Promise<void>): Player {
  return { choose, pause: () => choose("pause") };
}

/** Steps until the highlight reaches the item, going into any group that holds it. */
async function seek(
  game: Game,
  id: string,
  { step, select }: Record<"step" | "select", () => Promise<void>>,
): Promise<void> {
  for (let tries = 0; tries < patience; tries++) {
    const nearness = await game.nearness(id);
    await (nearness === "away" ? step() : select());
    if (nearness === "on") return;
  }
  throw new Error(`the highlight never reached ${id}`);
}
