// A game that keeps its own markup: follows its changes, and passes clicks and the focus both ways.

/** @import { Engine } from "../built/engine.js" */
/** @import { View } from "../built/view.js" */
/** @import { Screen, Words } from "../types.js" */
/** @import { Box } from "./box.js" */
/** @import { Listen, Placing, Wiring } from "./host.js" */

import { Adoption } from "./adoption.js";
import { stepOn, valueOf } from "./controls.js";
import { dismiss } from "./dialogs.js";
import { mark, ownAttribute, unmark } from "./marks.js";
import { Room } from "./room.js";
import { swallowStrayClicks } from "./stray-clicks.js";
import { Survey } from "./survey.js";

/** A page that changes on every frame is looked at no more often than this. */
const shortestGap = 100;
const ownAttributes = ["aria-current", "data-curbcut-id", "data-curbcut-within", "tabindex"];

export class Markup {
  adoption;
  room;
  #scope;
  #survey;
  #parts;
  #isGuest;
  /** @type {View | undefined} */
  #view;
  /** @type {Element[]} What is inert behind one of the shell's dialogs. */
  #covered = [];
  /** @type {"idle" | "resting" | "owed"} */
  #looking = "idle";
  /** @type {string | undefined} The id under the player's own click, while that is under way. */
  #clicked;

  /**
   * @param {Element} scope
   * @param {Placing} placing
   * @param {{ engine: Engine, wiring: Wiring, listen: Listen, words: Words, box: Box, later: (run: () => void, delay: number) => unknown }} parts
   */
  constructor(scope, { ring, guest }, parts) {
    const { box, listen, later, wiring, words } = parts;
    this.#scope = scope;
    this.#parts = parts;
    this.#isGuest = Boolean(guest);
    this.#survey = new Survey(scope, this.#isGuest, words, (element) =>
      this.#isOutOfReach(element),
    );
    this.adoption = new Adoption(box.layer, ring, later);
    this.room = new Room(box, wiring.signal, () => this.#follow());

    const observer = new MutationObserver((records) => {
      /** @param {MutationRecord} record */
      const isOurs = ({ target, attributeName }) =>
        box.element.contains(target) || ownAttributes.includes(attributeName ?? "");
      if (!records.every(isOurs)) this.#look();
    });
    // The whole document, since a framework may put a dialog anywhere.
    observer.observe(document.documentElement, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    for (const kind of ["resize", "change", "transitionend", "load"]) {
      listen(kind === "resize" ? window : document, kind, () => this.#look());
    }
    listen(document, "scroll", () => this.#follow());
    swallowStrayClicks(box.element, listen);
    this.#listenToPlayer();
    wiring.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.adoption.adopt([], new Map());
      this.#cover(false);
    });
  }

  /** Whether one of the page's own dialogs is open. */
  get isConfined() {
    return this.#survey.dialogs.length > 0;
  }

  /** @param {Screen} screen */
  resolve(screen) {
    const resolved = this.#survey.resolve(screen);
    const { box, engine, wiring } = this.#parts;
    const hasMoved = box.keepOnTop(
      this.#survey.dialogs.filter((it) => it.matches(":modal")).at(-1),
    );
    // The engine shows nothing new if an element was only made again.
    wiring.whenFree(() => {
      const isReplaced = this.adoption.adopt(this.#view?.placed ?? [], this.#survey.elements);
      if (isReplaced || hasMoved) engine.refocus();
    });
    return resolved;
  }

  /** @param {View} view @returns {boolean} Whether its placed nodes are the page's own. */
  show(view) {
    this.#view = view;
    this.adoption.adopt(view.placed, this.#survey.elements);
    this.#cover(view.dialog);
    return this.#survey.elements.size > 0;
  }

  /**
   * Clicks an item's element, unless the player has just done so.
   * @param {string} id
   * @returns {boolean} Whether that was all, so that the game need not be told.
   */
  choose(id) {
    const [element, dialog] = [this.#survey.elements.get(id), this.#survey.dialogs.at(-1)];
    if (dialog && !element && id === "back") {
      dismiss(dialog);
      return true;
    }
    if (!element || this.#clicked === id) return false;
    const isStepped = stepOn(element);
    if (isStepped || this.#isGuest) return isStepped && this.#isGuest;
    element.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, composed: true, view: window }),
    );
    return false;
  }

  #listenToPlayer() {
    const { engine, listen, wiring } = this.#parts;
    /** @type {string | undefined} */
    let hovered;
    listen(document, "focusin", ({ target }) => {
      const id = this.adoption.idAt(target);
      // A dialog that opens takes the focus before its buttons are adopted, so this is the player's doing.
      if (id && !wiring.isEngineRunning()) engine.focus(id);
    });
    listen(document, "pointermove", (event) => {
      const id = this.adoption.idAt(event.target);
      const isMouse = Reflect.get(event, "pointerType") !== "touch";
      if (isMouse && id !== hovered && !wiring.isEngineRunning()) engine.hover((hovered = id));
    });
    // An old game acts as a button goes down, so there the player's own clicks are left alone.
    if (this.#isGuest) return;
    listen(document, "click", (event) => {
      const id = this.adoption.idAt(event.target);
      // A pointer works a list or a slider by itself.
      const element = id && this.#survey.elements.get(id);
      if (!id || (element && valueOf(element) !== undefined)) return;
      if (!wiring.isEngineRunning() && !this.#clicked) this.#takeClick(id, event);
    });
  }

  /** As for any other way of choosing, the element's own handlers run before the game is told. @param {string} id @param {Event} event */
  #takeClick(id, event) {
    const { engine, later } = this.#parts;
    // A click by a key or a screen reader has no `detail`.
    const isPointers = Boolean(Reflect.get(event, "detail"));
    const isTouch = Reflect.get(event, "pointerType") === "touch";
    const counts = !isPointers || engine.admit(id, isTouch);
    if (!counts || this.#survey.guarded.has(id)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return counts ? engine.activate(id) : undefined;
    }
    this.#clicked = id;
    const done = new AbortController();
    const tell = () => {
      if (done.signal.aborted) return;
      done.abort();
      engine.activate(id);
      this.#clicked = undefined;
      this.#look();
    };
    addEventListener("click", (last) => last === event && tell(), { signal: done.signal });
    // A handler may keep the click from the window.
    later(tell, 0);
  }

  /** @param {boolean} isCovered */
  #cover(isCovered) {
    const box = this.#parts.box.element;
    const parts = this.#scope.contains(box)
      ? [...(box.parentElement?.children ?? [])]
      : [this.#scope];
    const covered = parts.filter((part) => isCovered && part !== box);
    for (const part of this.#covered) if (!covered.includes(part)) unmark(part, "inert");
    for (const part of covered) mark(part, "inert", "");
    this.#covered = covered;
  }

  /** @param {Element} element */
  #isOutOfReach(element) {
    const barrier = element.closest("[inert], [aria-hidden=true]");
    return (
      barrier !== null && (barrier.ariaHidden === "true" || ownAttribute(barrier, "inert") !== null)
    );
  }

  #follow() {
    this.adoption.follow();
    this.#look();
  }

  #look() {
    if (this.#clicked) return;
    if (this.#looking !== "idle") return void (this.#looking = "owed");
    this.#looking = "resting";
    this.#parts.later(() => {
      const isOwed = this.#looking === "owed";
      this.#looking = "idle";
      if (isOwed) this.#look();
    }, shortestGap);
    this.#parts.wiring.refresh();
  }
}
