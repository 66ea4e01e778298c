// Starts the page's game, and swaps it for another within the one document, which keeps
// fullscreen and the right to speak. The builder joins this and its imports into the page.

import { showFailure, showLoading, translateLoading } from "./failure.js";
import { carryOverPresses, lastPointer } from "./held.js";
import { languageOfTitle, languagesFor, phrase, titleOf } from "./language.js";
import { forgetModules, load, root, pageAt } from "./load.js";
import { keepOffline, takeUpdate } from "./offline.js";
import { watchLoad } from "./patience.js";
import { currentProfile } from "./profile.js";
import { hush, tell } from "./speech.js";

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
    showTitle(titleOf(page), languageOfTitle(page));
    if (!isSwap) return;
    history[`${arrival}State`](null, "", address);
    document.querySelector("body > article")?.remove();
    clearPage();
  };
  const fail = (error, cause) => {
    console.error(error);
    showFailure(clearPage(), { page, cause, signal: nextTenure(), open });
  };
  const guard =
    (call) =>
    (...values) => {
      try {
        if (!signal.aborted) return call(...values);
      } catch (error) {
        if (!signal.aborted) fail(error, "crashed");
      }
    };

  if (isSwap) window.speechSynthesis?.cancel();
  const wait = announceWait(page, isSwap, signal);
  try {
    const { progress } = wait;
    const { start, ...given } = await load(page, { guard, signal, progress, languagesFor });
    if (signal.aborted) return;
    const isOutdated = !start || (await takeUpdate());
    await wait.end();
    if (signal.aborted) return;
    if (isOutdated) {
      // The host is halfway through a deploy if even a reload brings two versions.
      const [{ type } = {}] = performance.getEntriesByType("navigation");
      if (!start && !isSwap && type === "reload") throw new Error("the files are of two versions");
      // The browser may get no answer, and then this page stays.
      announceWait(page, isSwap, signal);
      await forgetModules(page);
      return signal.aborted || (isSwap ? navigate() : location.reload());
    }
    const focused = document.activeElement;
    arrive();
    // The game is still on the stack when it asks to leave.
    const go = (to, how) => queueMicrotask(() => open(new URL(to), how));
    window.curbcutPage = { ...given, signal, go, showTitle, isSwap, pointer: isSwap && lastPointer() };
    guard(start)();
    letLinger(focused);
  } catch (error) {
    if (signal.aborted) return;
    arrive();
    fail(error, "failed");
  } finally {
    keepOffline();
  }
}

/**
 * Tells the player how a load is going, until `end` is called or the page is given up. A load that
 * seems to have stalled goes on, so the game still starts if it arrives before the player leaves.
 */
function announceWait(page, isSwap, tenureSignal) {
  const waiting = new AbortController();
  const { signal } = waiting;
  tenureSignal.addEventListener("abort", () => waiting.abort());
  // Prose can be read without its game, except by switch.
  const isBeingRead = !isSwap && document.querySelector("body > article");
  if (isBeingRead && currentProfile().scheme === "direct") {
    return { progress() {}, end() {} };
  }
  let hasSpoken = false;
  const main = () => document.getElementById("curbcut");
  if (!isSwap) translateLoading(main(), page);
  const stages = {
    onNoticed: () => showLoading(isSwap ? clearPage() : main(), page),
    onSlow() {
      hasSpoken = true;
      loadHold.remove();
      const line = showLoading(main(), page);
      line.textContent = phrase("slow", page);
      tell(line, signal);
    },
    onStalled() {
      carryOverPresses();
      showFailure(main(), { page, cause: "stalled", signal, open });
    },
  };
  const end = () => {
    waiting.abort();
    return hasSpoken && hush().then(carryOverPresses);
  };
  return { progress: watchLoad(stages, signal), end };
}

function showTitle(title, language) {
  document.title = title;
  document.documentElement.lang = language;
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

// Orca starts reading a page at its load event. If the game replaces the page just after, Orca
// reads the stale "Loading…" and can miss a key. A frame with an open document holds the event.
const loadHold = Object.assign(document.createElement("iframe"), { hidden: true });

// The script before this one writes it, in a browser that cannot run the games.
const refusal = document.getElementById("boot-refusal");
if (refusal) {
  tell(refusal, tenure.signal);
} else {
  addEventListener("popstate", () => open(new URL(location.href), "replace"));
  document.body.appendChild(loadHold).contentDocument?.open();
  const address = new URL(document.documentElement.dataset.folder + location.search, root);
  open(address, "first").finally(() => loadHold.remove());
}
