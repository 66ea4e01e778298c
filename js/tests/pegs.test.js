import assert from "node:assert/strict";
import test from "node:test";
import { Sim, check } from "curbcut/testing";
import { boards } from "../examples/pegs/boards.js";
import { makePegs } from "../examples/pegs/game.js";

function clearBoard(sim, game, shoot) {
  while (sim.screen !== "clear") {
    assert.ok(game.state.shots < 60, "it goes on for ever");
    shoot();
    while (sim.screen === "flight") sim.wait(500);
  }
  const { shots } = game.state;
  sim.choose("Next Board");
  return shots;
}

test("a player who presses whenever they like clears every board with one switch", (t) => {
  const game = makePegs();
  const sim = new Sim(game, { player: "one-switch" });
  sim.choose("curbcut:form.moving");
  let presses = 0;
  const press = () => {
    sim.wait(1500 + ((presses++ * 7919) % 24_000));
    sim.tap("Enter");
    // Hundreds of blind presses in the shell would in the end confirm Reset Progress.
    if (sim.screen === "curbcut:paused") sim.choose("continue");
  };
  const shots = boards.map(() => clearBoard(sim, game, press));
  t.diagnostic(`shots: ${shots}`);
  assert.equal(game.state.board, 0);
});

test("a player who is 1.5 s late clears every board from the list, by what is spoken", (t) => {
  const game = makePegs();
  const sim = new Sim(game, { player: "one-switch", late: 1500 });
  sim.choose("curbcut:form.list");
  const best = () =>
    game.screen().aim.marks.reduce((a, b) => ((b.value ?? "") > (a.value ?? "") ? b : a));
  const shots = boards.map(() => clearBoard(sim, game, () => sim.choose(best().label)));
  t.diagnostic(`shots: ${shots}`);
  assert.ok(Math.max(...shots) <= 8);
});

test("the checker finds nothing", () => {
  const sameWhen = ({ state }) => [state.board, state.struck];
  const next = (game, offered) =>
    game.screen().aim?.marks.find((mark) => mark.target && offered.includes(mark.id))?.id ??
    offered.find((id) => ["wait", "curbcut:form.list"].includes(id));
  check(makePegs, {
    screens: ["aim", "flight", "clear"],
    budget: 5,
    sameWhen,
    routes: [{ next }],
  }).assertPassed();
});
