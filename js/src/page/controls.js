// The state of a page's controls, and a way to change those that a click does not.

import { tidy } from "./elements.js";

/** A slider is crossed in no more choices than this. */
const mostSteps = 10;

/** @param {Element} element */
export function toggleOf(element) {
  if (element.matches("input[type=checkbox], input[type=radio]")) {
    return element.matches(":checked");
  }
  const state = element.getAttribute("aria-pressed") ?? element.getAttribute("aria-checked");
  return state ? state === "true" : undefined;
}

/** @param {Element} element */
export function valueOf(element) {
  if (element instanceof HTMLSelectElement) return tidy(element.selectedOptions[0]?.label);
  return isSlider(element) ? element.value : undefined;
}

/** Whether following it would take the player off this page. @param {Element} element */
export function leavesPage(element) {
  if (!(element instanceof HTMLAnchorElement) || !element.href) return false;
  const isHere =
    element.href.includes("#") && element.href.split("#")[0] === location.href.split("#")[0];
  return !isHere && element.protocol !== "javascript:";
}

/**
 * Gives a list or a slider its next value, wrapping round.
 * @param {Element} element
 * @returns {boolean} Whether it is either.
 */
export function stepOn(element) {
  if (element instanceof HTMLSelectElement) {
    const options = [...element.options].filter((it) => !it.matches(":disabled, [hidden]"));
    const next = options.find((it) => it.index > element.selectedIndex) ?? options[0];
    if (next) element.selectedIndex = next.index;
  } else if (isSlider(element)) {
    const [before, least] = [element.valueAsNumber, Number(element.min)];
    const stride = Math.max(
      Number(element.step) || 0,
      (Number(element.max || 100) - least) / mostSteps,
    );
    // React overlooks a change that was made through `value`.
    element.valueAsNumber = before + (element.step ? stride : Math.ceil(stride));
    if (element.valueAsNumber === before) element.valueAsNumber = least;
  } else {
    return false;
  }
  for (const kind of ["input", "change"]) element.dispatchEvent(new Event(kind, { bubbles: true }));
  return true;
}

/** @param {Element} element @returns {element is HTMLInputElement & { type: "range" }} */
function isSlider(element) {
  return element instanceof HTMLInputElement && element.type === "range";
}
