// Hears every input before the game does, and keeps from it what is the player's or the shell's.

import { natives } from "../page/natives.js";
import { sendKey } from "./synthetic.js";

const keyKinds = ["keydown", "keypress", "keyup"];
const pointerKinds = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "pointercancel",
  "mousedown",
  "mousemove",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
  "touchstart",
  "touchmove",
  "touchend",
  "touchcancel",
  "wheel",
];

export class Shield {
  /** @type {"off" | "closed" | "open"} Closed until the engine is ready, and while the shell is up. */
  state = "off";
  /** @type {Element | undefined} The shell's box. */
  box;
  /** @type {() => Element} Where the game listens for keys. */
  findTarget = () => document.body;
  /** @type {(code: string | undefined) => void} A real key came up; or with no code, all were lost. */
  onRelease = () => {};
  /** @type {string | undefined} The code of the real key that the engine is handling now. */
  pressing;
  /** @type {{ target: EventTarget, kind: string, listener: (event: Event) => void }[]} */
  #relayed = [];
  /** @type {Set<string>} The keys that the game has seen go down. */
  #passed = new Set();

  install() {
    const options = { capture: true, passive: false };
    for (const kind of keyKinds) {
      addEventListener(kind, (event) => this.#key(/** @type {KeyboardEvent} */ (event)), options);
    }
    for (const kind of pointerKinds) {
      // A listener that can cancel these would make the page slow to scroll.
      const passive = ["wheel", "touchstart"].includes(kind);
      addEventListener(kind, (event) => this.#pointer(event), { ...options, passive });
    }
    addEventListener("blur", (event) => event.target === window && this.onRelease(undefined));
    // A game that reads gamepads itself would see a switch too, and every other press twice.
    const { getGamepads } = natives();
    Object.assign(navigator, { getGamepads: () => (this.state === "off" ? getGamepads() : []) });
  }

  /** @param {EventTarget} target @param {string} kind @param {(event: Event) => void} listener */
  relay(target, kind, listener) {
    const isInput = keyKinds.includes(kind) || pointerKinds.includes(kind);
    if (isInput) this.#relayed.push({ target, kind, listener });
    return isInput;
  }

  /** @param {Event} event */
  #tellEngine(event) {
    const path = event.composedPath();
    for (const { target, kind, listener } of this.#relayed) {
      if (kind === event.type && path.includes(target)) listener(event);
    }
    return this.box !== undefined && path.includes(this.box);
  }

  /** @param {Event} event */
  #pointer(event) {
    if (this.state !== "off" && !("isCurbcuts" in event) && this.#tellEngine(event)) {
      event.stopImmediatePropagation();
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.state === "off" || "isCurbcuts" in event) return;
    const { type, code } = event;
    const wasOpen = this.state === "open";
    this.pressing = type === "keydown" ? code : undefined;
    const isInBox = this.#tellEngine(event);
    this.pressing = undefined;

    const isFree = wasOpen && !event.defaultPrevented && !(isInBox && code === "Tab");
    if (type === "keydown" && isFree && !event.repeat) this.#passed.add(code);
    const passes = type === "keyup" ? this.#passed.delete(code) : isFree && this.#passed.has(code);
    if (type === "keyup") this.onRelease(code);
    if (passes && !isInBox) return;
    event.stopImmediatePropagation();
    // The bar has the focus, but the game may be listening on its canvas.
    if (passes && !sendKey(this.findTarget(), type, event)) event.preventDefault();
    // With no engine yet, Space would scroll the page, and Enter click whatever has the focus.
    if (!this.box && ["Space", "Enter", "NumpadEnter"].includes(code)) event.preventDefault();
  }
}
