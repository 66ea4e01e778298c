// A game's clickable elements, as items in rows.

/** @import { Item } from "../types.js" */
/** @import { Phrase } from "./phrases.js" */
/** @import { RetrofitTargets } from "./types.js" */

import { findAll, isShown, nameOf, tidy } from "../page/elements.js";

/** So few are quicker to scan one by one. */
const few = 4;

/** @param {RetrofitTargets} targets @param {Phrase} phrase @returns {Item[]} */
export function itemsOf(targets, phrase) {
  const rows = inRows(
    findAll("targets", targets.selector).filter((it) => isShown(it) && !it.matches(":disabled")),
  );
  const isList =
    rows.length === 1 || rows.every((row) => row.length === 1) || rows.flat().length <= few;
  // By place, since games often make their cells afresh.
  const items = rows.map((row, y) =>
    row.map((element, x) => {
      const [name, place] = [
        labelOf(targets, element, y + 1, x + 1),
        phrase("place", y + 1, x + 1),
      ];
      return {
        id: `retrofit:target:${y + 1},${x + 1}`,
        label: name || place,
        value: name && !isList ? place : undefined,
        element,
      };
    }),
  );
  if (isList) return items.flat();
  return items.map((row, y) => ({
    id: `retrofit:row:${y + 1}`,
    label: phrase("row", y + 1),
    items: row,
  }));
}

/** @param {RetrofitTargets} targets @param {Element} element @param {number} row @param {number} column */
function labelOf({ label, classes = {} }, element, row, column) {
  const byClass = Object.entries(classes).find(([name]) => element.classList.contains(name))?.[1];
  return tidy(String(label?.(element, row, column) ?? byClass ?? nameOf(element)));
}

/** An element is in a row if its middle is level with that row's first. @param {Element[]} elements */
function inRows(elements) {
  const placed = elements.map((element) => ({ element, box: element.getBoundingClientRect() }));
  /** @type {(typeof placed)[]} */
  const rows = [];
  for (const one of placed.sort((a, b) => a.box.top + a.box.bottom - b.box.top - b.box.bottom)) {
    const row = rows.at(-1);
    if (row && (one.box.top + one.box.bottom) / 2 < row[0].box.bottom) row.push(one);
    else rows.push([one]);
  }
  return rows.map((row) =>
    row.sort((a, b) => a.box.left - b.box.left).map(({ element }) => element),
  );
}
