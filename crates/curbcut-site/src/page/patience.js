// Decides when a load is slow, and when it has stalled.

const second = 1000;
/** The last game stays in view this long, so that a quick swap shows nothing between. */
const unnoticed = 400;
const slow = 3 * second;
const longestSilence = 15 * second;
/** A download that trickles must not hold the player for ever either. */
const longestWait = 60 * second;

/**
 * Calls each of these at most once, until `signal` fires. Answers with a function to call whenever
 * some bytes arrive.
 * @param {{ onNoticed(): void, onSlow(): void, onStalled(): void }} stages @param {AbortSignal} signal
 */
export function watchLoad({ onNoticed, onSlow, onStalled }, signal) {
  let [silence, hasStalled] = [undefined, false];
  const stall = () => {
    if (!hasStalled) onStalled();
    hasStalled = true;
  };
  const timers = [
    setTimeout(onNoticed, unnoticed),
    setTimeout(onSlow, slow),
    setTimeout(stall, longestWait),
  ];
  signal.addEventListener("abort", () => [...timers, silence].forEach((it) => clearTimeout(it)));
  const progress = () => {
    clearTimeout(silence);
    if (!signal.aborted) silence = setTimeout(stall, longestSilence);
  };
  progress();
  return progress;
}
