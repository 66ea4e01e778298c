// The page's side of the service worker. A browser may lack it or forbid it, which costs only
// offline play.

import { root } from "./load.js";

const longestHandover = 2000;
let registration;

/** Installs the site, or fills any gaps in it and looks for a newer one. */
export async function keepOffline() {
  try {
    // Each time, since another app on this origin may have removed it.
    registration = await navigator.serviceWorker.register(new URL("service-worker.js", root));
    if (!navigator.onLine || !registration.active) return;
    registration.active.postMessage("repair");
    await registration.update();
  } catch {
    // The next game to open tries again.
  }
}

/** Has every game's file of this language stored, once the site itself is. */
export async function keepLanguage(language) {
  try {
    (await navigator.serviceWorker.ready).active.postMessage({ language });
  } catch {
    // The next game to open in it asks again.
  }
}

/** Lets a version that is waiting take over. If this answers true, the page must load afresh. */
export async function takeUpdate() {
  try {
    const workers = navigator.serviceWorker;
    // A new document would lose fullscreen.
    if (!workers.controller || document.fullscreenElement) return false;
    const { waiting } = registration ?? (await workers.getRegistration());
    if (!waiting) return false;
    return await new Promise((resolve) => {
      workers.oncontrollerchange = () => resolve(true);
      workers.onmessage = () => resolve(false);
      setTimeout(resolve, longestHandover, false);
      waiting.postMessage("take over");
    });
  } catch {
    return false;
  }
}

document.addEventListener("visibilitychange", () => document.hidden || keepOffline());
addEventListener("online", keepOffline);
