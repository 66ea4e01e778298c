// Container queries and their units, which Chrome has from 105 and Safari from 16. A query may
// test width, height and orientation, joined by `and` or `or`.

import { marked, splitList } from "./selectors.js";

const pseudoElement = /(::.*|:before|:after)?$/;

export class Containers {
  /** The `name` of what each selector makes a container, and whether it `hasHeight`. */
  #kinds = new Map();
  /** The `@container` preludes. Each is known by its place here. */
  #queries = [];
  /** Each container's size, once it has been laid out. */
  #sizes = new WeakMap();
  #observed = new Set();
  #observer;

  /** @param {() => void} resized @param {AbortSignal} [signal] */
  constructor(resized, signal) {
    this.#observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) this.#sizes.set(target, contentRect);
      resized();
    });
    signal?.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** The new form of the last of these preludes, which lies within the others. @param {string[]} open */
  rewritePrelude(open) {
    const isQuery = (prelude) => prelude.startsWith("@container");
    const prelude = open.at(-1);
    if (prelude.startsWith("@")) return isQuery(prelude) ? "@media all" : prelude;
    const conditions = open.filter(isQuery).map((query) => {
      if (!this.#queries.includes(query)) this.#queries.push(query);
      const [yes, no] = ["yes", "no"].map((it) => marked(it + this.#queries.indexOf(query)));
      // The nearest container decides.
      return `:where(${yes} :not(${yes} ${no} *))`;
    });
    const narrowed = (selector) => selector.replace(pseudoElement, `${conditions.join("")}$1`);
    return splitList(prelude).map(narrowed).join();
  }

  /** @param {string} declaration @param {string} selector */
  rewriteDeclaration(declaration, selector) {
    const [, name, type] =
      /^\s*container(?:-type)?:\s*(?:([\w-]+)\s*\/\s*)?(size|inline-size)/.exec(declaration) ?? [];
    if (!type) return declaration.replace(/(-?[\d.]+)cq([wh])\b/g, "calc($1*var(--cq$2,1v$2))");
    this.#kinds.set(selector, { name, hasHeight: type === "size" });
    return "";
  }

  /** Also sets the units. @param {Element} root @returns {[Element, string][]} */
  marks(root) {
    const found = new Map();
    for (const [selector, kind] of this.#kinds) {
      for (const element of root.querySelectorAll(selector)) found.set(element, kind);
      if (root.matches(selector)) found.set(root, kind);
    }
    this.#observeOnly(new Set(found.keys()));
    return [...found].flatMap(([element, kind]) => this.#measure(element, kind));
  }

  #observeOnly(elements) {
    for (const old of this.#observed) {
      if (elements.has(old)) continue;
      this.#observer.unobserve(old);
      for (const unit of ["--cqw", "--cqh"]) old.style.removeProperty(unit);
    }
    for (const each of elements) if (!this.#observed.has(each)) this.#observer.observe(each);
    this.#observed = elements;
  }

  #measure(element, { name, hasHeight }) {
    const size = this.#sizes.get(element);
    if (!size) return [];
    element.style.setProperty("--cqw", `${size.width / 100}px`);
    if (hasHeight) element.style.setProperty("--cqh", `${size.height / 100}px`);
    const fontSize = (of) => parseFloat(getComputedStyle(of).fontSize);
    const units = { px: 1, em: fontSize(element), rem: fontSize(document.documentElement) };
    return this.#queries.flatMap((query, at) => {
      const [, wanted, condition] = /^@container\s*([\w-]*)([^]*)/.exec(query);
      if (wanted && wanted !== name) return [];
      const isMet = (all) => all.split(/\band\b/).every((feature) => holds(feature, size, units));
      return [[element, (condition.split(/\bor\b/).some(isMet) ? "yes" : "no") + at]];
    });
  }
}

/** Takes `(min-width: 9em)`, `(width >= 9em)` or `(orientation: portrait)`. */
function holds(feature, size, units) {
  if (feature.includes("orientation")) {
    return feature.includes("portrait") === size.height >= size.width;
  }
  const [, bound, side, sign, amount, unit] =
    /(min-|max-)?(width|height)\s*([:<>=]+)\s*([\d.]+)(\w+)/.exec(feature) ?? [];
  const excess = size[side] - amount * units[unit];
  const allowed = { "min-": ">=", "max-": "<=" }[bound] ?? sign ?? "";
  return allowed.includes(excess > 0 ? ">" : excess < 0 ? "<" : "=");
}
