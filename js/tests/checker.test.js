import assert from "node:assert/strict";
import test from "node:test";
import { check, replay } from "curbcut/testing";
import { about, makeCounter, showing } from "./games.js";

const rulesBroken = (report) => [...new Set(report.findings.map((finding) => finding.rule))];
const items = [{ id: "go", label: "Go" }];

test("a sound game passes, in full", () => {
  const report = check(makeCounter, { screens: ["count", "won"] });
  report.assertPassed();
  assert.deepEqual([report.states, report.exhaustive], [4, true]);
  assert.match(report.html, /<svg/);
});

test("a save that loses the game is found, with a script that shows it", () => {
  const makeGame = () => ({ ...makeCounter(), load() {} });
  const report = check(makeGame);
  assert.deepEqual(rulesBroken(report), ["bad-resume", "second-tab"]);
  assert.throws(() => report.assertPassed(), /bad-resume/);
  assert.match(replay(makeGame, report.findings[0].script), /Now 1[^]*reload/);
});

test("a throw, deep in the game, is a finding", () => {
  const makeGame = () => {
    let steps = 0;
    return {
      about,
      screen: () => ({ id: "path", title: "Path", status: steps, items }),
      act: () => (++steps === 5 ? null.step : "On"),
    };
  };
  const { findings } = check(makeGame);
  assert.equal(findings.length, 1);
  assert.match(findings[0].problem, /act\(\) threw TypeError/);
  assert.equal(findings[0].script.match(/click go/g).length, 5);
});

test("a game that never comes back is a finding, not a hang", () => {
  const act = () => {
    for (;;);
  };
  const { findings } = check(() => showing({ items }, act), { patience: 2000 });
  assert.match(findings[0].problem, /never came back/);
});

test("Math.random is seeded while a game is checked, and only then", () => {
  const real = Math.random;
  const makeGame = () => {
    let face = 1;
    return {
      about,
      screen: () => ({
        id: "die",
        title: "Die",
        status: face,
        items: [...items, { id: "again", label: "Again" }],
      }),
      act: () => `${(face = 1 + Math.floor(Math.random() * 6))}`,
    };
  };
  const report = check(makeGame);
  report.assertPassed();
  assert.ok(report.states > 1);
  assert.equal(Math.random, real);
});

test("state that is kept outside the game is named as the fault", () => {
  let shared = 0;
  const two = [...items, { id: "stay", label: "Stay" }];
  const makeGame = () => ({
    about,
    screen: () => ({ id: "s", title: "S", status: shared, items: two }),
    act: () => `${++shared}`,
  });
  assert.match(
    check(makeGame, { budget: 10 }).text,
    /keep all of the game's state inside the function/,
  );
});

test("routes, guides and measures get the real game", () => {
  const makeGame = () => {
    const state = { depth: 0 };
    return {
      about,
      state,
      screen: () => ({
        id: state.depth === 40 ? "bottom" : "stairs",
        title: "Stairs",
        items: [...items, { id: "fall", label: "Slide up" }],
      }),
      act: ({ id }) => `${(state.depth = id === "go" ? state.depth + 1 : 0)}`,
    };
  };
  const options = { screens: ["bottom"], budget: 5, sameWhen: (game) => game.state.depth };
  assert.deepEqual(rulesBroken(check(makeGame, options)), ["unreached-screen"]);
  check(makeGame, { ...options, routes: [{ ids: Array(40).fill("go") }] }).assertPassed();
  const routes = [{ next: (game) => (game.state.depth < 40 ? "go" : undefined) }];
  assert.deepEqual(
    rulesBroken(check(makeGame, { ...options, routes, kept: (game) => game.state.depth })),
    ["one-step-loss"],
  );
  assert.throws(() => check(makeGame, { kept: (game) => game.score.total }), TypeError);
  assert.throws(
    () => check(makeGame, { budgte: 5 }),
    /options: budgte is not a field; did you mean budget\?/,
  );
});

test("a waived finding passes, and stays in the report with its reason", () => {
  const makeGame = () => ({ ...makeCounter(), load() {} });
  const allow = ["bad-resume", "second-tab"].map((rule) => ({ rule, reason: "Rounds are short" }));
  const report = check(makeGame, { allow });
  report.assertPassed();
  assert.deepEqual(rulesBroken(report.allowed[0]), ["bad-resume"]);
  assert.match(report.text, /Rounds are short/);
});
