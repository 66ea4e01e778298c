/** @import { Peg, Point } from "./flight.js" */

import { size } from "./flight.js";

const middle = size / 2;

/** Points along a curve, which is given a fraction from 0 up to 1. @param {number} count @param {(t: number) => Point} curve */
function along(count, curve) {
  return Array.from({ length: count }, (_, n) => curve((n + 0.5) / count));
}

/** @param {number} radius @param {number} y @param {number} [turn] How much of a circle. */
function arc(radius, y, turn = 1) {
  return (/** @type {number} */ t) => {
    const angle = (t - 0.5) * turn * 2 * Math.PI;
    return { x: middle + Math.sin(angle) * radius, y: y - Math.cos(angle) * radius };
  };
}

/** @param {number} t */
function heart(t) {
  const angle = t * 2 * Math.PI;
  const rise = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
  return { x: middle + 5 * Math.sin(angle) ** 3, y: 4.8 - rise * 0.27 };
}

/** Drops any point that would touch the one before. @param {string} name @param {number} goldEvery @param {Point[]} points */
function board(name, goldEvery, points) {
  const spaced = points.reduce((kept, point) => {
    return kept.some((it) => Math.hypot(it.x - point.x, it.y - point.y) < 0.95) ? kept : [...kept, point];
  }, /** @type {Point[]} */ ([]));
  return { name, pegs: /** @type {Peg[]} */ (spaced.map((point, n) => ({ ...point, isGold: n % goldEvery === 1 }))) };
}

export const boards = [
  board("Rainbow", 3, [...along(13, arc(5.6, 8.4, 0.42)), ...along(9, arc(4.1, 8.4, 0.42))]),
  board("Halo", 4, [...along(20, arc(3.9, 5.4)), ...along(9, arc(1.9, 5.4))]),
  board("Waves", 4, [2.6, 5.2, 7.8].flatMap((y) => along(10, (t) => ({ x: 1 + t * 12, y: y + Math.sin(t * 9.4) * 0.8 })))),
  board("Heart", 4, [...along(120, heart), ...along(6, arc(1.2, 5.8))]),
  board("Whirl", 5, along(200, (t) => arc(0.8 + t * 4.2, 5.6, 2.6)(t))),
];
