// Events for the game, with every field that an old one might read.

/**
 * @param {EventTarget} target
 * @param {Event} event
 * @param {Record<string, unknown>} [fields] Those that its constructor may ignore.
 */
function send(target, event, fields = {}) {
  for (const [name, value] of Object.entries({ ...fields, isCurbcuts: true })) {
    Object.defineProperty(event, name, { value });
  }
  return target.dispatchEvent(event);
}

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {Pick<KeyboardEvent, "key" | "code" | "keyCode"> & Partial<KeyboardEvent>} key
 * @returns {boolean} False if the game cancelled it.
 */
export function sendKey(
  target,
  type,
  { key, code, keyCode, repeat, shiftKey, ctrlKey, altKey, metaKey },
) {
  const held = { shiftKey, ctrlKey, altKey, metaKey };
  const event = new KeyboardEvent(type, {
    key,
    code,
    repeat,
    ...held,
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
  });
  return send(target, event, {
    keyCode,
    which: keyCode,
    charCode: type === "keypress" ? keyCode : 0,
  });
}

/**
 * All that a mouse sends as it comes to a point and clicks.
 * @param {Element} element
 * @param {{ x: number, y: number }} point
 * @param {boolean} isRight
 */
export function sendClick(element, { x, y }, isRight) {
  // As for a real one, it goes to the innermost element there.
  const target =
    document.elementsFromPoint(x, y).find((under) => element.contains(under)) ?? element;
  const [button, down] = isRight ? [2, 2] : [0, 1];
  /** @type {[string, number][]} */
  const steps = [
    ["over", 0],
    ["move", 0],
    ["down", down],
  ];
  /** @param {string} type @param {number} buttons */
  const one = (type, buttons) => {
    const isMotion = /(over|move)$/.test(type);
    const fields = {
      clientX: x,
      clientY: y,
      button: isMotion ? 0 : button,
      buttons,
      detail: isMotion ? 0 : 1,
    };
    const pointer = {
      pointerId: 1,
      pointerType: "mouse",
      isPrimary: true,
      bubbles: true,
      cancelable: true,
      composed: true,
      view: window,
    };
    send(
      target,
      new (type.startsWith("pointer") ? PointerEvent : MouseEvent)(type, { ...fields, ...pointer }),
    );
  };
  for (const [step, buttons] of steps) {
    for (const device of ["pointer", "mouse"]) one(device + step, buttons);
  }
  if (isRight) one("contextmenu", down);
  for (const device of ["pointer", "mouse"]) one(`${device}up`, 0);
  one(isRight ? "auxclick" : "click", 0);
}
