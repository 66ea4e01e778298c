// Attributes that are put on a page's own elements, and taken off again.

/** @type {WeakMap<Element, Map<string, { before: string | null, ours: string }>>} */
const marked = new WeakMap();

/** @param {Element} element @param {string} name @param {string} value */
export function mark(element, name, value) {
  const marks = marked.get(element) ?? new Map();
  marked.set(element, marks.set(name, { before: ownAttribute(element, name), ours: value }));
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** The value that the page gave it. @param {Element} element @param {string} name */
export function ownAttribute(element, name) {
  const [now, known] = [element.getAttribute(name), marked.get(element)?.get(name)];
  return known && (now === known.ours || now === null) ? known.before : now;
}

/** @param {Element} element @param {string} name */
export function unmark(element, name) {
  const before = ownAttribute(element, name);
  if (!marked.get(element)?.delete(name)) return;
  if (before === null) element.removeAttribute(name);
  else element.setAttribute(name, before);
}
