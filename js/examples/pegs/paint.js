/** @import { Frame } from "curbcut" */
/** @import { Point } from "./flight.js" */
/** @import { State } from "./game.js" */

import { boards } from "./boards.js";
import { ballRadius, cannon, fly, pegRadius, size } from "./flight.js";
import { standing } from "./game.js";

const [gold, blue] = ["#ffc94d", "#6fb7ff"];
const burstTicks = 26;

/** @param {State} state @param {Frame} frame */
export function paint(
  state,
  { canvas, scale, board, marker, palette, highContrast, reducedMotion },
) {
  const pen = canvas.getContext("2d");
  if (!pen || !board) return { failed: !pen };
  pen.reset();
  pen.setTransform(board.tile * scale, 0, 0, board.tile * scale, board.x * scale, board.y * scale);
  pen.roundRect(0, 0, size, size, 0.5);
  pen.clip();
  /** @param {Point} at @param {number} radius @param {string | CanvasGradient} fill */
  const disc = ({ x, y }, radius, fill) => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  /** @param {Point} at @param {number} radius @param {string} colour */
  const glow = (at, radius, colour) => {
    const light = pen.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
    light.addColorStop(0, `${colour}66`);
    light.addColorStop(1, `${colour}00`);
    if (!highContrast) disc(at, radius, light);
  };

  paintSky(pen, highContrast ? palette.background : undefined, disc);
  const pegs = standing(state);
  for (const peg of pegs) {
    if (!peg) continue;
    glow(peg, peg.isGold ? 1.2 : 0.7, peg.isGold ? gold : blue);
    if (peg.isGold) paintStar(pen, peg, highContrast ? palette.highlight : gold);
    else disc(peg, pegRadius * 0.9, highContrast ? palette.text : blue);
    if (!peg.isGold && !highContrast) disc({ x: peg.x - 0.1, y: peg.y - 0.12 }, 0.1, "#ffffffb0");
  }

  const angle = marker?.type === "angle" ? marker.angle : state.angle;
  if (marker) {
    const path = fly(angle, pegs);
    const first = path.findIndex((moment) => moment.hit !== undefined);
    path
      .slice(0, first < 0 ? 60 : first + 1)
      .forEach((moment, n) => n % 3 === 0 && disc(moment, 0.09, palette.highlight));
  }
  if (state.flight) {
    const { path, at } = state.flight;
    path
      .slice(Math.max(0, at - burstTicks), reducedMotion ? 0 : at)
      .reverse()
      .forEach((moment, age) => {
        const peg = boards[state.board].pegs[moment.hit ?? -1];
        pen.globalAlpha = 1 - age / burstTicks;
        disc(moment, ballRadius * pen.globalAlpha * 0.6, "#ffffff30");
        for (let spark = 0; peg && spark < 8; spark++) {
          const [way, far] = [(spark * Math.PI) / 4, pegRadius + age * 0.045];
          disc(
            { x: peg.x + Math.cos(way) * far, y: peg.y + Math.sin(way) * far },
            0.09,
            peg.isGold ? gold : blue,
          );
        }
      });
    pen.globalAlpha = 1;
    glow(path[at], 0.9, "#ffffff");
    disc(path[at], ballRadius, highContrast ? palette.text : "#fff");
  }

  pen.translate(cannon.x, cannon.y);
  pen.rotate((angle * Math.PI) / 180);
  pen.fillStyle = highContrast ? palette.text : "#d9a65a";
  pen.beginPath();
  pen.roundRect(-0.33, -1.15, 0.66, 1.3, 0.14);
  pen.fill();
  disc({ x: 0, y: 0 }, 0.62, highContrast ? palette.text : "#f0c987");
  disc({ x: 0, y: 0 }, 0.22, highContrast ? palette.background : "#2a1f45");
  return {};
}

/** @param {CanvasRenderingContext2D} pen @param {string | undefined} plain @param {(at: Point, radius: number, fill: string) => void} disc */
function paintSky(pen, plain, disc) {
  const dusk = pen.createLinearGradient(0, 0, 0, size);
  ["#0d1033", "#1d1b52", "#43286b", "#a2506f"].forEach((colour, n) =>
    dusk.addColorStop([0, 0.45, 0.8, 1][n], colour),
  );
  pen.fillStyle = plain ?? dusk;
  pen.fillRect(0, 0, size, size);
  if (plain) return;
  for (let n = 1; n < 70; n++) {
    disc(
      { x: (n * 8.653) % size, y: (n * n * 0.377) % (size * 0.75) },
      0.02 + (n % 3) * 0.01,
      "#ffffff70",
    );
  }
  disc({ x: 1.5, y: size + 4.6 }, 6.2, "#251a45");
  disc({ x: 13, y: size + 5.2 }, 7, "#1f163c");
  disc({ x: cannon.x, y: size + 5 }, 5.9, "#140f2b");
}

/** A star, so that gold differs in shape too. @param {CanvasRenderingContext2D} pen @param {Point} at @param {string} colour */
function paintStar(pen, { x, y }, colour) {
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 0.1, lineJoin: "round" });
  pen.beginPath();
  for (let corner = 0; corner < 10; corner++) {
    const [way, far] = [(corner * Math.PI) / 5, pegRadius * (corner % 2 ? 0.58 : 1.15)];
    pen.lineTo(x + Math.sin(way) * far, y - Math.cos(way) * far);
  }
  pen.closePath();
  pen.fill();
  pen.stroke();
}
