/**
 * Adds a style sheet until `signal` fires. A content security policy allows it, except before
 * Safari 16.4, where it has to be a `style` element.
 * @param {AbortSignal} signal
 * @returns {Pick<CSSStyleSheet, "disabled" | "replaceSync">}
 */
export function addSheet(signal) {
  if (!document.adoptedStyleSheets) {
    const style = document.head.appendChild(document.createElement("style"));
    signal.addEventListener("abort", () => style.remove());
    return Object.assign(style, {
      replaceSync: (/** @type {string} */ css) => void (style.textContent = css),
    });
  }
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  signal.addEventListener("abort", () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
  });
  return sheet;
}
