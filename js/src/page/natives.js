// The window's own timers, as they were before a retrofit replaced them.

/** @returns {Pick<Window, "setTimeout" | "clearTimeout" | "requestAnimationFrame" | "cancelAnimationFrame"> & { now(): number, getGamepads(): unknown }} */
function capture() {
  return {
    setTimeout: window.setTimeout.bind(window),
    clearTimeout: window.clearTimeout.bind(window),
    requestAnimationFrame: window.requestAnimationFrame.bind(window),
    cancelAnimationFrame: window.cancelAnimationFrame.bind(window),
    now: performance.now.bind(performance),
    getGamepads: navigator.getGamepads?.bind(navigator) ?? (() => []),
  };
}

/** @type {ReturnType<typeof capture> | undefined} */
let captured;

/** Call it before replacing any of them. */
export function natives() {
  return (captured ??= capture());
}

/**
 * The same, for the engine. Whatever is pending when `signal` fires is called off.
 * @param {AbortSignal} signal
 */
export function nativesUntil(signal) {
  const real = natives();
  /** @type {Set<number>} */
  const timers = new Set();
  signal.addEventListener("abort", () => timers.forEach((timer) => real.clearTimeout(timer)));
  return {
    /** @param {() => void} run @param {number} delay */
    setTimeout(run, delay) {
      const timer = real.setTimeout(() => timers.delete(timer) && run(), delay);
      timers.add(timer);
      return timer;
    },
    /** @param {number} timer */
    clearTimeout(timer) {
      timers.delete(timer);
      real.clearTimeout(timer);
    },
    requestAnimationFrame: real.requestAnimationFrame,
    performance: { now: real.now },
    navigator: { getGamepads: real.getGamepads },
  };
}
