// A game's own sound files, and the hub's built-in sounds, under the player's Sound Effects setting.
/* global ask, settings */

/** Each name that was loaded, with its audio element; none for a built-in sound. */
const loaded = new Map();
let isWanted = true;

const isEnabled = () => isWanted && settings().sound;

function stop(name) {
  const audio = loaded.get(name);
  if (!audio) return;
  audio.pause();
  audio.currentTime = 0;
}

function stopAll() {
  for (const name of loaded.keys()) stop(name);
}

window.SafeAudio = {
  isEnabled,
  stop,
  stopAll,
  preload(name, url) {
    if (!loaded.get(name)) loaded.set(name, url ? new Audio(url) : undefined);
  },
  play(name, volume = 1) {
    const audio = loaded.get(name);
    if (!isEnabled()) return;
    if (!audio || audio.error) return ask({ sound: name });
    audio.volume = Math.min(Math.max(Number(volume) || 0, 0), 1);
    audio.currentTime = 0;
    // A browser refuses sound before the first press.
    audio.play().catch(() => {});
  },
  setEnabled(isOn) {
    isWanted = Boolean(isOn);
    if (!isWanted) stopAll();
  },
  list: () => [...loaded.keys()],
  builtIns: () => settings().sounds,
};
