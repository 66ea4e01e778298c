// Plays synthesised sounds. An audio element would need a `blob:` address, which a strict content
// security policy refuses.

/** @import { Listen } from "./host.js" */

export class Sounds {
  /** An `AudioContext` can crash an Electron renderer, so there the engine uses audio elements. */
  canPlay = "AudioContext" in window && !navigator.userAgent.includes("Electron/");
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {{ wav: ArrayBuffer, buffer?: Promise<AudioBuffer> }[]} */
  #sounds = [];

  /** @param {Listen} listen @param {AbortSignal} signal */
  constructor(listen, signal) {
    // Safari wakes it only within the player's own event, and a switch acts a moment after that.
    for (const kind of ["keydown", "pointerup", "click"]) listen(window, kind, () => this.#wake());
    signal.addEventListener("abort", () => void this.#context?.close().catch(() => {}));
  }

  /** @param {number} number @param {Uint8Array<ArrayBuffer>} [wav] Given the first time. */
  play(number, wav) {
    if (wav) this.#sounds[number] = { wav: wav.buffer };
    const [sound, context] = [this.#sounds[number], this.#wake()];
    if (!context) return;
    sound.buffer ??= context.decodeAudioData(sound.wav);
    const start = (/** @type {AudioBuffer} */ buffer) => {
      // Sounds that waited for it to wake would all come at once.
      if (context.state !== "running") return;
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
    };
    sound.buffer.then(start, () => {});
  }

  #wake() {
    if (!this.canPlay || navigator.userActivation?.hasBeenActive === false) return undefined;
    this.#context ??= new AudioContext();
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    return this.#context;
  }
}
