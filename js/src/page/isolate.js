// Keeps the shell's styles and the page's apart, with no shadow root: that would hide the focus and
// `aria-current` from the document.

import { splitList } from "../built/old-browsers.js";

const box = ".curbcut";
/** Outweighs any selector that a page is likely to have. */
const scope = `${box}:not(#cc#cc#cc)`;
// Resetting all of a path would take its shape too.
const reset =
  ":where(:not(svg *)),::before,::after{all:revert}:where(svg *){color:inherit;fill:inherit;stroke:inherit}";
const declaration = /([\w-]+):([^;{}]+)(?=[;}])/g;

/**
 * The shell's styles, measured against its box's text and not the page's.
 * @param {string} css Minified, and with no nested selectors.
 * @param {boolean} isForced Whether to win over `!important` too, which costs the animations.
 */
export function isolated(css, isForced) {
  let outside = "";
  const inside = (reset + css)
    .replace(declaration, (_, name, value) => {
      const own = value.replace(/(-?[\d.]+)rem\b/g, "calc($1*var(--cc-rem))");
      const isStrong = isForced && !name.startsWith("--") && !own.includes("!important");
      return `${name}:${own}${isStrong ? "!important" : ""}`;
    })
    .replace(/@keyframes[^{]*(?:\{|\})(?:[^{}]*\{[^{}]*\})*\}/g, (rule) => ((outside += rule), ""))
    // The colours stay weak, for the page to set.
    .replace(
      /:where\(\[data-curbcut\]\)(\{[^}]*\})/,
      (_, body) => ((outside += `:where(${box})${body}`), ""),
    )
    .replace(/([^{}]+)([{}])/g, (whole, text, end) =>
      end === "}" || text.startsWith("@") ? whole : `${splitList(text).map(scoped)}{`,
    );
  // Among important rules, one in a layer wins over one in none.
  return isForced ? `${outside}@layer curbcut{${inside}}` : outside + inside;
}

/** @param {string} selector */
function scoped(selector) {
  return selector.startsWith(box) ? scope + selector.slice(box.length) : `${scope} ${selector}`;
}
