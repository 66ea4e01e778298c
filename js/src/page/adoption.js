// Has the page's own elements stand for the engine's nodes, and draws the highlight over them.

/** @import { ViewNode } from "../built/view.js" */

import { areaOf, create, placeOver } from "./elements.js";
import { mark, ownAttribute, unmark } from "./marks.js";

const idAttribute = "data-curbcut-id";
const withinAttribute = "data-curbcut-within";
const nativeControls = "button, input, select, textarea, summary, a[href]";
const pulseLength = 220;

export class Adoption {
  /** @type {Map<string, { element: Element, covers: Element[] }>} */
  #nodes = new Map();
  /** @type {string | undefined} */
  #current;
  /** @type {Element[]} */
  #members = [];
  #halo = create("div", "cc-over cc-halo");
  #layer;
  #later;

  /** @param {HTMLElement} layer @param {boolean} hasRing @param {(run: () => void, delay: number) => unknown} later */
  constructor(layer, hasRing, later) {
    this.#layer = layer;
    this.#later = later;
    this.#halo.hidden = true;
    if (hasRing) layer.append(this.#halo);
  }

  /** @param {string} id */
  element(id) {
    return this.#nodes.get(id)?.element;
  }

  /** The id of the adopted item that this is part of. @param {EventTarget | null} target */
  idAt(target) {
    const element = target instanceof Element ? target.closest(`[${idAttribute}]`) : null;
    const id = element?.getAttribute(idAttribute) ?? "";
    const node = this.#nodes.get(id);
    return node?.element === element && node.covers[0] === element ? id : undefined;
  }

  /**
   * @param {ViewNode[]} nodes
   * @param {Map<string, Element>} elements
   * @returns {boolean} Whether the highlight's element is another than it was.
   */
  adopt(nodes, elements) {
    const before = this.#nodes;
    this.#nodes = new Map();
    const items = new Set(elements.values());
    /** @param {ViewNode} node @returns {Element[]} */
    const visit = (node) => {
      const own = elements.get(node.id);
      const inner = node.children.filter((child) => !child.leaves).flatMap(visit);
      const covers = node.children.length > 0 ? inner : own ? [own] : [];
      if (covers.length === 0) return [];
      const element =
        own ?? this.#holderOf(covers, items) ?? this.#made(before, node.id, "div", "cc-over");
      this.#take(node, element, covers);
      for (const way of node.children.filter((child) => child.leaves)) {
        const button = this.#made(before, way.id, "button", "cc-button");
        button.setAttribute("data-kind", "leave");
        if (button.textContent !== way.label) button.textContent = way.label;
        this.#take(way, button, covers);
      }
      return covers;
    };
    nodes.forEach(visit);

    const kept = new Set([...this.#nodes.values()].map((node) => node.element));
    for (const { element } of before.values()) {
      if (kept.has(element)) continue;
      for (const name of [
        idAttribute,
        withinAttribute,
        "aria-current",
        "aria-label",
        "lang",
        "role",
        "tabindex",
      ]) {
        unmark(element, name);
      }
      if (element.parentNode === this.#layer) element.remove();
    }
    this.follow();
    return (
      this.#current !== undefined &&
      before.get(this.#current)?.element !== this.element(this.#current)
    );
  }

  /** The engine sets `aria-current` and the focus after this. @param {string | undefined} id */
  highlight(id) {
    const [old, element] = [this.#current, id].map((each) => this.element(each ?? ""));
    this.#current = id;
    // Once the engine has taken its own off, the page's comes back.
    if (old && old !== element) {
      queueMicrotask(
        () => old === this.element(this.#current ?? "") || unmark(old, "aria-current"),
      );
    }
    if (element) mark(element, "aria-current", "true");
    const covers = this.#nodes.get(id ?? "")?.covers ?? [];
    // A group that has no element of the page's cannot contain its items, so they say so themselves.
    const members = element?.matches(".cc-over") && !covers.includes(element) ? covers : [];
    for (const member of this.#members) {
      if (!members.includes(member)) unmark(member, withinAttribute);
    }
    for (const member of members) mark(member, withinAttribute, "");
    this.#members = members;
    if (old !== element) {
      [covers.at(-1), covers[0]].forEach((it) =>
        it?.scrollIntoView({ block: "nearest", inline: "nearest" }),
      );
    }
    this.follow();
  }

  /** Moves what is drawn over the page to where its elements now are. */
  follow() {
    const node = this.#nodes.get(this.#current ?? "");
    const area = node && areaOf(node.covers);
    const isHidden = !area || node.element.matches(".cc-button");
    if (this.#halo.hidden !== isHidden) this.#halo.hidden = isHidden;
    if (!area) return;
    placeOver(this.#halo, area);
    if (node.element instanceof HTMLElement && node.element.parentNode === this.#layer) {
      placeOver(node.element, area);
    }
  }

  /** @param {string} id @returns {boolean} Whether it is adopted. */
  pulse(id) {
    if (id === this.#current) {
      this.#halo.toggleAttribute("data-pulse", true);
      this.#later(() => this.#halo.removeAttribute("data-pulse"), pulseLength);
    }
    return this.#nodes.has(id);
  }

  /** @param {ViewNode} node @param {Element} element @param {Element[]} covers */
  #take(node, element, covers) {
    this.#nodes.set(node.id, { element, covers });
    mark(element, idAttribute, node.id);
    const isNative = element.matches(nativeControls);
    const isNamedByUs = isNative
      ? element.parentNode === this.#layer
      : ownAttribute(element, "aria-label") === null;
    if (isNamedByUs && node.language) mark(element, "lang", node.language);
    else unmark(element, "lang");
    if (isNative) return;
    const isGroup = node.children.length > 0;
    const defaults = {
      tabindex: "-1",
      role: isGroup ? "group" : "button",
      "aria-label": [node.label, node.detail].filter(Boolean).join(", "),
    };
    for (const [name, value] of Object.entries(defaults)) {
      if (ownAttribute(element, name) === null) mark(element, name, value);
    }
  }

  /**
   * The page's own element that holds these and no other item, such as a table's row.
   * @param {Element[]} covers
   * @param {Set<Element>} items
   */
  #holderOf(covers, items) {
    let holder = covers[0].parentElement;
    while (holder && !covers.every((element) => holder?.contains(element))) {
      holder = holder.parentElement;
    }
    if (!holder || holder.matches("body, dialog, [role$=dialog]") || items.has(holder)) {
      return undefined;
    }
    const inside = [...holder.querySelectorAll("*")].filter((element) => items.has(element));
    const isFree = ![...this.#nodes.values()].some((node) => node.element === holder);
    return isFree &&
      inside.length === covers.length &&
      getComputedStyle(holder).display !== "contents"
      ? holder
      : undefined;
  }

  /** @param {Map<string, { element: Element }>} before @param {string} id @param {string} tag @param {string} className */
  #made(before, id, tag, className) {
    const old = before.get(id)?.element;
    return old?.parentNode === this.#layer ? old : this.#layer.appendChild(create(tag, className));
  }
}
