// Questions about a page's elements.

import { Mistake } from "../mistake.js";
import { ownAttribute } from "./marks.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Area */

const textFields =
  "textarea, select, [contenteditable]:not([contenteditable=false]), input:not([type=button], [type=submit], [type=reset], [type=checkbox], [type=radio], [type=image])";

/** @returns {Promise<unknown> | undefined} */
export function documentReady() {
  if (document.readyState !== "loading") return undefined;
  return new Promise((resolve) =>
    document.addEventListener("DOMContentLoaded", resolve, { once: true }),
  );
}

/**
 * @param {string} name What the selector was given as.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function findAll(name, selector, within = document) {
  try {
    return [...within.querySelectorAll(selector)].filter((found) => !found.closest(".curbcut"));
  } catch {
    throw new Mistake(`${name} is "${selector}", which is not a CSS selector`);
  }
}

/** @param {string} name @param {unknown} given */
export function findElement(name, given) {
  const element = typeof given === "string" ? findAll(name, given)[0] : given;
  if (!(element instanceof Element) || element.getRootNode() !== document) {
    const what = typeof given === "string" ? `"${given}"` : given;
    throw new Mistake(
      `${name} is ${what}; give an element that is in the page, and in no shadow root`,
    );
  }
  return element;
}

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target instanceof Element && target.closest(textFields) !== null;
}

/** @param {Element} element */
export function isShown(element) {
  const { width, height } = element.getBoundingClientRect();
  // What a closed `details` holds has a size all the same.
  if (width + height === 0 || element.checkVisibility?.() === false) return false;
  return getComputedStyle(element).visibility === "visible";
}

/**
 * Near enough the name that a screen reader would give it.
 * @param {Element} element
 */
export function nameOf(element) {
  const labels = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  /** A label may hold its list, with all the options. @param {Node} node @returns {string} */
  const wordsBeside = (node) => {
    if (node instanceof Text) return node.data;
    return node === element ? "" : [...node.childNodes].map(wordsBeside).join("");
  };
  const names = [
    () => labels.map((id) => document.getElementById(id)?.textContent).join(" "),
    () => ownAttribute(element, "aria-label"),
    () => [...(Reflect.get(element, "labels") ?? [])].map(wordsBeside).join(" "),
    () =>
      (!element.matches("select") &&
        (element instanceof HTMLElement ? element.innerText : element.textContent)) ||
      "",
    () => (element instanceof HTMLInputElement && element.type !== "range" ? element.value : ""),
    () =>
      (element.matches("[alt]") ? element : element.querySelector("[alt]"))?.getAttribute("alt"),
    () => element.getAttribute("title"),
  ];
  for (const name of names) {
    const text = tidy(name());
    if (text) return text;
  }
  return "";
}

/** One line, of a length that can be listened to. @param {string | null | undefined} text */
export function tidy(text) {
  return [...(text ?? "").replace(/\s+/g, " ").trim().slice(0, 2000)]
    .slice(0, 300)
    .join("")
    .replace(/\p{Cs}/gu, "");
}

/**
 * The part of the window that holds them all.
 * @param {Element[]} elements
 * @returns {Area | undefined}
 */
export function areaOf(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  if (boxes.length === 0) return undefined;
  /** @param {(a: number, b: number) => number} pick @param {"left" | "top" | "right" | "bottom"} side */
  const edge = (pick, side) => boxes.reduce((most, box) => pick(most, box[side]), boxes[0][side]);
  const [x, y] = [edge(Math.min, "left"), edge(Math.min, "top")];
  return { x, y, width: edge(Math.max, "right") - x, height: edge(Math.max, "bottom") - y };
}

/**
 * Lays one of our own elements over an area. The styles move it by `transform`, since a change of
 * `left` would have the whole page laid out again.
 * @param {HTMLElement} element
 * @param {Area} area
 */
export function placeOver(element, area) {
  for (const [name, length] of Object.entries(area)) {
    element.style.setProperty(`--over-${name}`, `${length}px`);
  }
}

/** @param {string} tag @param {string} className */
export function create(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}
