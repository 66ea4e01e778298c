import assert from "node:assert/strict";
import test from "node:test";
import { TileMap } from "curbcut";
import { Sim } from "curbcut/testing";
import { makeCounter, showing } from "./games.js";

const players = [
  "keyboard",
  "gamepad",
  "touch",
  "clicks",
  "one-switch",
  "two-switch",
  "step-and-wait",
  "inverse",
];

for (const player of players) {
  test(`the ${player} player finishes a game`, () => {
    const sim = new Sim(makeCounter(), { player });
    for (let turn = 0; turn < 3; turn++) sim.choose("Add one");
    assert.equal(sim.screen, "won");
    assert.equal(sim.caption, "Now 3");
  });
}

test("a transcript has what was highlighted and spoken", () => {
  const sim = new Sim(makeCounter(), { player: "one-switch", link: "scan=1000" });
  assert.deepEqual(sim.choose("add"), { presses: 1, stopsPassed: 0 });
  assert.match(sim.takeTranscript(), /\[Add one\][^]*tap Enter[^]*voice: Now 1/);
});

test("progress outlasts a reload, and what load refuses is told to the author", () => {
  const sim = new Sim(makeCounter());
  sim.choose("Add one");
  sim.reload(makeCounter());
  sim.choose("Add one");
  assert.equal(sim.caption, "Now 2");
  const load = () => assert.fail("too old");
  assert.throws(
    () => sim.reload({ ...makeCounter(), load }),
    /set aside: load\(\) threw .*too old/,
  );
});

test("a change that no action made is taken up by refresh", () => {
  const screen = { items: [{ id: "a", label: "A" }] };
  const sim = new Sim(showing(screen));
  screen.items.push({ id: "b", label: "Late" });
  assert.equal(sim.find("Late"), undefined);
  sim.refresh("It came");
  assert.equal(sim.find("Late"), "b");
  assert.equal(sim.caption, "It came");
});

test("a map follows its tiles, and a tool comes with its spot", () => {
  const kind = (name) => ({ name, one: name.toLowerCase(), several: `${name.toLowerCase()}s` });
  const tiles = new TileMap(40, 30, {
    grass: kind("Grass"),
    tree: kind("Tree"),
    stump: kind("Stump"),
  });
  tiles.set(6, 5, { content: "tree" });
  const tools = [
    { command: { id: "fell", label: "Fell", keys: ["g"] }, on: ["tree"], refusal: "No tree" },
  ];
  const map = { id: "wood", tiles, regions: [{ name: "Wood", landmark: { x: 5, y: 5 } }], tools };
  const sim = new Sim(
    showing({ map }, (action) => {
      tiles.set(action.x, action.y, { content: "stump" });
      return `${action.id} at ${action.x}, ${action.y}`;
    }),
  );
  const heard = ["g", "ArrowRight", "g", "ArrowLeft", "ArrowRight"].map(
    (key) => (sim.tap(key), sim.caption),
  );
  assert.equal(heard[0], "No tree");
  assert.match(heard[1], /Tree/);
  assert.equal(heard[2], "fell at 6, 5");
  assert.match(heard[4], /Stump/);
  assert.deepEqual(tiles.get(6, 5), { terrain: "grass", content: "stump", note: null, region: 0 });
});

test("a tile that is refused changes nothing", () => {
  const tiles = new TileMap(2, 2, { sand: { name: "Sand", one: "sand", several: "sand" } });
  assert.throws(
    () => tiles.set(0, 0, { region: 3, content: "palm" }),
    /content cannot be "palm"; use one of sand/,
  );
  assert.throws(() => tiles.set(2, 0, {}), /2, 0 is off the map/);
  assert.throws(() => new TileMap(4097, 1, {}), /limits of 1 × 1 and 4,096 × 4,096/);
  assert.equal(tiles.get(0, 0).region, 0);
  assert.equal(tiles.get(-1, 0), undefined);
});

test("hotspots, a dialogue, an aim, a charge, steering and text each give their action", () => {
  const actionAfter = (screen, play, reply) => {
    const actions = [];
    play(
      new Sim(
        showing(screen, (action) => (actions.push(action), reply)),
        { player: "clicks" },
      ),
    );
    return actions.findLast((action) => action.type !== "tick");
  };
  const marks = [{ id: "m", label: "Middling", at: 22.5 }];
  const gate = {
    id: "gate",
    verb: "Open",
    name: "Gate",
    rect: { x: 0.1, y: 0.1, width: 0.2, height: 0.2 },
  };

  assert.deepEqual(
    actionAfter({ scene: { hotspots: [gate] } }, (sim) => sim.choose("Open Gate")),
    { type: "scene", intent: "tap", id: "gate" },
  );
  const dialogue = { done: "told", lines: [{ text: "Hello" }] };
  assert.deepEqual(
    actionAfter({ dialogue }, (sim) => (sim.wait(2000), sim.tap("Enter"))),
    { type: "choose", id: "told" },
  );
  const aim = { id: "shot", min: -45, max: 45, marks };
  const pick = (sim) => (
    sim.setProfile({ aiming: "list", charging: "list" }),
    sim.choose("Middling")
  );
  assert.deepEqual(actionAfter({ aim }, pick), { type: "aimed", id: "shot", angle: 22.5 });
  assert.deepEqual(actionAfter({ charge: { id: "hit", marks } }, pick), {
    type: "charged",
    id: "hit",
    power: 22.5,
  });
  const road = { tick: 20, steering: { lane: 1, lanes: 3 } };
  assert.deepEqual(
    actionAfter(road, (sim) => {
      sim.click("curbcut:speed.fast");
      sim.hold("ArrowLeft", 200);
    }),
    { type: "steer", side: "left" },
  );
  const ask = { askForText: { id: "name", prompt: "Name", maxLength: 9 } };
  const typed = actionAfter(
    { items: [{ id: "a", label: "A" }] },
    (sim) => (sim.click("a"), sim.type("<b>Jo"), sim.click("curbcut:done")),
    ask,
  );
  assert.deepEqual(typed, { type: "text", id: "name", text: "<b>Jo" });
});
