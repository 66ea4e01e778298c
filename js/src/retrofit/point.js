// Point scanning: a grid over a canvas, and a finer one over the chosen cell, until there is a point.

/** @import { Area } from "../page/elements.js" */
/** @import { Item } from "../types.js" */
/** @import { Phrase } from "./phrases.js" */
/** @import { RetrofitPoint } from "./types.js" */

import { create, findAll, isShown, placeOver } from "../page/elements.js";

/** @type {[number, number][]} */
const usualGrids = [
  [6, 6],
  [4, 4],
];

export class Pointing {
  /** @type {Area[]} The cell chosen on each grid so far, in fractions of the canvas. */
  chosen = [];
  /** @type {Map<string, { element: HTMLElement, area: Area }>} */
  #cells = new Map();
  /** Beside the shell's root, which is not there yet when the first screen is made. */
  holder = create("div", "cc-cells");

  /** @param {RetrofitPoint | undefined} point @param {Phrase} phrase @returns {Item[]} */
  items(point, phrase) {
    const canvas = point && canvasOf(point);
    const before = this.#cells;
    this.#cells = new Map();
    const [columns, rows] = canvas
      ? ((point.grids ?? usualGrids)[this.chosen.length] ?? [0, 0])
      : [0, 0];
    const within = this.chosen.at(-1) ?? { x: 0, y: 0, width: 1, height: 1 };
    const [width, height] = [within.width / columns, within.height / rows];
    const box = canvas?.getBoundingClientRect() ?? within;

    const items = Array.from({ length: rows }, (_, y) => ({
      id: `retrofit:band:${y + 1}`,
      label: phrase("row", y + 1),
      items: Array.from({ length: columns }, (_, x) => {
        const id = `retrofit:cell:${y + 1},${x + 1}`;
        const area = { x: within.x + x * width, y: within.y + y * height, width, height };
        const element =
          before.get(id)?.element ?? this.holder.appendChild(create("div", "cc-over cc-cell"));
        placeOver(element, {
          ...pointIn(box, area.x, area.y),
          width: width * box.width,
          height: height * box.height,
        });
        this.#cells.set(id, { element, area });
        return { id, label: phrase("place", y + 1, x + 1), element };
      }),
    }));
    for (const [id, { element }] of before) if (!this.#cells.has(id)) element.remove();
    return items;
  }

  /**
   * Narrows down to a cell.
   * @param {RetrofitPoint} point
   * @param {string} id
   * @returns {{ canvas: Element, x: number, y: number } | undefined} After the last grid, where to click, in fractions.
   */
  choose(point, id) {
    const [area, canvas] = [this.#cells.get(id)?.area, canvasOf(point)];
    if (!area || !canvas || this.chosen.push(area) < (point.grids ?? usualGrids).length) {
      return undefined;
    }
    this.chosen = [];
    return { canvas, x: area.x + area.width / 2, y: area.y + area.height / 2 };
  }
}

/** @param {Area} box @param {number} x @param {number} y In fractions of it. */
export function pointIn(box, x, y) {
  return { x: box.x + x * box.width, y: box.y + y * box.height };
}

/** @param {RetrofitPoint} point */
function canvasOf({ selector }) {
  return findAll("point", selector).find(isShown);
}
