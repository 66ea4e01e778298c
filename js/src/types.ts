// The types that only JavaScript has. The rest are generated from the Rust ones.

import type { About, Action, Drawn, Frame, Reply, Screen } from "./built/data.js";

export type * from "./built/data.js";

declare module "./built/data.js" {
  interface Item {
    /**
     * Adopts one of the page's own elements, or the first that a selector finds, so that no button
     * is drawn for it. Choosing the item clicks it. The item is left out while it is not shown.
     */
    element?: Element | string | null | undefined;
  }

  interface Screen {
    /** Adopts every element that this selector finds, each under its accessible name. */
    adopt?: string | null | undefined;
  }

  interface Frame {
    /** Already of the right size. It is transparent until it is drawn on. */
    canvas: HTMLCanvasElement;
  }
}

/**
 * The text of a Fluent file, or a function that fetches it when a player needs it, such as
 * `() => import("./es.ftl?raw")` or `() => fetch("es.ftl")`. The original must be text.
 */
export type LanguageFile = string | (() => Promise<string | Response | { default: string }>);

/** A game's phrases, from `about.words`. It always answers in the player's language of the moment. */
export interface Words {
  /** The tag of that language, or of the original if the game lacks it. */
  readonly language: string;
  /**
   * The phrase with this key, or the key if no file has it. A number in a blank picks the plural
   * form, and a list is joined as the language does: "wood, stone, and fish".
   */
  phrase(key: string, blanks?: Record<string, string | number | readonly string[]>): string;
}

/** A game's rules. It knows nothing of devices, scanning or speech. */
export interface Game<Saved extends object = object> {
  about: About;
  /** What is on the screen now. Asked at the start, and after every action. */
  screen(words: Words): Screen;
  /** Does what the player chose, and says what came of it. */
  act?(action: Action, words: Words): Reply | void | Promise<Reply | void>;
  /** The player's progress, as JSON can hold it. Its `version` is 1 unless it gives another. */
  save?(): Saved;
  /** Replaces the progress with what `save` gave on an earlier visit, or in another tab. If it throws, that is set aside, not erased. */
  load?(saved: Saved): void;
  /** Gives the game a canvas, and is called whenever something changes. */
  draw?(frame: Frame, words: Words): Drawn | void;
}

/** Where a game goes. With neither `mount` nor `markup`, it fills the window. */
export interface Options {
  /** The element that the game fills, or a selector for it. */
  mount?: Element | string | null | undefined;
  /** The element that holds the game's own markup. The shell then keeps to a bar beside it. */
  markup?: Element | string | null | undefined;
  /** False leaves it to the page to style an adopted element that has `aria-current`. */
  ring?: boolean | undefined;
  /** A translation of `curbcut/en.ftl`, the engine's phrases, in which a new player then starts. */
  words?: string | undefined;
}

/** A game that has started. */
export interface Running {
  /** For text that the game puts in the page by itself. */
  readonly words: Words;
  /**
   * Takes up a change that no action made, such as the answer to a `fetch`, and says `reply`.
   * Changes to the markup are noticed without it.
   */
  refresh(reply?: Reply): void;
  /** Has the game draw again. */
  redraw(): void;
  /** Ends the game, and leaves the page as it was. */
  stop(): void;
}
