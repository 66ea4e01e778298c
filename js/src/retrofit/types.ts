// What `retrofit` is told about a game.

import type { Button } from "../types.js";

/** A key of the game's, which becomes a command. */
export interface RetrofitKey {
  /** Shown and spoken. It is also the command's id. */
  label: string;
  /** A `KeyboardEvent` code, such as "ArrowLeft", "Space" or "KeyA". */
  code: string;
  /** Keeps it down for this many milliseconds of the game's time, in place of a tap. */
  hold?: number;
  /** Keeps it down until it is chosen again. */
  latch?: boolean;
  /** Its button on a gamepad and the touch pad. Arrows and WASD take the directions by themselves. */
  button?: Button;
}

/** Elements that the game listens for clicks on. They are scanned by row, then by column. */
export interface RetrofitTargets {
  selector: string;
  /** Names an element by the first of these classes that it has, as in `{ flagged: "Flag" }`. */
  classes?: Record<string, string>;
  /** Names an element, by its row and column from 1 if need be. Otherwise its own text does. */
  label?: (element: Element, row: number, column: number) => string | undefined;
  /** What a right-click does, such as "Flag"; false if nothing. */
  second?: string | false;
}

/** A canvas on which the player narrows down a point to click. */
export interface RetrofitPoint {
  selector: string;
  /** Columns and rows: the first grid covers the canvas, and each later one the chosen cell. */
  grids?: [columns: number, rows: number][];
  /** What a right-click does; false or left out if nothing. */
  second?: string | false;
}

export interface RetrofitControls {
  /** Spoken on arrival. Say what to do next. */
  text?: string;
  /** A list, or text such as "Left=ArrowLeft, Drop=Space". */
  keys?: string | RetrofitKey[];
  targets?: string | RetrofitTargets;
  point?: string | RetrofitPoint;
}

/** Controls that take the place of the usual ones while something is visible. */
export interface RetrofitPhase extends RetrofitControls {
  title: string;
  /** A selector for what must be visible, or a test of the game's state. */
  when: string | (() => unknown);
  /** The clock runs here even for a player whom the game waits for. */
  runs?: boolean;
}

export interface RetrofitSettings extends RetrofitControls {
  /** Names the player's options for this game. It is the page's path unless given. */
  id?: string;
  /** The page's title unless given. */
  title?: string;
  /** The rules, for Help. */
  help?: string;
  /** The first whose `when` holds is the one in force. */
  phases?: RetrofitPhase[];
  /** A selector for elements whose text is spoken when it changes. */
  speak?: string;
  /** Restart reloads the page, unless this is the game's own key or a selector for its button. False leaves it out. */
  restart?: boolean | string;
  /** Where Exit Game leads. In a frame it goes to the page around. */
  exit?: string;
  /** The game's speed until the player picks another: 1, 0.75, 0.5 or 0.25. */
  speed?: number;
  /**
   * Has the clock stand still while a switch player chooses, and run for this many milliseconds
   * after each choice. Any player can turn that on or off in Settings.
   */
  wait?: number;
  /** A selector for the part that the bar must not cover. It is the largest canvas unless given. */
  game?: string;
  /** False never makes the page smaller to fit beside the bar. */
  fit?: boolean;
  /** A translation of `curbcut/en.ftl`, the engine's phrases, in which a new player then starts. */
  words?: string;
  /** In place of the retrofit's own, in every language. */
  phrases?: Partial<Phrases>;
}

/** `{a}` and `{b}` are blanks. */
export type Phrases = Record<keyof typeof import("./phrases.js").keys, string>;
