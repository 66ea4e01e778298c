// Waits for whatever the player can do: a key, a click, a touch, a gamepad, or a resting pointer.

/** How far an axis must move from where it rests. Some pads report their D-pad as one. */
const axisTravel = 0.5;

/** Only a press that begins from now on counts. @param {AbortSignal} signal @param {() => void} act */
export function onAnyPress(signal, act) {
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
  // A touch that slides is cancelled.
  for (const type of ["pointerup", "pointercancel"]) {
    on(type, ({ pointerId }) => begun.has(pointerId) && act());
  }
  for (const type of ["contextmenu", "keypress"]) on(type, (event) => event.preventDefault());
  // A screen reader's click has no pointer before it.
  on("click", act);
  try {
    onGamepadPress(signal, act);
  } catch {
    // A permissions policy can forbid gamepads.
  }
}

/** @param {HTMLElement} button @param {number} millis @param {AbortSignal} signal @param {() => void} act */
export function onDwell(button, millis, signal, act) {
  let timer;
  button.onpointermove = () => (timer ??= setTimeout(() => signal.aborted || act(), millis));
  button.onpointerleave = () => (timer = void clearTimeout(timer));
}

function onGamepadPress(signal, act) {
  const resting = new Map();
  let before;
  const downOn = ({ index, buttons, axes }) => {
    if (!resting.has(index)) resting.set(index, [...axes]);
    const moved = axes.map((value, at) => Math.abs(value - resting.get(index)[at]) > axisTravel);
    const controls = [...buttons.map(({ pressed }) => pressed), ...moved];
    return controls.flatMap((isDown, at) => (isDown ? `${index}.${at}` : []));
  };
  const poll = () => {
    if (signal.aborted) return;
    const down = [...(navigator.getGamepads?.() ?? [])].filter(Boolean).flatMap(downOn);
    if (before && down.some((control) => !before.includes(control))) act();
    before = down;
    requestAnimationFrame(poll);
  };
  poll();
}
