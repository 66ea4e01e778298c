// Takes selectors apart, and refers to the marks that stand in for what they cannot say.

export const attribute = "data-curbcut-marks";

/** Selects the elements that have this mark. @param {string} mark */
export function marked(mark) {
  return `[${attribute}~=${mark}]`;
}

/**
 * The place of each character that lies in no brackets, quotes or parentheses, and is one of `wanted`.
 * @param {string} text @param {string} wanted
 */
export function outermost(text, wanted) {
  const places = [];
  let depth = 0;
  for (const { 0: piece, index } of text.matchAll(/"[^"]*"|'[^']*'|\\.|[^]/g)) {
    if (depth === 0 && wanted.includes(piece)) places.push(index);
    if ("([".includes(piece)) depth++;
    if (")]".includes(piece)) depth--;
  }
  return places;
}

/** The selectors of a list. @param {string} list */
export function splitList(list) {
  const ends = [...outermost(list, ","), list.length];
  return ends.map((end, at) => list.slice(at ? ends[at - 1] + 1 : 0, end).trim());
}
