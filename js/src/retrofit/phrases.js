// The retrofit's phrases, which are in the engine's language files.

/** @import { Words } from "../types.js" */
/** @import { Phrases } from "./types.js" */

/** For each of its names in the setting `phrases`: its key, and the blanks that are `{a}` and `{b}`. */
export const keys = {
  row: ["retrofit-row", "row"],
  place: ["retrofit-place", "row", "column"],
  rightClick: ["retrofit-right-click"],
  armed: ["retrofit-armed", "action"],
  disarm: ["retrofit-disarm", "action"],
  point: ["retrofit-point"],
  closer: ["retrofit-closer"],
  held: ["retrofit-held", "key"],
  letGo: ["retrofit-let-go", "key"],
  released: ["retrofit-released", "key"],
  ok: ["retrofit-ok"],
  noPicker: ["guest-no-picker"],
  wait: ["retrofit-wait"],
  waits: ["retrofit-waits"],
  waitsAbout: ["retrofit-waits-about"],
  speed: ["retrofit-speed"],
  speedAbout: ["retrofit-speed-about"],
  percent: ["percent", "count"],
  restartQuestion: ["retrofit-restart-question"],
  title: ["retrofit-title"],
};

/** @typedef {(name: keyof Phrases, ...values: (string | number)[]) => string} Phrase */

/** @param {Words} words The engine's. @param {Partial<Phrases>} own @returns {Phrase} */
export function phrasesOf(words, own) {
  return (name, ...values) => {
    const [[key, ...blanks], given] = [keys[name], own[name]];
    if (typeof given === "string") {
      return given.replace(/\{([ab])\}/g, (_, blank) => String(values[blank === "a" ? 0 : 1] ?? ""));
    }
    return words.phrase(key, Object.fromEntries(blanks.map((it, at) => [it, values[at]])));
  };
}
