// Starts the page's game, and swaps it for another within the one document, which keeps
// fullscreen and the right to speak. The builder joins this and its imports into the page.

import { showFailure } from "./failure.js";
import { carryOverPresses, lastPointer } from "./held.js";
import { forgetModules, load, root, pageAt } from "./load.js";
import { keepOffline, takeUpdate } from "./offline.js";

const slowLoad = 400;
const linger = 400;
const ownStyles = [...document.querySelectorAll("style")];
/** Aborted when whatever has the page must let go of it. */
let tenure = new AbortController();

function nextTenure() {
  tenure.abort();
  carryOverPresses();
  tenure = new AbortController();
  return tenure.signal;
}

/** `arrival` is `first` for the document's own game, and otherwise `push` or `replace`. */
async function open(address, arrival) {
  const page = pageAt(address);
  if (!page) return location.assign(address);
  const signal = nextTenure();
  const isSwap = arrival !== "first";
  const navigate = () => location[arrival === "push" ? "assign" : "replace"](address);
  const arrive = () => {
    if (!isSwap) return;
    history[`${arrival}State`](null, "", address);
    document.title = page.title;
    document.querySelector("body > article")?.remove();
    clearPage();
  };
  const fail = (error, hasStarted) => {
    console.error(error);
    clearPage();
    showFailure({ page, hasStarted, signal: nextTenure(), open });
  };
  const guard =
    (call) =>
    (...values) => {
      try {
        if (!signal.aborted) return call(...values);
      } catch (error) {
        if (!signal.aborted) fail(error, true);
      }
    };

  let slow;
  if (isSwap) {
    window.speechSynthesis?.cancel();
    slow = setTimeout(() => signal.aborted || showLoading(page.title), slowLoad);
  }
  try {
    const { start, data } = await load(page, guard);
    if (signal.aborted) return;
    const isOutdated = !start || (await takeUpdate());
    if (signal.aborted) return;
    if (isOutdated) {
      // The host is halfway through a deploy if even a reload brings two versions.
      const [{ type } = {}] = performance.getEntriesByType("navigation");
      if (!start && !isSwap && type === "reload") throw new Error("the files are of two versions");
      await forgetModules(page);
      return isSwap ? navigate() : location.reload();
    }
    const focused = document.activeElement;
    arrive();
    // The game is still on the stack when it asks to leave.
    const go = (to, how) => queueMicrotask(() => open(new URL(to), how));
    window.curbcutPage = { signal, go, data, isSwap, pointer: isSwap && lastPointer() };
    guard(start)();
    letLinger(focused);
  } catch (error) {
    if (signal.aborted) return;
    arrive();
    fail(error, false);
  } finally {
    clearTimeout(slow);
    keepOffline();
  }
}

function clearPage() {
  for (const style of document.head.querySelectorAll("style")) {
    if (!ownStyles.includes(style)) style.remove();
  }
  document.documentElement.removeAttribute("style");
  const main = Object.assign(document.createElement("main"), { id: "curbcut" });
  document.getElementById("curbcut").replaceWith(main);
  return main;
}

function showLoading(title) {
  const main = clearPage();
  main.innerHTML = "<h1></h1><p role=status>Loading…</p>";
  main.firstChild.textContent = title;
}

/** Orca says nothing of a new focus if the old one goes in the same frame. */
function letLinger(button) {
  if (button?.localName !== "button" || button.isConnected) return;
  for (const name of button.getAttributeNames()) button.removeAttribute(name);
  button.tabIndex = -1;
  button.querySelector("img")?.remove();
  document.querySelector(".cc-lingering")?.append(button);
  setTimeout(() => button.remove(), linger);
}

// They would otherwise be resolved afresh against each game's address.
for (const link of document.querySelectorAll("link[href^='.']")) {
  link.setAttribute("href", link.href);
}
addEventListener("popstate", () => open(new URL(location.href), "replace"));

// Orca starts reading a page at its load event. If the game replaces the page just after, Orca
// reads the stale "Loading…" and can miss a key. A frame with an open document holds the event.
const loadHold = Object.assign(document.createElement("iframe"), { hidden: true });
document.body.appendChild(loadHold).contentDocument?.open();
open(new URL(document.documentElement.dataset.folder + location.search, root), "first").finally(
  () => loadHold.remove(),
);
