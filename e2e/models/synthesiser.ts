// A speech synthesiser on the simulated clock, which can be given the faults of real ones.

import type { Page } from "@playwright/test";

export interface Voice {
  name: string;
  lang: string;
  localService: boolean;
}

export interface Utterance {
  text: string;
  lang: string;
  voice?: Voice;
  rate: number;
}

export interface Faults {
  /** It never reports an utterance's end. */
  neverEnds?: boolean;
  /** It refuses to speak until a key or pointer has gone down. */
  needsGesture?: boolean;
  /** How long a cancelled utterance's error takes to arrive. */
  errorDelay?: number;
}

interface State {
  faults: Faults;
  /** Characters a second. Without it, every utterance takes the same short time. */
  pace?: number;
  voices: Voice[];
  started: Utterance[];
  /** The texts that were spoken to their end. */
  finished: string[];
}

declare global {
  interface Window {
    synthesiser: State;
  }
}

export class Synthesiser {
  private readonly page: Page;

  private constructor(page: Page) {
    this.page = page;
  }

  static async install(page: Page): Promise<Synthesiser> {
    await page.addInitScript(replaceSynthesiser);
    return new Synthesiser(page);
  }

  /** Call it before opening a page. */
  async suffer(faults: Faults): Promise<void> {
    await this.page.addInitScript((faults) => void (window.synthesiser.faults = faults), faults);
  }

  /** Call it before opening a page. */
  async speakAt(charactersPerSecond: number): Promise<void> {
    await this.page.addInitScript(
      (pace) => void (window.synthesiser.pace = pace),
      charactersPerSecond,
    );
  }

  async offer(voices: Voice[]): Promise<void> {
    await this.page.evaluate((voices) => {
      window.synthesiser.voices = voices;
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }, voices);
  }

  started(): Promise<Utterance[]> {
    return this.page.evaluate(() => window.synthesiser.started);
  }

  heard(): Promise<string[]> {
    return this.page.evaluate(() => window.synthesiser.finished);
  }
}

/** Runs in the page. */
function replaceSynthesiser(): void {
  type Spoken = Utterance & { onend?(event: object): void; onerror?(event: object): void };
  const millisPerUtterance = 200;
  // A retrofit replaces the window's, and may stop them.
  const [setTimeout, now] = [window.setTimeout.bind(window), performance.now.bind(performance)];
  const state: State = (window.synthesiser = { faults: {}, voices: [], started: [], finished: [] });
  let current: Spoken | undefined;
  let cancelledAt: number | undefined;
  let hadGesture = false;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => (hadGesture = true), true);
  }

  const speak = (spoken: Spoken): void => {
    if (state.faults.needsGesture && !hadGesture) {
      return void setTimeout(() => spoken.onerror?.({ error: "not-allowed" }));
    }
    // As Chromium can, it loses what comes in the same tick as a cancel.
    if (cancelledAt === now()) return;
    const { text, lang, voice, rate } = (current = spoken);
    state.started.push({ text, lang, voice, rate });
    if (state.faults.neverEnds) return;
    const millis = state.pace ? (1000 * text.length) / state.pace : millisPerUtterance;
    setTimeout(() => {
      if (current !== spoken) return;
      current = undefined;
      state.finished.push(text);
      spoken.onend?.({});
    }, millis);
  };
  const cancel = (): void => {
    const cut = current;
    [current, cancelledAt] = [undefined, now()];
    if (!cut || state.faults.neverEnds) return;
    setTimeout(() => cut.onerror?.({ error: "interrupted" }), state.faults.errorDelay);
  };

  const value = Object.assign(new EventTarget(), { speak, cancel, getVoices: () => state.voices });
  Object.defineProperty(window, "speechSynthesis", { value, configurable: true });
  // The real class accepts only real voices.
  Object.assign(window, {
    SpeechSynthesisUtterance: function (text: string) {
      return { text };
    },
  });
}
