/** @import { Action, Game, Reply, Screen } from "./types.js" */
/** @import { LookUp } from "./words.js" */

import { Mistake } from "./mistake.js";
import { tileData } from "./tile-map.js";
import { Phrasebook } from "./words.js";

/**
 * @typedef {object} Setting What differs between a page and a test.
 * @property {(screen: Screen) => Screen} resolve Takes the page's elements out of a screen.
 * @property {LookUp} lookUp
 * @property {(reply: Promise<Reply | void>) => void} answerLater
 * @property {(action: Action) => unknown} [beforeAct] Answers true to keep it from the game.
 * @property {<T>(call: () => T) => T} [around] Wraps each call to the game.
 */

/** Speaks JSON for a game. The engine calls it, and wants what it throws to be text. */
export class Rules {
  screenId = "";
  /** Whether the game's own code is running, so that the engine cannot be called. */
  isRunning = false;
  game;
  words;
  #phrasebook;
  #setting;
  /** @type {unknown} */
  #thrown;
  /** @type {WeakMap<object, number>} */
  #handles = new WeakMap();
  #nextHandle = 0;
  /** @type {Map<number, NonNullable<ReturnType<typeof tileData.get>>>} */
  #shownMaps = new Map();
  /** @type {WeakMap<object, number>} */
  #changesSent = new WeakMap();

  /** @param {Game} game @param {Setting} setting */
  constructor(game, setting) {
    if (typeof game?.screen !== "function") {
      throw new Mistake("the game has no screen(); give an object with about, screen() and act()");
    }
    if (Boolean(game.save) !== Boolean(game.load)) {
      throw new Mistake("the game has only one of save() and load(); give it both");
    }
    this.game = game;
    this.#setting = setting;
    this.#phrasebook = new Phrasebook(setting.lookUp);
    this.words = this.#phrasebook.words;
  }

  about() {
    return this.#run("about", () => this.json(withoutUnfetched(this.game.about)));
  }

  /** @param {number} handle @param {string} language */
  useWords(handle, language) {
    this.#phrasebook.use(handle, language);
  }

  /** Reads an action, and takes up the phrases that come with it. @param {string} json @returns {Action} */
  take(json) {
    const { handle, ...action } = JSON.parse(json);
    if (action.type === "language") this.useWords(handle, action.language);
    if ("bytes" in action) action.bytes = bytesOf(action.bytes);
    return action;
  }

  screen() {
    return this.#run("screen()", () => {
      const screen = this.game.screen(this.words);
      this.screenId = String(screen?.id ?? "");
      this.#shownMaps.clear();
      const isPlain = screen && typeof screen === "object" && !(screen instanceof Promise);
      return this.json(isPlain ? this.#setting.resolve(screen) : screen);
    });
  }

  /** @param {string} json */
  act(json) {
    return this.#run("act()", () => {
      const action = this.take(json);
      if (this.#setting.beforeAct?.(action)) return "null";
      const reply = this.game.act?.(action, this.words);
      if (!(reply instanceof Promise)) return this.json(reply);
      this.#setting.answerLater(reply);
      return "null";
    });
  }

  save() {
    if (!this.game.save) return undefined;
    return this.#run("save()", () => {
      const saved = this.game.save?.();
      if (typeof saved !== "object" || !saved || Array.isArray(saved)) {
        throw new Mistake("save() must return an object, with a field for each fact");
      }
      return JSON.stringify({ version: 1, ...saved }, (key, value) => {
        if (!(value instanceof Set || value instanceof Map)) return value;
        throw new Mistake(
          `save() gave ${key} as a ${value.constructor.name}, which JSON cannot hold; give [...${key}]`,
        );
      });
    });
  }

  /** @param {string} json */
  load(json) {
    this.#run("load()", () => this.game.load?.(JSON.parse(json)));
  }

  /** @param {string} json @param {HTMLCanvasElement} canvas */
  draw(json, canvas) {
    try {
      return this.#run("draw()", () =>
        this.json(this.game.draw?.({ ...JSON.parse(json), canvas }, this.words) ?? {}),
      );
    } catch (text) {
      reportError(this.errorOf(String(text)));
      return '{"failed":true}';
    }
  }

  /** @param {number} handle */
  tilePlan(handle) {
    const map = this.#shownMaps.get(handle);
    return map && JSON.stringify(map.plan);
  }

  /** @param {number} handle @param {boolean} isNew */
  changedRows(handle, isNew) {
    const map = this.#shownMaps.get(handle);
    if (!map) return [];
    const since = isNew ? -1 : (this.#changesSent.get(map) ?? -1);
    this.#changesSent.set(map, map.changes);
    return since === map.changes
      ? []
      : [...map.changed.keys()].filter((y) => map.changed[y] > since);
  }

  /** @param {number} handle @param {number} y */
  tileRow(handle, y) {
    const map = this.#shownMaps.get(handle);
    const length = map ? map.cells.length / map.changed.length : 0;
    return map?.cells.subarray(y * length, (y + 1) * length) ?? [];
  }

  /**
   * The engine's complaint as an error, whose cause is whatever the game threw.
   * @param {string} message
   */
  errorOf(message) {
    const cause = this.#thrown;
    this.#thrown = undefined;
    return new Mistake(message, cause === undefined ? {} : { cause });
  }

  /**
   * Keeps what `JSON.stringify` would drop or change, so that a mistake can be named.
   * @param {unknown} whole
   * @returns {string}
   */
  json(whole) {
    return JSON.stringify(whole ?? null, (key, value) => {
      if (typeof value === "function") throw new Mistake(`${key} is a function; give its value`);
      if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
      if (typeof value !== "object" || !value || Array.isArray(value)) return value;
      if (value instanceof Promise) {
        throw new Mistake(`${key || "it"} is a promise; give its value`);
      }
      if (key === "bytes" && value instanceof Uint8Array) return hexOf(value);
      if (tileData.has(value)) return this.#handleOf(value);
      return Symbol.iterator in value ? [...value] : value;
    });
  }

  /** @param {object} tiles */
  #handleOf(tiles) {
    const handle = this.#handles.get(tiles) ?? this.#nextHandle++;
    const map = tileData.get(tiles);
    this.#handles.set(tiles, handle);
    if (map) this.#shownMaps.set(handle, map);
    return handle;
  }

  /** @template T @param {string} name @param {() => T} call */
  #run(name, call) {
    this.isRunning = true;
    try {
      return this.#setting.around ? this.#setting.around(call) : call();
    } catch (error) {
      if (error instanceof Mistake) throw error.message;
      this.#thrown = error;
      throw `${name} threw ${error}`;
    } finally {
      this.isRunning = false;
    }
  }
}

/** The engine asks for those when a player needs them. @param {Game["about"]} about */
function withoutUnfetched(about) {
  if (!about?.words || typeof about.words !== "object") return about;
  const files = Object.entries(about.words).filter(([, file]) => typeof file !== "function");
  return { ...about, words: Object.fromEntries(files) };
}

/** @param {string} hex */
function bytesOf(hex) {
  return new Uint8Array(hex.length / 2).map((_, at) => parseInt(hex.slice(at * 2, at * 2 + 2), 16));
}

/** @param {Uint8Array} bytes */
function hexOf(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
