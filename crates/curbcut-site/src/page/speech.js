// Says a message by the player's own route, while no engine is running.

import { currentProfile } from "./profile.js";

/** Chromium can wedge if it is asked to speak in the same tick as a cancel. */
const afterCancel = 50;
/** Chromium lists its voices a moment after it is first asked. */
const waitForVoices = 500;
const synthesiser = window.speechSynthesis;

/** `message` is a paragraph that is in the page. @param {HTMLElement} message @param {AbortSignal} signal */
export function tell(message, signal) {
  const profile = currentProfile();
  const { speech, scheme, muted, rate, pitch, volume } = profile;
  const alert = () => {
    if (signal.aborted) return;
    message.setAttribute("role", "alert");
    // A screen reader reads an alert as it comes into the page.
    message.parentNode?.insertBefore(message, message.nextSibling);
  };
  synthesiser?.cancel();
  if (speech === "off") return;
  const usesVoice = speech === "voice" || (speech === "auto" && scheme !== "direct");
  if (!usesVoice || muted || !synthesiser) return alert();

  const speak = () => {
    if (signal.aborted) return;
    const [voices, { lang }] = [synthesiser.getVoices(), message.closest("[lang]") ?? {}];
    const voice = bestVoice(voices, profile, lang);
    if (!voice && (voices.length > 0 || mayPickOnlineVoice())) return alert();
    const utterance = Object.assign(new SpeechSynthesisUtterance(message.textContent), {
      // Android picks its voice by this alone.
      lang: voice?.lang.replace("_", "-") ?? lang,
      voice,
      rate: rate / 100 || 1,
      pitch: pitch / 100 || 1,
      volume: volume / 100 || 1,
      onerror: ({ error }) => error === "interrupted" || error === "canceled" || alert(),
    });
    synthesiser.speak(utterance);
  };
  setTimeout(speak, synthesiser.getVoices().length > 0 ? afterCancel : waitForVoices);
}

/** Resolves once something else may speak. */
export function hush() {
  synthesiser?.cancel();
  return new Promise((resolve) => setTimeout(resolve, afterCancel));
}

/** An online voice only if the player chose it, and then last, since the network may be the fault. */
function bestVoice(voices, profile, language) {
  const local = voices.filter((voice) => voice.localService);
  const primary = (tag = "") => tag.toLowerCase().split(/[-_]/)[0];
  const fitting = local.filter((voice) => primary(voice.lang) === primary(language));
  const isChosen = (voice) => voice.name === profile.voice;
  const best = fitting.find(isChosen) ?? fitting.find((voice) => voice.default) ?? fitting[0];
  const online = profile["voice-inherited"] ? undefined : voices.find(isChosen);
  return best ?? local.find(isChosen) ?? local[0] ?? online ?? null;
}

/** Given no voice, Chrome and Edge on a computer may pick one that they have yet to list. */
function mayPickOnlineVoice() {
  const { vendor, userAgent } = navigator;
  return "onvoiceschanged" in synthesiser && vendor === "Google Inc." && !/Android/.test(userAgent);
}
