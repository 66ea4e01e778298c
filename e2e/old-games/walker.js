// A walker on a line, who reads keys in whichever old way the script's tag says.

const { reads, on, capture } = document.currentScript.dataset;
const names = {
  key: { ArrowLeft: "left", ArrowRight: "right", " ": "jump", Enter: "menu", q: "quit" },
  code: { ArrowLeft: "left", ArrowRight: "right", Space: "jump", Enter: "menu", KeyQ: "quit" },
  keyCode: { 37: "left", 39: "right", 32: "jump", 13: "menu", 81: "quit" },
};
const walker = (window.walker = { place: 0, moves: [], events: [] });
const held = new Set();

function nameOf(event) {
  return reads in names ? names[reads][event[reads]] : names.keyCode[event.which];
}

function move(name) {
  walker.moves.push(name);
  walker.place += { left: -1, right: 1 }[name] ?? 0;
  document.querySelector("output").textContent = `Place ${walker.place}`;
}

const target = { window, document, body: document.body }[on];
for (const type of ["keydown", "keypress", "keyup", "mousedown", "click"]) {
  target.addEventListener(type, (event) => walker.events.push(`${type} ${event.code ?? ""}`.trim()), Boolean(capture));
}
target.addEventListener("keydown", (event) => (reads === "held" ? held.add(nameOf(event)) : move(nameOf(event))), Boolean(capture));
target.addEventListener("keyup", (event) => held.delete(nameOf(event)), Boolean(capture));
setInterval(() => held.forEach(move), 50);
