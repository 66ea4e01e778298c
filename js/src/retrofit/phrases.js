export const english = {
  row: "Row {a}",
  place: "Row {a}, column {b}",
  rightClick: "Right-click",
  armed: "{a}: choose where",
  disarm: "Cancel {a}",
  point: "Point",
  closer: "Closer",
  held: "{a} held",
  letGo: "Let go of {a}",
  released: "{a} released",
  ok: "OK",
  noPicker: "That needs someone with a mouse or a touch screen, since a switch cannot pick a file.",
  wait: "Wait",
  waits: "Game Waits for Me",
  waitsAbout: "When on, the game stands still between moves, for a player who needs time.",
  speed: "Game Speed",
  speedAbout: "Slows the whole game down, for a player who cannot react quickly.",
  percent: "{a}%",
  restartQuestion: "Start the game again?",
};

/** @param {string} phrase @param {string | number} a @param {string | number} [b] */
export function fill(phrase, a, b = "") {
  return phrase.replace(/\{([ab])\}/g, (_, blank) => String(blank === "a" ? a : b));
}
