// The page's own dialogs: which are open, what they say, and how one is closed.

import { findAll, isShown, nameOf, tidy } from "./elements.js";
import { ownAttribute } from "./marks.js";

export const controls =
  "button, summary, select, a[href], [role=button], [onclick], input:is([type=button], [type=submit], [type=checkbox], [type=radio], [type=range])";
const dialogs = "dialog[open], [role=dialog], [role=alertdialog]";

export function openDialogs() {
  return findAll("", dialogs).filter(
    (it) => isShown(it) && it.getAttribute("aria-modal") !== "false",
  );
}

/** @param {Element} dialog */
export function isModal(dialog) {
  return dialog.matches(":modal, [aria-modal=true], [role=alertdialog]");
}

/** Whether Escape would close it, or there is no other way to try. @param {Element} dialog */
export function needsBack(dialog) {
  if (dialog.matches(":modal")) return dialog.getAttribute("closedby") !== "none";
  return isModal(dialog) && findAll("", "button, [role=button], [onclick]", dialog).length === 0;
}

/** Does what Escape would. @param {Element} dialog */
export function dismiss(dialog) {
  const key = { key: "Escape", code: "Escape", keyCode: 27, bubbles: true, cancelable: true };
  const escape = Object.assign(new KeyboardEvent("keydown", key), { isCurbcuts: true });
  const isWanted =
    dialog.dispatchEvent(escape) && dialog instanceof HTMLDialogElement && dialog.open;
  if (isWanted && dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/** @param {Element} dialog */
export function titleOf(dialog) {
  const heading = findAll("", "h1, h2, h3, h4, [role=heading]", dialog)[0];
  const isNamed = dialog.hasAttribute("aria-labelledby") || ownAttribute(dialog, "aria-label");
  return isNamed ? nameOf(dialog) : heading && nameOf(heading);
}

/** All its words but its title's and its controls'. @param {Element} dialog @param {string} title */
export function textOf(dialog, title) {
  /** @param {Node} node @returns {string} */
  const wordsIn = (node) => {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    const { display, visibility } = getComputedStyle(node);
    if (display === "none" || visibility !== "visible") return "";
    if (node.matches(`${controls}, ${dialogs}, label, .curbcut, [aria-hidden=true]`)) return " ";
    const words = [...node.childNodes].map(wordsIn).join("");
    if (tidy(words) === title) return " ";
    return display === "inline" && node.localName !== "br" ? words : ` ${words} `;
  };
  return tidy([...dialog.childNodes].map(wordsIn).join(""));
}
