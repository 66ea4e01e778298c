// A speech synthesiser on the simulated clock, which can be given the faults of real ones.
// Those of other systems are modelled on their sources and bug reports, and not on devices.

import type { Page } from "@playwright/test";

export interface Voice {
  name: string;
  lang: string;
  localService: boolean;
  default?: boolean;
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
  /**
   * On iOS, it drops speech with no event until one call has come inside a gesture. On Android, it
   * picks the voice by the utterance's language alone.
   */
  system?: "ios" | "android";
  /** On iOS, whether `gamepadconnected` is a gesture. A polled press never is. */
  connectingIsGesture?: boolean;
  /** What an online voice does: fail with `network`, or never start. */
  network?: "down" | "stalled";
  /** These are the voices, listed or not, from which it picks for an utterance that names none. */
  unlisted?: Voice[];
}

interface State {
  faults: Faults;
  /** Characters a second. Without it, every utterance takes the same short time. */
  pace?: number;
  voices: Voice[];
  /** Each with the voice that really spoke it. */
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
    await this.page.addInitScript((faults) => {
      window.synthesiser.faults = faults;
      const marks = {
        ios: { vendor: { value: "Apple Computer, Inc." } },
        android: { userAgent: { value: "Mozilla/5.0 (Linux; Android 10; K) Chrome/120.0.0.0" } },
      };
      if (faults.system) Object.defineProperties(navigator, marks[faults.system]);
      if (faults.unlisted) speechSynthesis.onvoiceschanged = null;
    }, faults);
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
  type Spoken = Utterance & Partial<Record<"onstart" | "onend" | "onerror", (it: object) => void>>;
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

  let isAllowed = false;
  let hasSlid = false;
  addEventListener("touchstart", () => (hasSlid = false), true);
  addEventListener("touchmove", () => (hasSlid = true), true);
  const isInGesture = (): boolean => {
    const { type = "", pointerType = "" } = (window.event ?? {}) as Partial<PointerEvent>;
    if (type === "gamepadconnected") return Boolean(state.faults.connectingIsGesture);
    if (type === "touchend") return !hasSlid;
    if (type === "pointerdown" || type === "pointerup") return pointerType === "mouse";
    return type === "keydown" || type === "click";
  };
  const voiceOf = ({ voice, lang }: Spoken): Voice | undefined => {
    if (state.faults.system !== "android") return voice ?? state.faults.unlisted?.[0];
    return state.voices.find((each) => each.lang.replace("_", "-") === lang) ?? state.voices[0];
  };

  const speak = (spoken: Spoken): void => {
    if (state.faults.needsGesture && !hadGesture) {
      return void setTimeout(() => spoken.onerror?.({ error: "not-allowed" }));
    }
    isAllowed ||= isInGesture();
    if (state.faults.system === "ios" && !isAllowed) return;
    if (!spoken.text) return void setTimeout(() => spoken.onend?.({}));
    // As Chromium can, it loses what comes in the same tick as a cancel.
    if (cancelledAt === now()) return;
    const [{ text, lang, rate }, voice] = [spoken, voiceOf(spoken)];
    const network = voice?.localService === false ? state.faults.network : undefined;
    if (network === "down") return void setTimeout(() => spoken.onerror?.({ error: "network" }));
    current = spoken;
    if (network === "stalled") return;
    state.started.push({ text, lang, voice, rate });
    setTimeout(() => current === spoken && spoken.onstart?.({}));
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
  Object.defineProperty(value, "speaking", { get: () => current !== undefined });
  Object.defineProperty(window, "speechSynthesis", { value, configurable: true });
  // The real class accepts only real voices.
  Object.assign(window, {
    SpeechSynthesisUtterance: function (text: string) {
      return { text };
    },
  });
}
