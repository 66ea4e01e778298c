// Keeps the bar from covering the page: by room to scroll into, by going to the side, or at worst by
// making the page smaller.

/** @import { Box } from "./box.js" */
/** @import { Area } from "./elements.js" */

import { addSheet } from "./sheet.js";

const sideWidth = 208;
/** A window that is lower than this, such as a phone on its side, has no height to spare. */
const low = 480;
const smallestScale = 0.5;

export class Room {
  /** @type {() => Area | undefined} Where the game is, if it must be fitted without the page's help. */
  findGame = () => undefined;
  /** A switch player cannot scroll to a game that runs off the window. */
  canScroll = true;
  #box;
  #sheet;
  #rules = "";
  #moved;

  /** @param {Box} box @param {AbortSignal} signal @param {() => void} moved */
  constructor(box, signal, moved) {
    this.#box = box;
    this.#sheet = addSheet(signal);
    this.#moved = moved;
    box.element.style.setProperty("--cc-side", `${sideWidth}px`);
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(box.root);
    observer.observe(box.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  fit() {
    const { element, root } = this.#box;
    if (root.hasAttribute("data-dialog") || !element.isConnected) return;
    const { clientWidth: width, clientHeight: height } = element;
    element.removeAttribute("data-side");
    const bar = root.offsetHeight;
    const { isSide, scale } = this.unscaled(() => {
      const game = this.findGame();
      return game
        ? fitting(game, width, height, bar, this.canScroll)
        : { isSide: height < low && width > height, scale: 1 };
    });
    element.toggleAttribute("data-side", isSide);

    const [bottom, right] = isSide ? [0, sideWidth] : [bar, 0];
    const room = `:root{--curbcut-bottom:${bottom}px;--curbcut-right:${right}px;scroll-padding:12px ${right + 12}px ${bottom + 12}px 12px}`;
    // A box that is not in the top layer would shrink with the page.
    const smaller =
      scale < 1 && element.popover
        ? `:root{min-height:100%;scale:${scale};transform-origin:${isSide ? "0" : "50%"} 0}`
        : isSide && !this.findGame()
          ? `:root{padding-right:${right}px}`
          : `:root::after{content:"";display:block;clear:both;height:${bottom}px}`;
    if (this.#rules !== room + smaller) this.#sheet.replaceSync((this.#rules = room + smaller));
    const game = this.canScroll ? undefined : this.findGame();
    const below = game ? Math.min(game.y, game.y + game.height - (height - bottom)) : 0;
    if (below > 1) scrollBy({ top: below, behavior: "instant" });
    this.#moved();
  }

  /**
   * Runs `task` with the page at its own size, which is all that an old game's arithmetic knows.
   * @template T
   * @param {() => T} task
   */
  unscaled(task) {
    this.#sheet.disabled = this.#rules.includes("scale:");
    try {
      return task();
    } finally {
      this.#sheet.disabled = false;
    }
  }
}

/** @param {Area} game @param {number} width @param {number} height @param {number} bar @param {boolean} canScroll */
function fitting(game, width, height, bar, canScroll) {
  const [right, bottom] = [game.x + scrollX + game.width, game.y + scrollY + game.height];
  if (bottom <= height - bar) return { isSide: false, scale: 1 };
  const fitsWindow = bottom <= height + 16;
  if (right <= width - sideWidth && fitsWindow) return { isSide: true, scale: 1 };
  const above = (height - bar) / bottom;
  const beside = Math.min(
    (width - sideWidth) / Math.min(right, width),
    fitsWindow ? 1 : height / bottom,
  );
  const scale = Math.floor(Math.max(above, beside) * 1000) / 1000;
  const scrolls = !fitsWindow && (canScroll || scale < smallestScale);
  return scrolls
    ? { isSide: right <= width - sideWidth, scale: 1 }
    : { isSide: beside > above, scale };
}
