// Notices when the words of chosen elements change.

import { findAll, isShown, tidy } from "../page/elements.js";

/** A scan waits for speech, so a ticking score must fall silent until the player acts again. */
const mostUnasked = 2;

export class Commentary {
  /** @type {Map<number, string> | undefined} By place, since an element may be made afresh. */
  #last;
  /** @type {number[]} How often each has been spoken since the player acted. */
  #counts = [];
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

  playerActed() {
    this.#counts = [];
  }

  /** What has changed since the last call. @param {boolean} isScanning */
  news(isScanning) {
    const [last, texts] = [this.#last, this.texts];
    this.#last = new Map(texts.entries());
    const changed = texts.filter((text, index) => {
      if (!last || !text || text === last.get(index)) return false;
      this.#counts[index] = (this.#counts[index] ?? 0) + 1;
      return !isScanning || this.#counts[index] <= mostUnasked;
    });
    return changed.join(". ");
  }
}

/** Many games hide a message by making it transparent. @param {Element} element */
export function isVisible(element) {
  return isShown(element) && element.checkVisibility?.({ opacityProperty: true }) !== false;
}
