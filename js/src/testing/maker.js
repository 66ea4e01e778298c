// Makes and measures games for the checker. crates/curbcut-js/src/kit/timeline.rs calls these methods.

/** @import { Game } from "../types.js" */
/** @import { CheckOptions } from "./types.js" */

import { createContext, Script } from "node:vm";
import { Rules } from "../rules.js";
import { withoutPage } from "./kit.js";

const usualPatience = 30_000;
const timed = { script: new Script("call()"), context: createContext({}) };

export class Maker {
  /** @type {unknown[]} What the author's own measures and guides threw. */
  errors = [];
  #makeGame;
  #options;
  #hasHung = false;
  /** @type {WeakMap<Rules, () => number>} */
  #randoms = new WeakMap();

  /** @param {() => Game} makeGame @param {CheckOptions<never>} options */
  constructor(makeGame, options) {
    this.#makeGame = makeGame;
    this.#options = options;
  }

  make() {
    const random = seeded();
    try {
      const around = /** @type {<T>(call: () => T) => T} */ (
        (call) => withRandom(random, () => this.#patiently(call))
      );
      const rules = new Rules(around(this.#makeGame), { ...withoutPage, around });
      this.#randoms.set(rules, random);
      return rules;
    } catch (error) {
      this.errors.push(error);
      throw String(error);
    }
  }

  /** These have been seen to end, and to give whatever they give. @param {Rules} rules @param {string} actions */
  repeat(rules, actions) {
    if (this.#hasHung) return;
    withRandom(this.#randoms.get(rules) ?? Math.random, () => {
      for (const action of actions.split("\n").slice(0, -1)) {
        try {
          rules.game.act?.(rules.take(action), rules.words);
        } catch {
          // It was a finding the first time.
        }
      }
    });
  }

  /** @param {Rules} rules */
  key(rules) {
    return this.#measure(rules, this.#options.sameWhen, (key) => JSON.stringify(key));
  }

  /** @param {Rules} rules */
  kept(rules) {
    return this.#measure(rules, this.#options.kept, Number);
  }

  /** @param {Rules} rules */
  noFail(rules) {
    return this.#measure(rules, this.#options.noFail, Boolean);
  }

  /** @param {number} number @param {Rules} rules @param {string} offered */
  guide(number, rules, offered) {
    const next = this.#options.routes?.[number].next;
    return this.#measure(
      rules,
      (game) => next?.(game, JSON.parse(offered)),
      (id) => (id ? String(id) : undefined),
    );
  }

  /**
   * @template T
   * @param {Rules} rules
   * @param {((game: never) => unknown) | undefined} measure
   * @param {(value: unknown) => T} convert
   */
  #measure(rules, measure, convert) {
    try {
      return measure && convert(measure(/** @type {never} */ (rules.game)));
    } catch (error) {
      this.errors.push(error);
      return undefined;
    }
  }

  /** @template T @param {() => T} call @returns {T} */
  #patiently(call) {
    // Each further hang would take as long again.
    if (this.#hasHung) throw "nothing, since it was given up after it hung";
    timed.context.call = call;
    try {
      return timed.script.runInContext(timed.context, {
        timeout: this.#options.patience ?? usualPatience,
        displayErrors: false,
      });
    } catch (error) {
      if (Reflect.get(Object(error), "code") !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      this.#hasHung = true;
      throw "nothing, but it never came back";
    }
  }
}

/** The same actions must give the same game, so each gets the same chances. */
function seeded() {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** @template T @param {() => number} random @param {() => T} call */
function withRandom(random, call) {
  const real = Math.random;
  Math.random = random;
  try {
    return call();
  } finally {
    Math.random = real;
  }
}
