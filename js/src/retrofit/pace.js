// How fast the game's clock runs, by the player's choices.

/** @import { Item } from "../types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Phrase } from "./phrases.js" */
/** @import { Settings } from "./settings.js" */

import { speeds } from "./settings.js";

const usualStep = 400;

export class Pace {
  /** @type {{ speed?: number, waits?: boolean }} What the player has chosen. */
  choices = {};
  isScanning = false;
  #clock;
  #settings;
  /** How far the game may run while it waits for the player. */
  #until;

  /** @param {Clock} clock @param {Settings} settings */
  constructor(clock, settings) {
    this.#clock = clock;
    this.#settings = settings;
    // It must draw its first frame.
    this.#until = clock.now() + this.#step;
  }

  get waits() {
    return this.choices.waits ?? (this.#settings.wait !== undefined && this.isScanning);
  }

  get #speed() {
    return this.choices.speed ?? this.#settings.speed ?? 1;
  }

  get #step() {
    return this.#settings.wait ?? usualStep;
  }

  /** Lets a waiting game run for a step, or for this long if that is more. @param {number} [least] */
  step(least = 0) {
    this.#until = Math.max(this.#until, this.#clock.now() + Math.max(this.#step, least));
  }

  /** @param {boolean} isPaused @param {boolean} runsFreely */
  apply(isPaused, runsFreely) {
    const isLimited = this.waits && !runsFreely;
    this.#clock.run(isPaused ? 0 : this.#speed, isLimited ? this.#until : Infinity);
  }

  /** @param {Phrase} phrase @returns {Item[]} */
  options(phrase) {
    return [
      {
        id: "retrofit:speed",
        label: phrase("speed"),
        description: phrase("speedAbout"),
        value: phrase("percent", this.#speed * 100),
        icon: "clock",
      },
      {
        id: "retrofit:waits",
        label: phrase("waits"),
        description: phrase("waitsAbout"),
        toggle: this.waits,
        icon: "pause",
      },
    ];
  }

  /** @param {string} id @returns {boolean} Whether it was one of the options. */
  choose(id) {
    if (id === "retrofit:speed") {
      this.choices.speed = speeds[(speeds.indexOf(this.#speed) + 1) % speeds.length];
    } else if (id === "retrofit:waits") this.choices.waits = !this.waits;
    else return false;
    return true;
  }

  /** @param {{ speed?: unknown, waits?: unknown }} saved */
  load({ speed, waits }) {
    this.choices = {
      speed: speeds.find((each) => each === speed),
      waits: typeof waits === "boolean" ? waits : undefined,
    };
  }
}
