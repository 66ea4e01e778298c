/** @import { Kind } from "./types.js" */

import { Mistake } from "./mistake.js";

/**
 * @template {string} Key
 * @typedef {object} Tile What lies at one spot.
 * @property {Key} terrain The ground.
 * @property {Key | null} content What stands on it.
 * @property {Key | null} note A state that is spoken after its coordinates, such as "marked".
 * @property {number | null} region Its place among the map's regions. Without one it cannot be reached.
 */

const none = 0xffff;
const longestSide = 4096;
const parts = ["terrain", "content", "note", "region"];

/**
 * What the engine reads of a map. `changed` holds, for each row, the count of changes at its last.
 * @type {WeakMap<object, { plan: object, cells: Uint16Array, changed: Float64Array, changes: number }>}
 */
export const tileData = new WeakMap();

/**
 * A dense grid of tiles. Keep one for the life of a world: the engine copies only rows that change.
 * @template {string} [Key=string]
 */
export class TileMap {
  /** @readonly @type {number} */
  width;
  /** @readonly @type {number} */
  height;
  /** @type {Key[]} */
  #keys;
  #data;

  /**
   * A map that is all of the first kind, and all in the first region.
   * @param {number} width
   * @param {number} height
   * @param {Record<Key, Kind>} kinds Each terrain, content and note, under a key of the game's own.
   */
  constructor(width, height, kinds) {
    if (
      ![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= longestSide)
    ) {
      throw new Mistake(
        `a map of ${width} × ${height} is outside the limits of 1 × 1 and 4,096 × 4,096`,
      );
    }
    this.width = width;
    this.height = height;
    this.#keys = /** @type {Key[]} */ (Object.keys(kinds ?? {}));
    const cells = new Uint16Array(width * height * parts.length);
    for (let at = 0; at < cells.length; at += parts.length) cells[at + 1] = cells[at + 2] = none;
    const plan = { width, height, kinds };
    this.#data = { plan, cells, changed: new Float64Array(height), changes: 0 };
    tileData.set(this, this.#data);
  }

  /**
   * The tile here, or nothing off the map.
   * @param {number} x
   * @param {number} y
   * @returns {Tile<Key> | undefined}
   */
  get(x, y) {
    const at = this.#place(x, y);
    if (at === undefined) return undefined;
    const [terrain, content, note, region] = this.#data.cells.subarray(at, at + parts.length);
    return {
      terrain: this.#keys[terrain],
      content: this.#keys[content] ?? null,
      note: this.#keys[note] ?? null,
      region: region === none ? null : region,
    };
  }

  /**
   * Changes the parts of a tile that are given. After a mistake nothing is changed.
   * @param {number} x
   * @param {number} y
   * @param {Partial<Tile<Key>>} tile
   */
  set(x, y, tile) {
    const at = this.#place(x, y);
    if (at === undefined) throw new Mistake(`the spot ${x}, ${y} is off the map`);
    const given = Object.entries(tile).filter(([, value]) => value !== undefined);
    const numbers = given.map(([part, value]) => this.#number(part, value));
    given.forEach(([part], index) => (this.#data.cells[at + parts.indexOf(part)] = numbers[index]));
    this.#data.changed[y] = ++this.#data.changes;
  }

  /**
   * Gives its kinds other names, as after a change of language. The tiles stay.
   * @param {Record<Key, Kind>} kinds
   */
  rename(kinds) {
    const missing = this.#keys.find((key) => !kinds?.[key]);
    if (missing !== undefined) throw new Mistake(`the kind ${missing} is missing; name every kind`);
    const inOrder = Object.fromEntries(this.#keys.map((key) => [key, kinds[key]]));
    this.#data.plan = { ...this.#data.plan, kinds: inOrder };
  }

  /** @param {number} x @param {number} y */
  #place(x, y) {
    const isOn = x === x >>> 0 && y === y >>> 0 && x < this.width && y < this.height;
    return isOn ? (y * this.width + x) * parts.length : undefined;
  }

  /** @param {string} part @param {unknown} value */
  #number(part, value) {
    if (!parts.includes(part)) {
      throw new Mistake(`a tile has no ${part}; use one of ${parts.join(", ")}`);
    }
    if (value === null && part !== "terrain") return none;
    if (part === "region") {
      if (typeof value === "number" && value === value >>> 0 && value < none) return value;
      throw new Mistake(`a tile's region must be a whole number from 0, or null, not ${value}`);
    }
    const kind = this.#keys.findIndex((key) => key === value);
    if (kind >= 0) return kind;
    throw new Mistake(`a tile's ${part} cannot be "${value}"; use one of ${this.#keys.join(", ")}`);
  }
}
