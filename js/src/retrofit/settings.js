// Reads what a retrofit is told. What is wrong is left out and named, so that the rest still works.

/** @import { RetrofitControls, RetrofitKey, RetrofitPhase, RetrofitPoint, RetrofitSettings, RetrofitTargets } from "./types.js" */

import { keysByCode, likelyCode } from "./key-codes.js";

/**
 * @typedef {{ text: string | undefined, keys: RetrofitKey[], targets: RetrofitTargets | undefined, point: RetrofitPoint | undefined }} Controls
 * @typedef {Controls & Pick<RetrofitPhase, "title" | "when" | "runs">} Phase
 * @typedef {Omit<RetrofitSettings, keyof RetrofitControls | "phases"> & Controls & { phases: Phase[] }} Settings
 * @typedef {[wanted: string, test: (value: unknown) => boolean]} Kind
 */

export const speeds = [1, 0.75, 0.5, 0.25];
const shellIds = ["pause", "help", "settings", "exit"];
const buttons = ["up", "right", "down", "left", "a", "b"];
const mostKeys = 100;

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {unknown} value @returns {value is string} */
const isText = (value) => typeof value === "string" && value.trim() !== "";
/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 32;

/** @param {unknown} value */
function isSelector(value) {
  try {
    return isText(value) && !document.createDocumentFragment().querySelector(value);
  } catch {
    return false;
  }
}

/** @type {Record<string, Kind>} */
const kinds = {
  text: ["some words", (it) => isText(it) && it.length <= 10_000],
  long: ["text", isText],
  flag: ["true or false", (it) => typeof it === "boolean"],
  millis: [
    "a number of milliseconds, up to 60000",
    (it) => typeof it === "number" && it > 0 && it <= 60_000,
  ],
  selector: ["a CSS selector", isSelector],
  object: ["an object", isObject],
  list: ["a list", Array.isArray],
  second: ["a label or false", (it) => it === false || isText(it)],
  keys: [
    'a list, or text such as "Left=ArrowLeft, Drop=Space"',
    (it) => isText(it) || Array.isArray(it),
  ],
  place: ["a CSS selector, or an object with one", (it) => isSelector(it) || isObject(it)],
};
const controlKinds = {
  text: kinds.text,
  keys: kinds.keys,
  targets: kinds.place,
  point: kinds.place,
};

export class Reading {
  /** @type {string[]} */
  problems = [];
  #prefix;

  /** @param {string} prefix Before the name of a setting, such as `data-`. */
  constructor(prefix) {
    this.#prefix = prefix;
  }

  /** @param {RetrofitSettings} given @returns {Settings} */
  settings(given) {
    const { text, flag, selector } = kinds;
    const settings = this.#fields("", given, {
      ...controlKinds,
      id: text,
      title: text,
      help: text,
      exit: text,
      words: kinds.long,
      phrases: kinds.object,
      speak: selector,
      game: selector,
      restart: [
        "true, false, a key's code or a CSS selector",
        (it) => typeof it === "boolean" || isSelector(it),
      ],
      fit: flag,
      wait: kinds.millis,
      phases: kinds.list,
      speed: [`one of ${speeds.join(", ")}`, (it) => speeds.includes(/** @type {number} */ (it))],
    });
    const phases = (settings.phases ?? []).flatMap((phase, index) =>
      this.#phase(`phases[${index}].`, phase),
    );
    return { ...settings, ...this.#controls("", settings), phases };
  }

  /** @param {string} path @param {RetrofitPhase} given @returns {Phase[]} */
  #phase(path, given) {
    /** @type {Kind} */
    const when = [
      "a CSS selector or a function",
      (it) => typeof it === "function" || isSelector(it),
    ];
    const phase = this.#fields(
      path,
      given,
      { ...controlKinds, title: kinds.text, when, runs: kinds.flag },
      ["title", "when"],
    );
    return phase.title && phase.when ? [{ ...phase, ...this.#controls(path, phase) }] : [];
  }

  /** @param {string} path @param {RetrofitControls} given @returns {Controls} */
  #controls(path, { text, keys, targets, point }) {
    const { selector, second } = kinds;
    /** @type {Kind} */
    const grids = [
      "a list such as [[6, 6], [4, 4]], of 1 to 32 columns and rows",
      (it) => {
        return (
          Array.isArray(it) &&
          it.length > 0 &&
          it.every((grid) => grid?.length === 2 && grid.every?.(isCount))
        );
      },
    ];
    /** @template {{ selector: string }} T @param {string} name @param {string | T | undefined} place @param {Record<string, Kind>} more */
    const read = (name, place, more) => {
      if (typeof place !== "object") {
        return place === undefined ? undefined : /** @type {T} */ ({ selector: place });
      }
      const fields = this.#fields(`${path}${name}.`, place, { selector, second, ...more }, [
        "selector",
      ]);
      return fields.selector ? fields : undefined;
    };
    return {
      text,
      keys: this.#keys(`${path}keys`, keys ?? []),
      targets: read("targets", targets, {
        classes: kinds.object,
        label: ["a function", (it) => typeof it === "function"],
      }),
      point: read("point", point, { grids }),
    };
  }

  /** @param {string} path @param {string | RetrofitKey[]} given */
  #keys(path, given) {
    /** @type {RetrofitKey[]} */
    const keys = [];
    const entries = typeof given === "string" ? entriesOf(given) : given;
    entries.forEach((entry, index) => {
      const key =
        typeof entry === "string"
          ? this.#writtenKey(path, entry.trim())
          : this.#describedKey(`${path}[${index}].`, entry);
      const problem = key && problemWith(key, keys);
      if (problem) this.#complain(path, problem);
      else if (key) keys.push(key);
    });
    return keys;
  }

  /** @param {string} path @param {string} entry */
  #writtenKey(path, entry) {
    const [, label, code] = /^(.*\S)\s*=\s*(\S+)$/s.exec(entry) ?? [];
    if (label) return { label, code };
    return this.#complain(
      path,
      `has "${entry}", which is not a label and a key's code; write it like Left=ArrowLeft`,
    );
  }

  /** @param {string} path @param {RetrofitKey} entry */
  #describedKey(path, entry) {
    /** @type {Kind} */
    const button = [`one of ${buttons.join(", ")}`, (it) => buttons.includes(String(it))];
    const key = this.#fields(
      path,
      entry,
      { label: kinds.text, code: kinds.text, hold: kinds.millis, latch: kinds.flag, button },
      ["label", "code"],
    );
    return key.label && key.code ? key : undefined;
  }

  /**
   * The fields that are of the right kind.
   * @template T
   * @param {string} path
   * @param {T} given
   * @param {Record<string, Kind>} known
   * @param {string[]} [required]
   * @returns {T}
   */
  #fields(path, given, known, required = []) {
    const entries = Object.entries(isObject(given) ? (given ?? {}) : {}).filter(
      ([, value]) => value !== undefined,
    );
    for (const name of required) {
      if (!entries.some(([each]) => each === name)) {
        this.#complain(path + name, `is missing; give ${known[name][0]}`);
      }
    }
    const good = entries.filter(([name, value]) => {
      if (!Object.hasOwn(known, name)) {
        return this.#complain(
          path + name,
          `is not a setting; use one of ${Object.keys(known).join(", ")}`,
        );
      }
      if (this.#prefix && /^[“”„‘’«]/.test(String(value)) && !/^(title|text|help)$/.test(name)) {
        return this.#complain(path + name, 'is in curly quotes; type them again as plain ones (")');
      }
      const [wanted, test] =
        known[name] === kinds.place && typeof value === "string" ? kinds.selector : known[name];
      return (
        test(value) ||
        this.#complain(
          path + name,
          `is ${typeof value === "string" ? `"${value}"` : value}, which is not ${wanted}`,
        )
      );
    });
    return /** @type {T} */ (Object.fromEntries(good));
  }

  /** @param {string} path @param {string} problem @returns {undefined} */
  #complain(path, problem) {
    this.problems.push(
      `${this.#prefix}${path} ${problem.length > 400 ? `${problem.slice(0, 400)}…` : problem}`,
    );
  }
}

/** After a key's code, a semicolon or a space also ends an entry. @param {string} text */
function entriesOf(text) {
  const ended = text.replace(/=\s*(\w+)[;\s]+/g, (whole, code) =>
    keysByCode.has(code) ? `=${code},` : whole,
  );
  return ended.split(/[,\n\r]/).filter(isText);
}

/** @param {RetrofitKey} key @param {RetrofitKey[]} earlier */
function problemWith({ label, code }, earlier) {
  if (!keysByCode.has(code)) {
    const likely = likelyCode(code);
    const advice = likely
      ? `did you mean ${likely}?`
      : "use one such as ArrowLeft, Space, KeyA or Digit1";
    return `gives "${label}" the key "${code}", which is not a key's code; ${advice}`;
  }
  if (shellIds.includes(label) || /^(curbcut|retrofit):/.test(label)) {
    return `has the label "${label}", which is the shell's; choose another`;
  }
  if (earlier.some((key) => key.label === label)) {
    return `has the label "${label}" twice; give each key its own`;
  }
  if (label.length > 100) return "has a label of over 100 characters; shorten it";
  return earlier.length === mostKeys ? `is past the limit of ${mostKeys} keys` : undefined;
}
