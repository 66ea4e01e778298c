// What each key is called in the four ways that games read one, on a US layout.

/** @type {Record<string, [key: string, keyCode: number]>} */
const named = {
  ArrowLeft: ["ArrowLeft", 37], ArrowUp: ["ArrowUp", 38], ArrowRight: ["ArrowRight", 39], ArrowDown: ["ArrowDown", 40],
  Space: [" ", 32], Enter: ["Enter", 13], Escape: ["Escape", 27], Tab: ["Tab", 9], Backspace: ["Backspace", 8],
  PageUp: ["PageUp", 33], PageDown: ["PageDown", 34], End: ["End", 35], Home: ["Home", 36],
  Insert: ["Insert", 45], Delete: ["Delete", 46],
  ShiftLeft: ["Shift", 16], ShiftRight: ["Shift", 16], ControlLeft: ["Control", 17], ControlRight: ["Control", 17],
  AltLeft: ["Alt", 18], AltRight: ["Alt", 18],
  Semicolon: [";", 186], Equal: ["=", 187], Comma: [",", 188], Minus: ["-", 189], Period: [".", 190], Slash: ["/", 191],
  Backquote: ["\x60", 192], BracketLeft: ["[", 219], Backslash: ["\\", 220], BracketRight: ["]", 221], Quote: ["'", 222],
  NumpadEnter: ["Enter", 13], NumpadMultiply: ["*", 106], NumpadAdd: ["+", 107], NumpadSubtract: ["-", 109],
  NumpadDecimal: [".", 110], NumpadDivide: ["/", 111],
};

/** @returns {Map<string, { key: string, keyCode: number }>} */
function allKeys() {
  const keys = new Map(Object.entries(named).map(([code, [key, keyCode]]) => [code, { key, keyCode }]));
  for (let keyCode = 65; keyCode <= 90; keyCode++) {
    const letter = String.fromCharCode(keyCode);
    keys.set(`Key${letter}`, { key: letter.toLowerCase(), keyCode });
  }
  for (let digit = 0; digit <= 9; digit++) {
    keys.set(`Digit${digit}`, { key: String(digit), keyCode: 48 + digit });
    keys.set(`Numpad${digit}`, { key: String(digit), keyCode: 96 + digit });
  }
  for (let number = 1; number <= 12; number++) keys.set(`F${number}`, { key: `F${number}`, keyCode: 111 + number });
  return keys;
}

export const keysByCode = /* @__PURE__ */ allKeys();

/** The code that someone who wrote this probably meant. @param {string} written */
export function likelyCode(written) {
  const guesses = [written, `arrow${written}`, `key${written}`, `digit${written}`].map((it) => it.toLowerCase());
  for (const [code, { key, keyCode }] of keysByCode) {
    const isByNumber = written.length > 1 && String(keyCode) === written;
    if (guesses.includes(code.toLowerCase()) || key.toLowerCase() === guesses[0] || isByNumber) return code;
  }
  return undefined;
}
