// Stands in for the CSS that the oldest browsers lack and no build can lower. The site imports it
// only in those browsers; the npm package has it built in.

import { Containers } from "./containers.js";
import { Relations } from "./has.js";
import { attribute } from "./selectors.js";

export { splitList } from "./selectors.js";

/** A prelude or a declaration, and the mark that ends it. */
const segment = /((?:"[^"]*"|'[^']*'|url\([^)]*\)|[^{};])*)([{};]|$)/g;
/** What is hidden can be neither reached nor read out. */
const inertRule = "[data-curbcut] [inert] :is(a,button,iframe){visibility:hidden!important}";

/**
 * Answers with a function that rewrites a style sheet, which must have no nested selectors. What
 * the new rules ask about is then kept marked on `root` and the elements in it.
 * @param {Element} root @param {AbortSignal} [signal]
 * @returns {(css: string) => string}
 */
export function fallBack(root, signal) {
  const relations = CSS.supports("selector(:has(a))") ? undefined : new Relations();
  const containers = CSS.supports("top:1cqh") ? undefined : new Containers(update, signal);
  const lacksClip = !CSS.supports("overflow:clip");
  const extra = "inert" in root ? "" : inertRule;
  if (!relations && !containers && !lacksClip) return (css) => css + extra;

  function update() {
    const marks = new Map([...root.querySelectorAll(`[${attribute}]`), root].map((it) => [it, []]));
    for (const [element, mark] of [relations, containers].flatMap((it) => it?.marks(root) ?? [])) {
      if (root.contains(element)) marks.set(element, [...(marks.get(element) ?? []), mark]);
    }
    for (const [element, own] of marks) {
      const text = own.join(" ");
      if (text !== (element.getAttribute(attribute) ?? "")) element.setAttribute(attribute, text);
    }
  }
  // Styles change on every frame of a moving scene. Only the root's can change what an `em` is.
  const matters = ({ attributeName: name, target }) =>
    name !== attribute && (name !== "style" || target === root);
  const observer = new MutationObserver((changes) => changes.some(matters) && update());
  observer.observe(root, { subtree: true, childList: true, attributes: true });
  signal?.addEventListener("abort", () => observer.disconnect());

  return (css) => {
    /** The preludes of the blocks that are open, as they were written. */
    const open = [];
    const rewritten = css.replace(segment, (_, text, end) => {
      if (end === "{") {
        open.push(text.trim());
        text = containers?.rewritePrelude(open) ?? text;
        return (text.startsWith("@") ? text : (relations?.rewrite(text) ?? text)) + end;
      }
      if (lacksClip && /^\s*overflow(-[xy])?:/.test(text)) text = text.replaceAll("clip", "hidden");
      text = containers?.rewriteDeclaration(text, open.at(-1)) ?? text;
      if (end === "}") open.pop();
      return text + end;
    });
    queueMicrotask(update);
    return rewritten + extra;
  };
}

/** Rewrites each of the document's `style` elements, now and as they come. */
export function fallBackInPage() {
  const rewrite = fallBack(document.documentElement);
  const done = new WeakSet();
  const rewriteNew = () => {
    for (const style of document.getElementsByTagName("style")) {
      if (!done.has(style)) style.textContent = rewrite(style.textContent);
      done.add(style);
    }
  };
  new MutationObserver(rewriteNew).observe(document, { subtree: true, childList: true });
  rewriteNew();
}
