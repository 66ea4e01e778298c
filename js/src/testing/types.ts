import type { Game } from "../types.js";

/** A way of playing. */
export type Player =
  | "keyboard"
  | "gamepad"
  | "touch"
  | "clicks"
  | "one-switch"
  | "two-switch"
  | "step-and-wait"
  | "inverse";

/** Who plays, and how they come. The same seed gives the same presses everywhere. */
export interface SimOptions {
  /** "keyboard" unless given. */
  player?: Player;
  /** The parameters of the address, such as "scan=1000&lang=es&level=3". */
  link?: string;
  /** A translation of the engine's phrases. */
  words?: string;
  seed?: number;
  /** Presses this many milliseconds after the highlight arrives, and not 300. */
  late?: number;
  /** Adds up to this much to each lateness, by chance. */
  unsteady?: number;
  /** The percentage of presses that chatter. */
  bounces?: number;
  /** The percentage of the stops that are pressed on by mistake. */
  slips?: number;
}

/** A way to states that are too deep to be found by trying. */
export interface Route<G> {
  /** It starts from this link, such as "level=3", or else from this saved progress. */
  link?: string;
  saved?: object;
  /** The ids to choose in turn. */
  ids?: string[];
  /** Or picks among those on offer, until it picks none. They may include "wait" and "type". */
  next?: (game: G, offered: string[]) => string | undefined;
}

/** What the checker is told of a game, besides its screens. */
export interface CheckOptions<G extends Game = Game> {
  /** These must be reached. "level" stands for "level:7" too. */
  screens?: string[];
  /** How many states to explore; 500 unless given. */
  budget?: number;
  /** The tag of the language to check it in. "en-XA" finds text that bypasses its files. */
  language?: string;
  routes?: Route<G>[];
  /** States count as one when they have the same screen id and the same key. */
  sameWhen?: (game: G) => unknown;
  /** What the player has earned. A choice that lowers it must ask first. */
  kept?: (game: G) => number;
  /** Whether the game is in a mode in which it cannot be lost. */
  noFail?: (game: G) => boolean;
  /** What is drawn flashing, and its shortest period in milliseconds. */
  flashes?: { name: string; period: number }[];
  /** Waives a rule's findings, on one screen or on all. The report shows the reason. */
  allow?: { rule: string; screen?: string; reason: string }[];
  /** The path that the findings' scripts open. */
  path?: string;
  /** How many milliseconds one call may take before the game is held to hang; 30,000 unless given. */
  patience?: number;
}

export interface Finding {
  property: string;
  rule: string;
  screen: string;
  problem: string;
  fix: string;
  /** An input script that shows it, for `replay`. */
  script: string;
}

export interface Report {
  game: string;
  states: number;
  /** Whether every choice was tried in every state. */
  exhaustive: boolean;
  findings: Finding[];
  allowed: { rule: string; screen: string; reason: string; findings: Finding[] }[];
  proved: string[];
  sampled: string[];
  forAPerson: string[];
  /** The report for a terminal. */
  text: string;
  /** A page with the graph of screens, and what each item costs. */
  html: string;
  /** Throws the report if it has a finding. */
  assertPassed(): void;
}
