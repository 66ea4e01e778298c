// Phrases that the engine holds, in whichever language is in use.

/** @import { Words } from "./types.js" */

import { withErrors } from "./mistake.js";

/** @typedef {(handle: number, key: string, blanks?: string) => string} LookUp */

export class Phrasebook {
  /** The engine's own phrases, in English. */
  #handle = 0;
  #language = "en";
  /** @type {Words} One object for the life of the game, so that it may be kept. */
  words;

  /** @param {LookUp} lookUp */
  constructor(lookUp) {
    const language = () => this.#language;
    this.words = {
      get language() {
        return language();
      },
      phrase: (key, blanks) =>
        withErrors(() => lookUp(this.#handle, String(key), blanks && jsonOf(blanks))),
    };
  }

  /** @param {number} handle @param {string} language */
  use(handle, language) {
    [this.#handle, this.#language] = [handle, language];
  }
}

/** JSON would write NaN as null. @param {object} blanks */
function jsonOf(blanks) {
  return JSON.stringify(blanks, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
}
