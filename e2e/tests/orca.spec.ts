// The real Orca screen reader, with real key presses.

import { expect, test } from "@playwright/test";
import { listenWithOrca } from "../models/orca.ts";
import { servedUrl } from "../support/urls.ts";

const KEYS = { u: "Up", r: "Right", d: "Down", l: "Left" };

test("Orca hears each move of a level, and the win", async () => {
  const moves = [..."dlUrrrdLullddrUluRuulDrddrruLdlUU"];
  const keys = moves.map((move) => KEYS[move.toLowerCase()]);
  const { load, steps } = await listenWithOrca(servedUrl("sokoban/?level=1&scheme=direct"), [
    ...keys,
    "wait:2",
  ]);

  const heard = [load, ...steps].flatMap(({ utterances }) => utterances);
  expect(heard).toContainEqual(expect.stringContaining("Level 1. Push 2 boxes onto goals."));
  const wordsFor = (move, index) =>
    move === move.toUpperCase()
      ? `^Pushed ${keys[index].toLowerCase()}`
      : `^${keys[index]}, \\d, \\d`;
  expect(heard.slice(heard.findIndex((text) => text.startsWith("Down")))).toEqual(
    [...moves.slice(0, -1).map(wordsFor), "^Next Level", "^Solved in 33 moves"].map((words) =>
      expect.stringMatching(words),
    ),
  );
});

test("Orca hears the same bump twice, each menu, and a change in a dialog", async () => {
  const expected = [
    ["Left", /^The box is blocked/],
    ["Left", /^The box is blocked/],
    ["p", /^Continue .*Paused$/],
    ["Down", /^Undo /],
    ["Down", /^Settings /],
    ["Return", /^Text to Speech Off .*Settings$/],
    ["Down", /^Voice /],
    ["Down", /^Stuck Box Warning On /],
    ["Return", /^Stuck Box Warning, Off\. When on, /],
    ["p", /Level 1$/],
    ["Tab", /^Push down, 2, 4 /],
    ["Return", /^Push left, 4, 5 .*Pushed down to 2, 5$/],
  ];
  const keys = expected.map(([key]) => key);
  const { steps } = await listenWithOrca(servedUrl("sokoban/?level=1&scheme=direct"), keys);
  expect(steps.map(({ step, text }) => [step, text])).toEqual(
    expected.map(([key, words]) => [key, expect.stringMatching(words)]),
  );
});

test("Orca takes a newcomer from the first page into a round", async () => {
  const keys = ["Down", "Return", "Return", "wait:2", "Return", "wait:1", "Down"];
  const { load, steps } = await listenWithOrca(servedUrl(), keys);
  expect([load, ...steps].map(({ text }) => text).join(" ")).toMatch(
    /How do you play\?.*Keys, touch, mouse.*Choose a game.*Play,? Level 1.*Push 2 boxes.*Down, 3, 5/,
  );
});

test("Orca hears Island's moves, keep, bookmarks and chords, and a placement", async () => {
  const exploring = [
    ["Up", /^Grass, 16, 15$/],
    ["f", /^Grass, 17, 15$/],
    ["h", /^1 west, 1 south$/],
    ["ctrl+1", /^Bookmark 1 set/],
    ["s", /^Grass, 16, 15$/],
    ["1", /Grass, 17, 15$/],
    ["ctrl+r", /Which resource\?/],
    ["1", /0 wood|Wood,? 0/],
    ["alt+Left", /\w+ \d+|Nothing to the west/],
    ["ctrl+d", /\d+ grass/],
  ];
  // Show Me leads to the next tree to mark. At the top speed, the three are soon down.
  const felling = ["shift+o", "c", "shift+o", "c", "shift+o", "c", "plus", "plus", "wait:20"];
  const placing = [
    ["b", /Works/],
    ["Return", /Woodcutter/],
    ["Return", /Placing Woodcutter/],
    ["q", /Can go here/],
    ["Return", /Woodcutter ordered/],
  ];
  const expected = [...exploring, ...felling.map((key) => [key, /^/]), ...placing];
  const keys = expected.map(([key]) => key);
  const { steps } = await listenWithOrca(servedUrl("island/?seed=7&scheme=direct"), keys);
  expect(steps.map(({ step, text }) => [step, text])).toEqual(
    expected.map(([key, words]) => [key, expect.stringMatching(words)]),
  );
});
