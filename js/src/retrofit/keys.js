// The game's keys, as commands, and as presses that last as long as the game needs to see them.

/** @import { Button, Command } from "../types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { RetrofitKey } from "./types.js" */

import { keysByCode } from "./key-codes.js";
import { sendKey } from "./synthetic.js";

/** Long enough for a game that polls at 20 frames a second, and too short to repeat in any. */
export const tapLength = 80;
const [repeatDelay, repeatGap] = [400, 50];
/** @type {Record<string, Button>} */
const directions = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};
/** @type {Record<string, Button>} */
const opposites = { up: "down", right: "left", down: "up", left: "right" };
/** The engine takes none of these as a shortcut, so the real key goes to the game as it is. */
const noShortcut = /^(Shift|Control|Alt|Tab)/;

/**
 * @param {RetrofitKey[]} keys
 * @param {boolean} mayBeTheSwitch Whether a lone key may be all that a press of the switch means.
 * @param {boolean} hasCross Whether the touch pad's cross stands for the directions.
 * @returns {Command[]}
 */
export function commandsOf(keys, mayBeTheSwitch, hasCross) {
  /** @type {Map<Button, RetrofitKey>} */
  const onButtons = new Map();
  /** @param {RetrofitKey} key @param {Button | undefined} button */
  const offer = (key, button) => {
    if (button && !onButtons.has(button) && ![...onButtons.values()].includes(key)) {
      onButtons.set(button, key);
    }
  };
  for (const key of keys) offer(key, key.button);
  for (const key of keys) offer(key, directions[key.code]);
  // With no directions, keys on A and B would leave a switch no list to find the second in.
  const isSteered = [...onButtons.keys()].some((button) => button in opposites);
  if (isSteered || (keys.length === 1 && mayBeTheSwitch)) for (const key of keys) offer(key, "a");
  if (isSteered) for (const key of keys) offer(key, "b");

  return keys.map((key) => {
    const { label, code } = key;
    const button = [...onButtons].find(([, each]) => each === key)?.[0];
    const isShortcut = !noShortcut.test(code) && keys.find((each) => each.code === code) === key;
    const icon =
      button && button in opposites ? /** @type {Command["icon"]} */ (button) : undefined;
    return {
      id: label,
      label,
      button,
      icon,
      rank: icon && hasCross ? "rare" : "frequent",
      keys: isShortcut ? [code] : [],
    };
  });
}

/**
 * @typedef {object} Press
 * @property {RetrofitKey} key
 * @property {string | undefined} holder The real key's code, the pad's button, or "latch".
 * @property {boolean} hasLasted Whether it has been down for its least time.
 * @property {number[]} timers
 */

export class Keys {
  /** @type {Map<string, Press>} By code. */
  #down = new Map();
  #clock;
  #findTarget;

  /** @param {Clock} clock @param {() => Element} findTarget */
  constructor(clock, findTarget) {
    this.#clock = clock;
    this.#findTarget = findTarget;
  }

  /** @param {RetrofitKey} key */
  isLatched(key) {
    const press = this.#down.get(key.code);
    return press?.key === key && press.holder === "latch";
  }

  /** @param {RetrofitKey} key @param {string | undefined} holder @param {number} least */
  press(key, holder, least) {
    for (const press of this.#down.values()) {
      const isOpposite =
        press.holder === "latch" && directions[press.key.code] === opposites[directions[key.code]];
      if (press.key.code === key.code || (isOpposite && key.code in directions)) this.#lift(press);
    }
    /** @type {Press} */
    const press = { key, holder, hasLasted: false, timers: [] };
    const repeat = () => {
      press.timers[1] = this.#clock.after(repeat, repeatGap);
      this.#strike(key.code, true);
    };
    const end = () => (press.holder ? (press.hasLasted = true) : this.#lift(press));
    press.timers = [this.#clock.after(end, least), this.#clock.after(repeat, repeatDelay)];
    this.#down.set(key.code, press);
    this.#strike(key.code, false);
  }

  /** @param {(holder: string, key: RetrofitKey) => boolean} isLetGo */
  release(isLetGo) {
    for (const press of this.#down.values()) {
      if (!press.holder || !isLetGo(press.holder, press.key)) continue;
      press.holder = undefined;
      if (press.hasLasted) this.#lift(press);
    }
  }

  /** @param {string} code @param {boolean} repeat */
  #strike(code, repeat) {
    const named = keysByCode.get(code);
    if (!named || !sendKey(this.#findTarget(), "keydown", { ...named, code, repeat })) return;
    const character = named.key === "Enter" ? "\r" : named.key;
    if (character.length > 1) return;
    sendKey(this.#findTarget(), "keypress", {
      key: named.key,
      code,
      repeat,
      keyCode: character.charCodeAt(0),
    });
  }

  /** @param {Press} press */
  #lift({ key: { code }, timers }) {
    const named = keysByCode.get(code);
    for (const timer of timers) this.#clock.cancel(timer);
    this.#down.delete(code);
    if (named) sendKey(this.#findTarget(), "keyup", { ...named, code });
  }
}
