// The game's clock, which can run slowly or stand still. It replaces the window's timers and times.

import { natives } from "../page/natives.js";

/** Far from the browser's own, some of which the game may hold already. */
const firstId = 1e9;

export class Clock {
  #real = natives();
  #rate = 1;
  /** The game's time at `#since`, by the real clock. */
  #base = this.#real.now();
  #since = this.#base;
  /** It runs no further than this. */
  #limit = Infinity;
  #nextId = firstId;
  /** @type {Map<number, { due: number, run: () => void, every?: number }>} */
  #timers = new Map();
  /** @type {Map<number, FrameRequestCallback>} */
  #frames = new Map();
  #timer = 0;
  #isFrameRequested = false;
  /** How much of a frame is owed. A game that counts frames is slowed by leaving some out. */
  #credit = 0;
  /** @type {WeakMap<Animation, number>} */
  #ownRates = new WeakMap();

  now() {
    return Math.min(this.#limit, this.#base + (this.#real.now() - this.#since) * this.#rate);
  }

  /** @param {number} rate 1 for real time, and 0 to stand still. @param {number} [limit] */
  run(rate, limit = Infinity) {
    if (rate === this.#rate && limit === this.#limit) return;
    [this.#base, this.#since] = [this.now(), this.#real.now()];
    [this.#rate, this.#limit] = [rate, Math.max(limit, this.#base)];
    this.#wind();
    this.#paceAnimations();
  }

  /** @param {() => void} run @param {number} delay @param {boolean} [repeats] */
  after(run, delay, repeats = false) {
    // A loop of timers with no delay would otherwise run while the clock stands still.
    const wait = Math.max(Number(delay) || 0, repeats ? 4 : 1);
    this.#timers.set(this.#nextId, {
      due: this.now() + wait,
      run,
      every: repeats ? wait : undefined,
    });
    this.#wind();
    return this.#nextId++;
  }

  /** @param {number | undefined} id */
  cancel(id) {
    if (!this.#timers.delete(Number(id))) this.#real.clearTimeout(id);
  }

  install() {
    /** @param {boolean} repeats */
    const set =
      (repeats) =>
      (/** @type {unknown} */ handler, delay = 0, /** @type {unknown[]} */ ...values) => {
        // Old games pass source text, which only the browser's own timer may run.
        const run =
          typeof handler === "function"
            ? () => handler.apply(window, values)
            : () => this.#real.setTimeout(String(handler));
        return this.after(run, delay, repeats);
      };
    const request = (/** @type {FrameRequestCallback} */ draw) => {
      this.#frames.set(this.#nextId, draw);
      this.#requestFrame();
      return this.#nextId++;
    };
    const cancelFrame = (/** @type {number} */ id) =>
      void (this.#frames.delete(id) || this.#real.cancelAnimationFrame(id));
    const cancel = this.cancel.bind(this);
    const realDate = Date;
    const date = () => Math.round(realDate.now() - (this.#real.now() - this.now()));
    Object.assign(window, {
      setTimeout: set(false),
      setInterval: set(true),
      clearTimeout: cancel,
      clearInterval: cancel,
      requestAnimationFrame: request,
      cancelAnimationFrame: cancelFrame,
      Date: new Proxy(realDate, {
        construct: (target, values, kind) =>
          Reflect.construct(target, values.length > 0 ? values : [date()], kind),
        get: (target, name) => (name === "now" ? date : Reflect.get(target, name)),
      }),
    });
    if ("webkitRequestAnimationFrame" in window) {
      Object.assign(window, {
        webkitRequestAnimationFrame: request,
        webkitCancelAnimationFrame: cancelFrame,
      });
    }
    performance.now = () => this.now();
  }

  get #isRunning() {
    return this.#rate > 0 && this.now() < this.#limit;
  }

  #wind() {
    this.#real.clearTimeout(this.#timer);
    let next = this.#isRunning ? this.#limit : Infinity;
    for (const { due } of this.#timers.values()) if (due <= this.#limit) next = Math.min(next, due);
    if (this.#rate > 0 && next < Infinity) {
      const delay = Math.min(Math.ceil((next - this.now()) / this.#rate), 2 ** 31 - 1);
      this.#timer = this.#real.setTimeout(() => this.#runTimers(), delay);
    }
    this.#requestFrame();
  }

  #runTimers() {
    const now = this.now();
    const due = [...this.#timers]
      .filter(([, timer]) => timer.due <= now)
      .sort(([, a], [, b]) => a.due - b.due);
    for (const [id, timer] of due) {
      if (!this.#timers.has(id)) continue;
      if (timer.every) timer.due = Math.max(timer.due + timer.every, now + 1);
      else this.#timers.delete(id);
      attempt(timer.run);
    }
    if (!this.#isRunning) this.#paceAnimations();
    this.#wind();
  }

  #requestFrame() {
    if (this.#isFrameRequested || this.#frames.size === 0 || !this.#isRunning) return;
    this.#isFrameRequested = true;
    this.#real.requestAnimationFrame(() => {
      this.#credit += this.#rate;
      if (this.#credit >= 1) {
        this.#credit -= 1;
        const now = this.now();
        for (const [id, draw] of [...this.#frames]) {
          if (this.#frames.delete(id)) attempt(() => draw(now));
        }
      }
      this.#isFrameRequested = false;
      this.#requestFrame();
    });
  }

  /** A transition is left to end, since it may be bringing in the words "Game over". */
  #paceAnimations() {
    for (const animation of document.getAnimations()) {
      const target = animation.effect instanceof KeyframeEffect ? animation.effect.target : null;
      if (animation instanceof CSSTransition || target?.closest(".curbcut")) continue;
      const own = this.#ownRates.get(animation) ?? animation.playbackRate;
      this.#ownRates.set(animation, own);
      // So is a short animation.
      const isStopped =
        !this.#isRunning && Number(animation.effect?.getComputedTiming().endTime) > 2500;
      animation.playbackRate = isStopped ? 0 : own * this.#rate;
    }
  }
}

/** One of the game's errors must not stop its other timers. @param {() => void} run */
function attempt(run) {
  try {
    run();
  } catch (error) {
    reportError(error);
  }
}
