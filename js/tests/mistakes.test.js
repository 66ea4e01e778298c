import assert from "node:assert/strict";
import test from "node:test";
import { retrofit, start } from "curbcut";
import { Sim } from "curbcut/testing";
import { about, showing } from "./games.js";

const one = [{ id: "a", label: "A" }];

for (const [screen, message] of [
  [
    { items: [{ id: "a", lable: "A" }] },
    'screen "room": items[0].lable is not a field; did you mean label?',
  ],
  [{ items: [...one, ...one] }, 'screen "room": the id "a" is used twice; give each its own'],
  [{ text: () => "Hi" }, 'screen "room": text is a function; give its value'],
  [{ tick: NaN }, 'screen "room": tick must be a whole number from 0 to 4294967295, not "NaN"'],
  [
    { adopt: "button" },
    'screen "room": adopt needs a page; to test it here, list its items, each with its element',
  ],
]) {
  test(message, () =>
    assert.throws(() => new Sim(showing(screen)), { name: "CurbcutError", message }),
  );
}

test("a game that is not one is told what it lacks", () => {
  assert.throws(() => new Sim({ about }), /has no screen\(\)/);
  assert.throws(() => new Sim({ ...showing({}), about: { id: "a" } }), /about: title is missing/);
  assert.throws(
    () => new Sim({ ...showing({}), save: () => ({}) }),
    /only one of save\(\) and load\(\)/,
  );
  assert.throws(
    () => new Sim({ ...showing({}), save: () => 7, load() {} }),
    /save\(\) must return an object/,
  );
  assert.throws(() => new Sim({ about, screen: async () => ({}) }), /is a promise/);
  assert.throws(() => new Sim(showing({}), { player: "one switch" }), /did you mean one-switch\?/);
});

test("after a mistake in a reply the screen stays, and the game goes on", () => {
  let reply = { sound: "wni" };
  const sim = new Sim(showing({ items: one }, () => reply));
  assert.throws(() => sim.click("a"), /in the reply, sound cannot be "wni"; did you mean win\?/);
  reply = "Better";
  sim.click("a");
  assert.equal(sim.caption, "Better");
});

test("what a game throws is the error's cause", () => {
  const cause = new RangeError("off the end");
  const sim = new Sim(showing({ items: one }, () => assert.fail(cause)));
  assert.throws(() => sim.click("a"), {
    message: 'screen "room": act() threw RangeError: off the end',
    cause,
  });
});

test("on a server, importing changes nothing and starting says why it cannot", async () => {
  const { execFileSync } = await import("node:child_process");
  const script = `
    const before = Reflect.ownKeys(globalThis).length;
    await import("curbcut");
    console.log(Reflect.ownKeys(globalThis).length - before);`;
  const added = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: import.meta.dirname,
  });
  assert.equal(String(added).trim(), "0");
  await assert.rejects(start(showing({})), /needs a page/);
  await assert.rejects(retrofit({ keys: "Go=Space" }), /needs a page/);
});

test("a Set is not saved as an empty object", () => {
  const game = { ...showing({}), save: () => ({ found: new Set([1]) }), load() {} };
  assert.throws(() => new Sim(game), /found as a Set, which JSON cannot hold; give \[...found\]/);
});
