// Each starts on the first button, and gives a function that makes one move and names where it led.
// A search only finds the next element; a whole path runs from a key's event to the focus being there.

import { getNextFocus } from "@bbc/tv-lrud-spatial";
import * as norigin from "@noriginmedia/norigin-spatial-navigation-core";
import { start } from "curbcut";
import { Sim } from "curbcut/testing";

/** @typedef {(buttons: HTMLElement[]) => Promise<(key: string) => Promise<string> | string>} Contestant */

const about = {
  id: "grid",
  title: "Grid",
  defaultScheme: /** @type {const} */ ("direct"),
  withoutStorage: true,
};
const keyCodes = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** @param {string} key */
async function pressUntilFocused(key) {
  const from = document.activeElement ?? document.body;
  const moved = new Promise((resolve) => addEventListener("focusin", resolve, { once: true }));
  const fields = {
    key,
    code: key,
    keyCode: Reflect.get(keyCodes, key),
    bubbles: true,
    cancelable: true,
  };
  from.dispatchEvent(new KeyboardEvent("keydown", fields));
  await moved;
  document.activeElement?.dispatchEvent(new KeyboardEvent("keyup", fields));
  return document.activeElement?.id ?? "";
}

/** @param {HTMLElement[]} buttons @param {boolean} shouldFocusDOMNode @param {() => void} [onFocus] */
async function startNorigin(buttons, shouldFocusDOMNode, onFocus = () => {}) {
  norigin.init({ shouldFocusDOMNode });
  const nothing = () => true;
  for (const node of buttons) {
    norigin.SpatialNavigation.addFocusable({
      node,
      focusKey: node.id,
      parentFocusKey: norigin.ROOT_FOCUS_KEY,
      ...{
        onEnterPress: nothing,
        onEnterRelease: nothing,
        onArrowPress: nothing,
        onArrowRelease: nothing,
      },
      ...{
        onFocus,
        onBlur: nothing,
        onUpdateFocus: nothing,
        onUpdateHasFocusedChild: nothing,
      },
      ...{ focusable: true, saveLastFocusedChild: false, trackChildren: false },
      ...{ isFocusBoundary: false, autoRestoreFocus: false, forceFocus: false },
    });
  }
  await norigin.setFocus(buttons[0].id);
}

/** @satisfies {Record<string, Contestant>} */
export const contestants = {
  async "curbcut search"(buttons) {
    const items = buttons.map(({ id, offsetLeft: x, offsetTop: y }) => {
      return { id, label: id, at: { x, y, width: 10, height: 6 } };
    });
    const sim = new Sim({ about, screen: () => ({ id: "grid", title: "Grid", items }) });
    return (key) => (sim.down(key), sim.up(key), sim.highlight ?? "");
  },
  async "lrud search"(buttons) {
    let at = buttons[0];
    return (key) => (at = getNextFocus(at, key)).id;
  },
  async "norigin search"(buttons) {
    let arrive = () => {};
    await startNorigin(buttons, false, () => arrive());
    return async (key) => {
      // Its own promise settles before the move has been made.
      const arrived = new Promise((resolve) => (arrive = () => resolve(undefined)));
      await norigin.navigateByDirection(key.slice("Arrow".length).toLowerCase());
      await arrived;
      return norigin.getCurrentFocusKey();
    };
  },
  async "curbcut path"(buttons) {
    const items = buttons.map((element) => ({ id: element.id, label: element.id, element }));
    await start(
      { about, screen: () => ({ id: "grid", title: "Grid", items }) },
      { markup: "#grid" },
    );
    return pressUntilFocused;
  },
  async "lrud path"(buttons) {
    buttons[0].focus();
    addEventListener("keydown", ({ key }) => getNextFocus(document.activeElement, key).focus());
    return pressUntilFocused;
  },
  async "norigin path"(buttons) {
    await startNorigin(buttons, true);
    return pressUntilFocused;
  },
};
