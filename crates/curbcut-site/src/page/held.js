// Keeps a press that began on one screen from acting on the next.

const keysDown = new Set();
let carriedKeys = new Set();
let awaitsClick = false;
let isClickCarried = false;
/** @type {{ clientX: number, clientY: number } | undefined} */
let pointer;

/** Where the pointer is, unless the player has gone on by keys. */
export function lastPointer() {
  return pointer;
}

/** @param {PointerEvent} event */
function notePointer({ clientX, clientY }) {
  pointer = { clientX, clientY };
}

export function carryOverPresses() {
  carriedKeys = new Set(keysDown);
  isClickCarried = awaitsClick;
}

for (const [type, listener] of Object.entries({
  keydown(event) {
    keysDown.add(event.code);
    pointer = undefined;
    // Some switch interfaces repeat a held key without saying so.
    if (carriedKeys.has(event.code)) Object.defineProperty(event, "repeat", { value: true });
  },
  keyup({ code, key }) {
    // macOS sends no key-up for a key that is let go while Meta is down.
    for (const keys of [keysDown, carriedKeys]) keys[key === "Meta" ? "clear" : "delete"](code);
  },
  blur({ target }) {
    if (target !== window) return;
    keysDown.clear();
    carriedKeys.clear();
  },
  pointermove: notePointer,
  pointerup: notePointer,
  pointerdown() {
    awaitsClick = true;
    isClickCarried = false;
  },
  click(event) {
    if (isClickCarried && event.detail) event.stopImmediatePropagation();
    awaitsClick = isClickCarried = false;
  },
})) {
  addEventListener(type, listener, true);
}
