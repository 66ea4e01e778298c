// What is left when a game cannot load, or has crashed: a message, and a way back that any
// switch can take. The engine is gone by then, so this reads the profile itself.

import { root } from "./load.js";

/** Chromium can wedge if it is asked to speak in the same tick as a cancel. */
const afterCancel = 50;

export function showFailure({ page, hasStarted, signal, open }) {
  const onHub = !page.folder;
  const cause = hasStarted ? "has stopped working." : "could not be loaded. Check your connection.";
  const wayBack = onHub ? "try again" : "go back to the games";
  const text = `${page.title} ${cause} Press any button to ${wayBack}.`;

  const main = document.getElementById("curbcut");
  main.innerHTML = "<div class=boot-failure><h1></h1><p id=boot-message></p><button></button></div>";
  const [heading, message, button] = main.firstChild.children;
  heading.textContent = page.title;
  message.textContent = text;
  button.textContent = onHub ? "Try again" : "Back to the games";
  button.setAttribute("aria-describedby", message.id);
  button.focus();

  // A set-up link's choices have not been saved yet.
  const setUp = new URLSearchParams(
    [...new URLSearchParams(location.search)].filter(([name]) =>
      ["scheme", "scan", "speech", "player"].includes(name),
    ),
  );
  tell(message, { ...storedProfile(), ...Object.fromEntries(setUp) }, signal);
  onAnyPress(signal, () => {
    const isFramed = parent !== window;
    // A front page may be a game alone, whose way out is the page around it, if that listens.
    if (isFramed) parent.postMessage({ action: "focusBackButton" }, "*");
    if (isFramed && !onHub) return;
    open(Object.assign(new URL(root), { search: setUp }), onHub ? "replace" : "push");
  });
}

function storedProfile() {
  try {
    const read = (key) => JSON.parse(localStorage.getItem(`curbcut.${key}`));
    const player = read("players")?.current ?? "1";
    return read(player === "1" ? "profile" : `player${player}.profile`);
  } catch {
    return {};
  }
}

function tell(message, { speech = "auto", scheme = "direct", rate = 100, volume = 100 }, signal) {
  const alert = () => {
    message.setAttribute("role", "alert");
    message.replaceWith(message.cloneNode(true));
  };
  const synthesiser = window.speechSynthesis;
  synthesiser?.cancel();
  const usesVoice = speech === "voice" || (speech === "auto" && scheme !== "direct");
  if (!usesVoice || !synthesiser) return alert();
  const utterance = Object.assign(new SpeechSynthesisUtterance(message.textContent), {
    lang: "en",
    rate: rate / 100 || 1,
    volume: volume / 100 || 1,
    onerror: alert,
  });
  setTimeout(() => signal.aborted || synthesiser.speak(utterance), afterCancel);
}

/** Only a press that begins from now on counts. */
function onAnyPress(signal, act) {
  // The event that crashed the game is past the window's capture phase, but has yet to bubble.
  const on = (type, listener) => addEventListener(type, listener, { signal, capture: true });
  const begun = new Set();
  on("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || /^F(5|11|12)$/.test(event.key)) return;
    event.preventDefault();
    if (!event.repeat) begun.add(event.code);
  });
  on("keyup", ({ code }) => begun.has(code) && act());
  on("pointerdown", ({ pointerId }) => begun.add(pointerId));
  on("pointerup", ({ pointerId }) => begun.has(pointerId) && act());
  for (const type of ["contextmenu", "keypress"]) on(type, (event) => event.preventDefault());
  // A screen reader's click has no pointer before it.
  on("click", act);

  let before;
  const poll = () => {
    if (signal.aborted) return;
    const pads = [...(navigator.getGamepads?.() ?? [])];
    const down = pads.flatMap((pad) =>
      (pad?.buttons ?? []).flatMap(({ pressed }, at) => (pressed ? `${pad.index}.${at}` : [])),
    );
    if (before && down.some((button) => !before.includes(button))) act();
    before = down;
    requestAnimationFrame(poll);
  };
  try {
    poll();
  } catch {
    // A permissions policy can forbid gamepads.
  }
}
