// The hub's voice, and the player's settings for it.
/* global ask, settings, change, followers */

/** A system may never list any voices. */
const longestWait = 2000;

const getSettings = () => ({ voiceName: "", ...settings().voice });
const listeners = followers(getSettings);
const asText = (text) => String(text ?? "");

function updateSettings(patch) {
  change("voice", patch);
  listeners.tell();
}

function speak(text, options) {
  const { rate, pitch, volume } = options ?? {};
  ask({ speak: asText(text), rate, pitch, volume });
}

/** The hub's short list, as this window's own objects. */
function getEnglishVoices() {
  const all = window.speechSynthesis?.getVoices() ?? [];
  return settings().voices.flatMap((name) => all.find((voice) => voice.name === name) ?? []);
}

const areVoicesLoaded = () => getEnglishVoices().length > 0;

window.NarbeVoiceManager = {
  getSettings,
  updateSettings,
  getEnglishVoices,
  areVoicesLoaded,
  speak,
  speakProcessed: speak,
  processTextForTTS: asText,
  cancel: () => speak(""),
  toggleTTS() {
    updateSettings({ ttsEnabled: !getSettings().ttsEnabled });
    return getSettings().ttsEnabled;
  },
  cycleVoice() {
    const { voiceIndex } = getSettings();
    updateSettings({ voiceIndex: (voiceIndex + 1) % (settings().voices.length || 1) });
    return getSettings().voiceIndex !== voiceIndex;
  },
  getCurrentVoice: () =>
    getEnglishVoices().find(({ name }) => name === getSettings().voiceName) ?? null,
  getVoiceDisplayName: (voice) =>
    asText(voice?.name)
      .replace(/^(Microsoft|Google|Apple) /, "")
      .split(/ - | \(/)[0] || "Default",
  waitForVoices: () =>
    new Promise((resolve) => {
      if (areVoicesLoaded()) return resolve();
      listeners.add(() => areVoicesLoaded() && resolve());
      setTimeout(resolve, longestWait);
    }),
  onSettingsChange: listeners.add,
  offSettingsChange: listeners.remove,
};
