// The element that holds the shell: over the whole window, within a mount, or as a bar at one side.

/** @import { View } from "../built/view.js" */
/** @import { Placing } from "./host.js" */

import { fallBack } from "../built/old-browsers.js";
import { create } from "./elements.js";
import { isolated } from "./isolate.js";
import { addSheet } from "./sheet.js";

const live = new WeakSet();

export class Box {
  element = create("div", "curbcut");
  root = create("div", "");
  /** For what is drawn over the page's own elements. */
  layer = create("div", "cc-layer");
  #mount;
  #isBar;
  #rem;

  /** @param {string} shellStyle @param {Placing} placing @param {AbortSignal} signal */
  constructor(shellStyle, { mount, markup, guest }, signal) {
    addSheet(signal).replaceSync(fallBack(this.element, signal)(isolated(shellStyle, Boolean(guest))));
    this.#isBar = Boolean(markup);
    this.element.dataset.place = markup ? "bar" : mount ? "mount" : "window";
    this.element.append(this.root);
    if (!mount) this.root.setAttribute("role", markup ? "complementary" : "main");
    this.#mount = mount;
    live.add(this.element);
    this.keepOnTop();
    this.#rem = parseFloat(getComputedStyle(this.element).fontSize) || 16;
    signal.addEventListener("abort", () => this.element.remove());
  }

  /**
   * A modal dialog makes all else inert, so while the page has one open the bar must be inside it.
   * @param {Element} [modal]
   * @returns {boolean} Whether it had to move, which loses the focus.
   */
  keepOnTop(modal) {
    const parent = modal ?? this.#mount ?? document.body;
    if (this.element.parentNode === parent) return false;
    // `innerHTML +=` leaves a dead copy.
    for (const box of document.querySelectorAll(".curbcut")) if (!live.has(box)) box.remove();
    parent.append(this.element);
    if (this.#isBar && "showPopover" in this.element) {
      this.element.popover = "manual";
      if (this.element.isConnected) this.element.showPopover();
    }
    return true;
  }

  /** @param {View} view */
  show({ size }) {
    const rem = `${(this.#rem * size) / 100}px`;
    if (this.element.style.getPropertyValue("--cc-rem") !== rem) {
      this.element.style.setProperty("--cc-rem", rem);
    }
    // Not sooner, since the engine fills the root as it starts.
    if (this.#isBar && !this.layer.parentNode) this.root.append(this.layer);
  }
}
