// One press fires a ball along the aim. Light every gold peg; there is no way to lose.

/** @import { Action, Game, Mark, Reply, Screen } from "curbcut" */
/** @import { Moment, Peg } from "./flight.js" */

import { boards } from "./boards.js";
import { cannon, fly, size, tick } from "./flight.js";

const sectors = ["Far left", "Left", "Ahead", "Right", "Far right"];
const [widest, sectorWidth] = [60, 24];
const pentatonic = [0, 2, 4, 7, 9];

/**
 * @typedef {object} State
 * @property {number} board
 * @property {number} shots
 * @property {number[]} struck The places of the pegs that are gone.
 * @property {number} angle
 * @property {{ path: Moment[], at: number } | undefined} [flight]
 */

/** @param {State} state @returns {(Peg | undefined)[]} */
export function standing({ board, struck }) {
  return boards[board].pegs.map((peg, place) => (struck.includes(place) ? undefined : peg));
}

/** @param {number} count @param {string} thing */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @returns {Game<Omit<State, "flight"> & { flown: number | null }> & { state: State }} */
export function makePegs() {
  /** @type {State} */
  const state = { board: 0, shots: 0, struck: [], angle: 0 };
  /** @type {Mark[] | undefined} */
  let marks;
  const goldLeft = () => standing(state).filter((peg) => peg?.isGold).length;

  /** @param {number} board */
  function setUp(board) {
    Object.assign(state, { board, shots: 0, struck: [], angle: 0, flight: undefined });
    marks = undefined;
  }

  /** @returns {Screen} */
  function screen() {
    const { name } = boards[state.board];
    const shared = {
      board: { columns: size, rows: size },
      status: `${name} · ${goldLeft()} gold left · ${counted(state.shots, "shot")}`,
      help: "Fire the ball to strike every gold peg. You have as many balls as you like.",
    };
    if (state.flight) {
      return { ...shared, id: "flight", title: "Away", tick, inMotion: true, withoutPanel: true };
    }
    if (goldLeft() === 0) {
      const next = {
        id: "next",
        label: "Next Board",
        icon: /** @type {const} */ ("play"),
        button: /** @type {const} */ ("a"),
      };
      return {
        ...shared,
        id: "clear",
        title: `${name} is clear`,
        text: `In ${counted(state.shots, "shot")}.`,
        dialog: true,
        commands: [next],
      };
    }
    return {
      ...shared,
      id: "aim",
      title: `${goldLeft()} gold left`,
      aim: {
        id: "fire",
        min: -widest,
        max: widest,
        origin: cannon,
        marks: (marks ??= bestShots(standing(state))),
      },
      commands: [state.shots > 0 && { id: "restart", confirm: "Start this board again?" }],
    };
  }

  /** @param {Action} action @returns {Reply} */
  function act(action) {
    if (action.type === "tick") return flyOn();
    if (action.type === "resetProgress") setUp(0);
    if (action.type === "choose") {
      setUp((state.board + Number(action.id === "next")) % boards.length);
      return boards[state.board].name;
    }
    if (action.type !== "aimed") return undefined;
    Object.assign(state, {
      angle: action.angle,
      shots: state.shots + 1,
      flight: { path: fly(action.angle, standing(state)), at: 0 },
    });
    marks = undefined;
    return { sound: { notes: [{ timbre: "thud", pitch: -5, length: 180 }] } };
  }

  /** @returns {Reply} */
  function flyOn() {
    if (!state.flight) return undefined;
    const { path, at } = state.flight;
    const hits = path.slice(0, at + 1).filter((moment) => moment.hit !== undefined);
    const [{ hit, x }, { pegs }] = [path[at], boards[state.board]];
    if (hit !== undefined) state.struck.push(hit);
    if (++state.flight.at === path.length) {
      state.flight = undefined;
      const gold = hits.filter((moment) => pegs[moment.hit ?? 0].isGold).length;
      return goldLeft() === 0
        ? { sound: "win" }
        : { say: gold > 0 ? `${gold} gold` : counted(hits.length, "peg") };
    }
    if (hit === undefined) return undefined;
    const step = Math.min(hits.length - 1, 11);
    const pitch = pentatonic[step % 5] + 12 * Math.floor(step / 5);
    return {
      sound: {
        notes: [{ timbre: pegs[hit].isGold ? "bell" : "bar", pitch, length: 420 }],
        pan: 60 * Math.round((x * 2) / size - 1),
      },
    };
  }

  return {
    about: { id: "pegs", title: "Pegs", mechanics: ["aim"] },
    state,
    screen,
    act,
    // The flight follows from the angle, and from the pegs as they were.
    save() {
      const { board, shots, struck, angle, flight } = state;
      const before = struck.filter((place) => !flight?.path.some((moment) => moment.hit === place));
      return { board, shots, struck: before, angle, flown: flight?.at ?? null };
    },
    load({ board, shots, struck, angle, flown }) {
      if (!boards[board] || !Array.isArray(struck)) throw new Error("it names no board");
      setUp(board);
      Object.assign(state, { shots, struck, angle });
      if (flown === null) return;
      state.flight = { path: fly(angle, standing(state)), at: 0 };
      while (state.flight && state.flight.at < flown) flyOn();
    },
  };
}

/** The best angle in each sector, so that a player who picks from the list plays well. @param {(Peg | undefined)[]} pegs @returns {Mark[]} */
function bestShots(pegs) {
  return sectors.map((label, sector) => {
    const shots = Array.from({ length: sectorWidth - 4 }, (_, degree) => {
      const at = -widest + sector * sectorWidth + degree + 2;
      const hits = fly(at, pegs).flatMap((moment) => pegs[moment.hit ?? -1] ?? []);
      return { at, gold: hits.filter((peg) => peg.isGold).length, all: hits.length };
    });
    const { at, gold } = shots.reduce((best, shot) =>
      shot.gold * 100 + shot.all > best.gold * 100 + best.all ? shot : best,
    );
    return {
      id: `sector:${sector}`,
      label,
      value: gold > 0 ? `${gold} gold` : undefined,
      at,
      target: gold > 0,
    };
  });
}
