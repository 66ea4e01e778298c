// Holds a screen against the page: what is hidden goes, and the page's own dialog confines the rest.

/** @import { Item, Screen, Words } from "../types.js" */

import { Mistake } from "../mistake.js";
import { leavesPage, toggleOf, valueOf } from "./controls.js";
import { controls, isModal, needsBack, openDialogs, textOf, titleOf } from "./dialogs.js";
import { areaOf, findAll, isShown, nameOf, tidy } from "./elements.js";

/** @param {Screen["items"]} items @returns {Item[]} */
function given(items) {
  return Array.isArray(items) ? items.filter((item) => item && typeof item === "object") : [];
}

/** @param {Item} item @returns {boolean} */
function adopts(item) {
  return "element" in item || given(item.items).some(adopts);
}

/** @param {Screen} screen */
export function refuseElements(screen) {
  if (screen.adopt || given(screen.items).some(adopts)) {
    throw new Mistake(
      'it adopts an element, so start() needs the option markup, such as { markup: "#app" }',
    );
  }
  return screen;
}

export class Survey {
  /** @type {Map<string, Element>} Those of the last screen, by the ids of their items. */
  elements = new Map();
  /** @type {Set<string>} The ids of those that are locked, or that the engine asks about first. */
  guarded = new Set();
  /** @type {Element[]} The open dialogs, the latest last. */
  dialogs = [];
  /** @type {Element[]} Dialogs that confine nothing, whose buttons join the game's own. */
  #notices = [];
  #scope;
  #isGuest;
  #words;
  #isOutOfReach;
  /** @type {WeakMap<Element, string>} */
  #ids = new WeakMap();

  /**
   * @param {Element} scope
   * @param {boolean} isGuest
   * @param {Words} words The engine's.
   * @param {(element: Element) => boolean} isOutOfReach
   */
  constructor(scope, isGuest, words, isOutOfReach) {
    this.#words = words;
    this.#isGuest = isGuest;
    this.#scope = scope;
    this.#isOutOfReach = isOutOfReach;
  }

  /** @param {Screen} screen @returns {Screen} */
  resolve(screen) {
    const all = openDialogs();
    // In an old game's page it is as likely to be about cookies as about the game.
    this.#notices = all.filter((it) => this.#isGuest && !isModal(it));
    const open = all.filter((it) => !this.#notices.includes(it));
    this.dialogs = [...new Set([...this.dialogs.filter((it) => open.includes(it)), ...open])];
    const dialog = this.dialogs.at(-1);
    const confined = this.#within(screen, dialog);
    if (!dialog || this.elements.size > 0 || isModal(dialog)) return confined;
    // One with nothing to choose, such as "Press Space", leaves the player what they had.
    this.dialogs = [];
    return this.#within(screen, undefined);
  }

  /** @param {Screen} whole @param {Element | undefined} dialog @returns {Screen} */
  #within({ adopt, ...screen }, dialog) {
    this.elements = new Map();
    this.guarded = new Set();
    const own = given(screen.items).flatMap((item, index) =>
      this.#item(item, `items[${index}]`, dialog),
    );
    // A dialog that nobody described must not strand the player.
    const selector = dialog && own.length === 0 ? [adopt, controls].filter(Boolean).join() : adopt;
    const found = selector ? findAll("adopt", selector, dialog ?? this.#scope) : [];
    const offers = this.#notices.flatMap((notice) => findAll("", controls, notice));
    const others = [...found, ...offers].filter((it) => !(this.#isGuest && leavesPage(it)));
    const items = [...own, ...this.#named([...new Set(others)], dialog)];
    const hasMenu = items.some((item) => !this.#isPlaced(item));
    const resolved = {
      ...screen,
      items,
      inOrder: true,
      dialog: screen.dialog && hasMenu,
      withoutPanel: true,
    };
    if (this.elements.size > 0 && given(screen.items).some((item) => item.at)) {
      throw new Mistake("it has items with element and items with at; use one or the other");
    }
    if (!dialog) return screen.items && !Array.isArray(screen.items) ? screen : resolved;

    const title = titleOf(dialog) || screen.title;
    const { status, help, options } = screen;
    const [id, text] = [`${screen.id}:${title}`, textOf(dialog, title)];
    const startAt = [...this.elements].find(([, element]) =>
      element.hasAttribute("autofocus"),
    )?.[0];
    return {
      id,
      title,
      text,
      status,
      help,
      options,
      items,
      // With nothing else to choose, there is no scan, and the switch is A.
      commands: [needsBack(dialog) && (items.length > 0 ? "back" : { id: "back", button: "a" })],
      tapOnly: false,
      startAt,
      inOrder: true,
      withoutPanel: true,
    };
  }

  /** @param {Item} item @returns {boolean} */
  #isPlaced(item) {
    return Boolean(item.at) || given(item.items).some((child) => this.#isPlaced(child));
  }

  /** @param {Item} whole @param {string} path @param {Element | undefined} dialog @returns {Item[]} */
  #item(whole, path, dialog) {
    const { element: wanted, ...item } = whole;
    if (!adopts(whole)) return dialog ? [] : [item];
    const element = typeof wanted === "string" ? findAll(`${path}.element`, wanted)[0] : wanted;
    if (element && !(element instanceof Element)) {
      throw new Mistake(`${path}.element must be an element or a selector, not ${element}`);
    }
    if (item.items) {
      const items = given(item.items).flatMap((child, index) => {
        if (!adopts(child)) {
          throw new Mistake(
            `${path}.items[${index}] has no element; give it one, as the rest of its group has`,
          );
        }
        return this.#item(child, `${path}.items[${index}]`, dialog);
      });
      if (element && items.length > 0) this.elements.set(item.id, element);
      return items.length > 0 ? [{ ...item, items }] : [];
    }
    return element && this.#isOffered(element, dialog) ? [this.#adopt(item, element)] : [];
  }

  /** @param {Element} element @param {Element | undefined} dialog */
  #isOffered(element, dialog) {
    return (dialog?.contains(element) ?? true) && !this.#isOutOfReach(element) && isShown(element);
  }

  /** @param {Item} item @param {Element} element @returns {Item} */
  #adopt(item, element) {
    this.elements.set(item.id, element);
    const { x = 0, y = 0, width = 0, height = 0 } = areaOf([element]) ?? {};
    const at = { x: Math.round(x + scrollX), y: Math.round(y + scrollY), width, height };
    const isOff = element.matches(":disabled, [aria-disabled=true]");
    const reason = () =>
      tidy(element.getAttribute("title")) || this.#words.phrase("adopted-disabled");
    const locked = item.locked ?? (isOff ? reason() : undefined);
    if (locked || item.confirm || item.oneWayDoor) this.guarded.add(item.id);
    return { ...item, value: item.value ?? valueOf(element), at, locked };
  }

  /** Items for the elements that have none. @param {Element[]} found @param {Element | undefined} dialog */
  #named(found, dialog) {
    const taken = new Set(this.elements.values());
    // A disabled button cannot take the focus.
    const offered = found.filter(
      (it) => !taken.has(it) && !it.matches(":disabled") && this.#isOffered(it, dialog),
    );
    const kept = new Set(offered.map((element) => this.#ids.get(element)));
    return offered.map((element, index) => {
      const label = nameOf(element) || String(index + 1);
      let id = this.#ids.get(element);
      // By its name, so that the highlight finds it again when a framework remounts it.
      for (let count = 1; !id || this.elements.has(id); count++) {
        const next = `${element.id ? `#${element.id}` : `page:${label}`}${count > 1 ? `:${count}` : ""}`;
        id = kept.has(next) ? undefined : next;
      }
      this.#ids.set(element, id);
      const [confirm, oneWayDoor] = [element.getAttribute("data-confirm"), leavesPage(element)];
      return this.#adopt({ id, label, toggle: toggleOf(element), confirm, oneWayDoor }, element);
    });
  }
}
