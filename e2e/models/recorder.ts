// Notes what a page does that leaves nothing to look at afterwards.

import type { Page } from "@playwright/test";

interface Notes {
  /** Each text that was put in a live region where a screen reader could hear it. */
  announcements: string[];
  /** The address of each sound that an audio element was asked to play. */
  sounds: string[];
  /** The same, for each that did begin to play. */
  soundsPlayed: string[];
  audioContexts: string[];
  vibrations: number[];
  /** Each real key that went down and was cancelled. */
  cancelledKeys: string[];
  /** Each click, whatever came of it, by the tag of its target. */
  clicks: string[];
  /** Each timer that was set or fired, animation frame and DOM write. */
  work: string[];
}

declare global {
  interface Window {
    notes: Notes;
  }
}

export class Recorder {
  private readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  static async install(page: Page): Promise<Recorder> {
    await page.addInitScript(record);
    return new Recorder(page);
  }

  /** What has been noted under this name since it was last taken. */
  take<Name extends keyof Notes>(name: Name): Promise<Notes[Name]> {
    return this.page.evaluate((name) => window.notes[name].splice(0), name) as Promise<Notes[Name]>;
  }
}

/** Runs in the page, after the simulated clock has replaced the timers. */
function record(): void {
  const notes: Notes = (window.notes = {
    announcements: [],
    sounds: [],
    soundsPlayed: [],
    audioContexts: [],
    vibrations: [],
    cancelledKeys: [],
    clicks: [],
    work: [],
  });

  new MutationObserver((changes) => {
    for (const { target, type, addedNodes } of changes) {
      notes.work.push(`${type} of ${target.nodeName}`);
      const isHeard = target instanceof Element && target.matches("[aria-live]:not([inert] *)");
      if (isHeard) addedNodes.forEach((node) => notes.announcements.push(node.textContent ?? ""));
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"] as const) {
    const schedule = window[name] as (run: (time: number) => void, delay?: number) => number;
    const noting: typeof schedule = (run, delay) => {
      notes.work.push(name);
      return schedule((time) => {
        notes.work.push(`callback of ${name}`);
        run(time);
      }, delay);
    };
    Object.assign(window, { [name]: noting });
  }

  const play = HTMLMediaElement.prototype.play;
  HTMLAudioElement.prototype.play = function () {
    notes.sounds.push(this.src);
    this.onplaying = () => notes.soundsPlayed.push(this.src);
    return play.call(this);
  };
  for (const name of ["AudioContext", "OfflineAudioContext", "webkitAudioContext"]) {
    Object.assign(window, {
      [name]: function () {
        notes.audioContexts.push(name);
      },
    });
  }

  Navigator.prototype.vibrate = (millis) => notes.vibrations.push(Number(millis)) > 0;
  addEventListener("keydown", ({ defaultPrevented, key }) => {
    if (defaultPrevented) notes.cancelledKeys.push(key);
  });
  addEventListener("click", ({ target }) => notes.clicks.push((target as Node).nodeName));
}
