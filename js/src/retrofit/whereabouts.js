// Where in the page the game is.

/** @import { Settings } from "./settings.js" */

import { areaOf, findAll, isShown } from "../page/elements.js";

/** What its keys are sent to. @param {Settings} settings */
export function gameElements({ game }) {
  /** @param {Element} element */
  const size = (element) => element.clientWidth * element.clientHeight;
  const found = findAll("game", game ?? "canvas").filter(isShown);
  return game ? found : found.sort((a, b) => size(b) - size(a)).slice(0, 1);
}

/** What the bar must not cover. With nothing to go by, that is the whole page. @param {Settings} settings */
export function gameArea(settings) {
  const { targets, game, fit } = settings;
  if (fit === false) return undefined;
  const cells = targets && !game ? findAll("targets", targets.selector).filter(isShown) : [];
  return (
    areaOf([...gameElements(settings), ...cells]) ?? areaOf(findAll("", "body > *").filter(isShown))
  );
}

/** The selectors that find nothing at all, in words. @param {Settings} settings @param {string} prefix */
export function misses({ targets, point, speak, game }, prefix) {
  const selectors = { targets: targets?.selector, point: point?.selector, speak, game };
  return Object.entries(selectors)
    .filter(([name, selector]) => selector && findAll(name, selector).length === 0)
    .map(
      ([name, selector]) => `${prefix}${name} is "${selector}", which finds nothing in the page`,
    );
}
