// The engine without a page.

/** @import { Setting } from "../rules.js" */
/** @import { Item } from "../types.js" */

import { instantiate, packed } from "../built/kit.js";
import { Mistake } from "../mistake.js";
import { unpack } from "../unpack.js";

export const kit = await instantiate(await unpack(packed), (call) => call);

/** With no page, an adopted item is an ordinary one. @param {Item} whole @returns {Item} */
function withoutElement(whole) {
  const item = { ...whole, element: undefined };
  return Array.isArray(item.items)
    ? { ...item, items: item.items.map((it) => it && withoutElement(it)) }
    : item;
}

/** @type {Setting} */
export const withoutPage = {
  lookUp: kit.phrase,
  resolve({ adopt, ...screen }) {
    if (adopt) {
      throw new Mistake(
        "adopt needs a page; to test it here, list its items, each with its element",
      );
    }
    return Array.isArray(screen.items)
      ? { ...screen, items: screen.items.map((it) => it && withoutElement(it)) }
      : screen;
  },
  answerLater() {
    throw new Mistake(
      "act() returned a promise, which simulated time cannot wait for; answer at once in a test",
    );
  },
};
