// Times moves of the focus on a square grid of buttons. e2e/bench/focus.ts runs it.

import { contestants } from "./contestants.js";

const loop = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const rounds = 7;
const shortestRound = 200;

/** @param {number} count */
function makeGrid(count) {
  const side = Math.ceil(Math.sqrt(count));
  const buttons = Array.from({ length: count }, (_, n) => {
    const button = Object.assign(document.createElement("button"), {
      id: `b${n}`,
      textContent: `${n}`,
    });
    Object.assign(button.style, {
      left: `${(n % side) * 12}px`,
      top: `${Math.floor(n / side) * 8}px`,
    });
    return button;
  });
  document.querySelector("#grid")?.append(...buttons);
  return { buttons, expected: [1, side + 1, side, 0].map((n) => `b${n}`) };
}

/**
 * @param {keyof typeof contestants} name
 * @param {number} count
 * @returns {Promise<number>} The median of the rounds, in milliseconds for a move.
 */
async function measure(name, count) {
  const { buttons, expected } = makeGrid(count);
  const move = await contestants[name](buttons);
  const times = [];
  // The first round warms up.
  while (times.length <= rounds) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    let moves = 0;
    const start = performance.now();
    for (; performance.now() - start < shortestRound || moves % loop.length > 0; moves++) {
      const [key, wanted] = [loop[moves % loop.length], expected[moves % loop.length]];
      const reached = await move(key);
      if (reached !== wanted) throw new Error(`${name} went to ${reached}, and not ${wanted}`);
    }
    times.push((performance.now() - start) / moves);
  }
  return times.slice(1).sort((a, b) => a - b)[Math.floor(rounds / 2)];
}

Object.assign(window, { measure });
