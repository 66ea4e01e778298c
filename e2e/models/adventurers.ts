// The ways to play a scene of hotspots.

import type { Adventurer } from "./adventure.ts";
import type { Fingers } from "./fingers.ts";
import type { Direction, Game } from "./game.ts";
import type { Gamepads } from "./gamepads.ts";
import { centreOf } from "./geometry.ts";
import { oneSwitchPlayer } from "./players.ts";

const longPress = 450;
/** More steps than any screen here needs. */
const patience = 40;

const middleOf = (game: Game): number => game.page.viewportSize()!.width / 2;

/** Never touches a hotspot's button: the pointer passes through it to the canvas. */
export function withMouse(game: Game): Adventurer {
  const click = async (id: string, button: "left" | "right" = "left"): Promise<void> => {
    await game.aim();
    const { x, y } = await centreOf(game.liveItem(id));
    await game.page.mouse.click(x, y, { button });
  };
  return {
    choose: click,
    use: click,
    look: (id) => click(id, "right"),
    next: () => game.aim().then(() => game.page.mouse.click(middleOf(game), 20)),
  };
}

export function withTouch(game: Game, fingers: Fingers): Adventurer {
  const tap = (id: string): Promise<void> => game.aim().then(() => fingers.tap(game.liveItem(id)));
  return {
    choose: tap,
    use: tap,
    async look(id) {
      await game.aim();
      await fingers.down(game.item(id));
      await game.wait(longPress);
      await fingers.up();
    },
    next: () => game.aim().then(() => fingers.tap({ x: middleOf(game), y: 20 })),
  };
}

export function withKeys(game: Game): Adventurer {
  const { keyboard } = game.page;
  const arrows = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
  const shortcuts: Record<string, string> = { bag: "i", hint: "h" };
  const pressOn = async (id: string, key: string): Promise<void> => {
    await steer(game, id, (direction) => keyboard.press(arrows[direction]));
    await keyboard.press(key);
  };
  return {
    choose: (id) => (shortcuts[id] ? keyboard.press(shortcuts[id]) : pressOn(id, "Enter")),
    use: (id) => pressOn(id, "Enter"),
    look: (id) => pressOn(id, "l"),
    next: () => keyboard.press("Space"),
  };
}

export function withGamepad(game: Game, pads: Gamepads): Adventurer {
  const choose = async (id: string): Promise<void> => {
    await steer(game, id, (direction) => pads.press(direction));
    await pads.press("a");
  };
  return fromChoices(choose, () => pads.press("a"));
}

export function withClicks(game: Game): Adventurer {
  return fromChoices(
    (id) => game.activate(id),
    () => game.activate("curbcut:next"),
  );
}

export function withOneSwitch(game: Game): Adventurer {
  const { choose } = oneSwitchPlayer(game);
  const offered = (deed: string) => (id: string) => choose(id).then(() => choose(deed));
  return {
    choose,
    use: offered("curbcut:use"),
    look: offered("curbcut:look"),
    next: () => game.press("Enter"),
  };
}

function fromChoices(choose: Adventurer["choose"], next: Adventurer["next"]): Adventurer {
  const look = (id: string): Promise<void> =>
    choose("curbcut:look").then(() => choose(`curbcut:look.${id}`));
  return { choose, use: choose, look, next };
}

/** Heads for the item as it is seen, and from a place that it has been before tries another way. */
async function steer(
  game: Game,
  id: string,
  move: (direction: Direction) => Promise<void>,
): Promise<void> {
  const visits: (string | undefined)[] = [];
  while (visits.length < patience) {
    const { from, across, down } = await game.liveItem(id).evaluate((item) => {
      const highlight = document.querySelector<HTMLElement>('[aria-current="true"]');
      const [to, at] = [item, highlight ?? item].map((it) => it.getBoundingClientRect());
      return { from: highlight?.dataset.curbcutId, across: to.x - at.x, down: to.y - at.y };
    });
    if (from === id) return;
    const gains = { right: across, left: -across, down, up: -down };
    const ways = (Object.keys(gains) as Direction[]).sort((one, other) => gains[other] - gains[one]);
    await move(ways[visits.filter((visit) => visit === from).length % ways.length]);
    visits.push(from);
  }
  throw new Error(`the highlight never reached ${id}`);
}
