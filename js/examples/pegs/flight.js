// Where a ball goes. Lengths are in cells of the board.

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { isGold: boolean }} Peg
 * @typedef {Point & { hit?: number }} Moment One tick of a flight, and the peg that it strikes.
 */

export const size = 14;
export const cannon = { x: size / 2, y: size - 1 };
export const [ballRadius, pegRadius] = [0.26, 0.4];
export const tick = 16;
const [speed, gravity, bounce] = [15, 7.5, 0.86];
const [substeps, longest] = [4, 420];

/**
 * A struck peg is gone at once, so a ball cannot come to rest.
 * @param {number} angle In degrees clockwise from up.
 * @param {(Peg | undefined)[]} pegs
 * @returns {Moment[]}
 */
export function fly(angle, pegs) {
  const radians = (angle * Math.PI) / 180;
  const ball = { ...cannon, dx: Math.sin(radians) * speed, dy: -Math.cos(radians) * speed };
  const [standing, path] = [[...pegs], /** @type {Moment[]} */ ([])];
  const time = tick / 1000 / substeps;
  while (ball.y < size + 1 && path.length < longest) {
    let hit = -1;
    for (let step = 0; step < substeps && hit < 0; step++) {
      ball.dy += gravity * time;
      ball.x += ball.dx * time;
      ball.y += ball.dy * time;
      if (ball.x < ballRadius) ball.dx = Math.abs(ball.dx);
      if (ball.x > size - ballRadius) ball.dx = -Math.abs(ball.dx);
      if (ball.y < ballRadius) ball.dy = Math.abs(ball.dy) * bounce;
      hit = standing.findIndex(
        (peg) =>
          peg && (peg.x - ball.x) ** 2 + (peg.y - ball.y) ** 2 < (ballRadius + pegRadius) ** 2,
      );
    }
    const peg = standing[hit];
    if (peg) {
      const apart = Math.hypot(ball.x - peg.x, ball.y - peg.y);
      const [nx, ny] = [(ball.x - peg.x) / apart, (ball.y - peg.y) / apart];
      const into = Math.min(0, ball.dx * nx + ball.dy * ny) * (1 + bounce);
      [ball.dx, ball.dy, standing[hit]] = [ball.dx - into * nx, ball.dy - into * ny, undefined];
    }
    path.push({ x: ball.x, y: ball.y, hit: peg ? hit : undefined });
  }
  return path;
}
