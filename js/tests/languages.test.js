import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { TileMap } from "curbcut";
import { Sim, check } from "curbcut/testing";
import { keys } from "../src/retrofit/phrases.js";
import { about, showing } from "./games.js";

const en = `title = Bell
ring = Ring
rope = Rope
rung = { $count ->
    [one] One ring for { $names }
   *[other] { $count } rings for { $names }
}`;
const es = `title = Campana
ring = Tocar
rung = { $count ->
    [one] Un toque para { $names }
   *[other] { $count } toques para { $names }
}`;

function makeBell(files = { en, es }) {
  let rings = 0;
  const heard = [];
  return {
    heard,
    about: { ...about, words: files },
    screen: (words) => ({
      id: "tower",
      title: words.phrase("title"),
      items: ["ring", "rope"].map((id) => ({ id, label: words.phrase(id) })),
    }),
    act(action, words) {
      if (action.type === "language") heard.push([action, words.language]);
      if (action.type !== "choose") return;
      return words.phrase("rung", { count: ++rings, names: ["Ana", "Luis"] });
    },
  };
}

test("a change of language is heard of, and loses nothing", () => {
  const bell = makeBell();
  const sim = new Sim(bell);
  sim.choose("Ring");
  assert.equal(sim.caption, "One ring for Ana and Luis");
  for (const id of ["pause", "settings", "curbcut:languages", "curbcut:language.es"]) sim.click(id);
  assert.deepEqual(bell.heard, [[{ type: "language", language: "es" }, "es"]]);
  for (const id of ["curbcut:back", "continue"]) sim.click(id);
  sim.choose("Tocar");
  assert.equal(sim.caption, "2 toques para Ana y Luis");
});

test("a phrase that a translation lacks is spoken in English", () => {
  const sim = new Sim(makeBell(), { link: "lang=es&speech=voice" });
  sim.tap("ArrowDown");
  sim.wait(3000);
  assert.match(sim.takeTranscript(), /voice: Campana[^]*voice, en: Rope/);
});

test("a game with plain strings is spoken in the language that it states", () => {
  const game = showing({ items: [{ id: "a", label: "Porta" }] });
  const sim = new Sim({ ...game, about: { ...about, language: "pt" } }, { link: "speech=voice" });
  sim.wait(3000);
  sim.choose("pause");
  sim.wait(3000);
  assert.match(sim.takeTranscript(), /voice: Porta[^]*voice, en: Continue/);
});

test("a test is told of a mistake in a file, in a tag or in a blank", () => {
  const mistyped = makeBell({ en, es: "rnig = Tocar" });
  assert.throws(() => new Sim(mistyped, { link: "lang=es" }), /line 1: no phrase has the key "rnig"/);
  assert.throws(() => new Sim(makeBell({ es })), /has no text for words.en/);
  const blank = { ...makeBell(), act: (_, words) => words.phrase("rung", { count: null }) };
  assert.throws(() => new Sim(blank).choose("Ring"), /in the blanks of "rung", count is missing/);
});

test("the checker finds a missing phrase, and text that bypasses the files", () => {
  const problems = (files, language) =>
    check(() => makeBell(files), { language, budget: 5 }).findings.map((it) => it.problem);
  assert.deepEqual(problems({ en, es: `${es}\nrope = Cuerda` }, "es"), []);
  assert.match(problems({ en, es }, "es").join(), /rope/);
  assert.match(problems({ en }, "en-XA").join(), /Ana|Luis/);
});

test("a map's kinds are renamed, and counted by the game's phrase", () => {
  const files = { en: "tree = Tree\ntrees = { $count } trees", es: "tree = Pino\ntrees = { $count } pinos" };
  const kinds = (name) => ({
    grass: { name: "-", one: "-", several: "-" },
    tree: { name, one: name, counted: "trees" },
  });
  const tiles = new TileMap(3, 1, kinds("Tree"));
  for (const x of [0, 1, 2]) tiles.set(x, 0, { content: "tree" });
  const sim = new Sim({
    ...showing({ map: { id: "wood", tiles, regions: [{ name: "Wood" }] } }, (action, words) => {
      if (action.type === "language") tiles.rename(kinds(words.phrase("tree")));
    }),
    about: { ...about, words: files },
  });
  const toSpanish = ["pause", "settings", "curbcut:languages", "curbcut:language.es"];
  for (const id of [...toSpanish, "curbcut:back", "continue"]) sim.click(id);
  sim.takeTranscript();
  for (const key of ["ArrowLeft", "ArrowRight", "v", "v"]) sim.tap(key);
  assert.match(sim.takeTranscript(), /Pino[^]*\d pinos/);
  assert.throws(() => tiles.rename({}), /the kind grass is missing/);
});

test("the template is the engine's file, and has each of the retrofit's phrases with its blanks", () => {
  const template = readFileSync(new URL(import.meta.resolve("curbcut/en.ftl")), "utf8");
  const line = (key) => new RegExp(`^${key} = .*`, "m").exec(template)?.[0] ?? `no ${key}`;
  for (const [key, ...blanks] of Object.values(keys)) {
    assert.deepEqual(line(key).match(/^\S+|(?<=\$)\w+/g), [key, ...blanks]);
  }
  const used = Object.values(keys).map(([key]) => key);
  assert.deepEqual(
    template.match(/^retrofit-\S+/gm).filter((key) => !used.includes(key)),
    [],
  );
});
