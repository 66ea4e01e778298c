// Notices when the words of chosen elements change.

import { findAll, isShown, tidy } from "../page/elements.js";

export class Commentary {
  /** @type {Map<number, string> | undefined} By place, since an element may be made afresh. */
  #last;
  #selector;

  /** @param {string | undefined} selector */
  constructor(selector) {
    this.#selector = selector;
  }

  /** All that they say now. */
  get texts() {
    const elements = this.#selector ? findAll("speak", this.#selector) : [];
    return elements.map((it) =>
      isVisible(it) ? tidy(it instanceof HTMLElement ? it.innerText : it.textContent) : "",
    );
  }

  /** What has changed since the last call. */
  news() {
    const [last, texts] = [this.#last, this.texts];
    this.#last = new Map(texts.entries());
    return texts.filter((text, index) => last && text && text !== last.get(index)).join(". ");
  }
}

/** Many games hide a message by making it transparent. @param {Element} element */
export function isVisible(element) {
  return isShown(element) && element.checkVisibility?.({ opacityProperty: true }) !== false;
}
