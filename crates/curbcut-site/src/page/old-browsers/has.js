// `:has()`, which Chrome has from 105.

import { marked, outermost, splitList } from "./selectors.js";

const opening = ":has(";

export class Relations {
  /** The mark and the steps of each relative selector that has been met. */
  #known = new Map();

  /** Puts a mark in the place of each `:has()`. @param {string} selector @returns {string} */
  rewrite(selector) {
    const start = selector.indexOf(opening);
    if (start < 0) return selector;
    const rest = selector.slice(start + opening.length);
    const [end] = outermost(rest, ")");
    // What follows `:not(*)` never matches, but gives the rule the weight that it had.
    const standIn = (relative) => `:where(${marked(this.#markOf(relative))}),:not(*) ${relative}`;
    const list = splitList(rest.slice(0, end)).map(standIn);
    return `${selector.slice(0, start)}:is(${list})${this.rewrite(rest.slice(end + 1))}`;
  }

  #markOf(relative) {
    if (!this.#known.has(relative)) {
      this.#known.set(relative, { mark: `has${this.#known.size}`, steps: stepsOf(relative) });
    }
    return this.#known.get(relative).mark;
  }

  /** @param {Element} root @returns {[Element, string][]} */
  marks(root) {
    return [...this.#known.values()].flatMap(({ mark, steps }) =>
      anchors(root, steps).map((element) => [element, mark]),
    );
  }
}

/** Each compound selector with the combinator before it, the last first. */
function stepsOf(relative) {
  const text = ` ${relative}`;
  const starts = outermost(text, " >+~").filter((at) => !at || !" >+~".includes(text[at - 1]));
  const step = (start, at) => {
    const [, combinator, compound] = /^\s*([>+~]?)\s*([^]*)/.exec(text.slice(start, starts[at + 1]));
    return { combinator, compound };
  };
  return starts.map(step).reverse();
}

/** Works back from what the selector ends on to the elements that it starts from. */
function anchors(root, steps) {
  try {
    return steps.reduce(
      (found, { combinator, compound }) => {
        const matching = found.filter((element) => element.matches(compound));
        return [...new Set(matching.flatMap((element) => before(element, combinator)))];
      },
      [...root.querySelectorAll(steps[0].compound)],
    );
  } catch {
    // The browser does not know some other part of the selector, so it would have dropped the rule.
    return [];
  }
}

/** The elements that lead to this one by that combinator. */
function before(element, combinator) {
  const isSibling = combinator === "+" || combinator === "~";
  const next = isSibling ? element.previousElementSibling : element.parentElement;
  if (!next) return [];
  return combinator === "+" || combinator === ">" ? [next] : [next, ...before(next, combinator)];
}
