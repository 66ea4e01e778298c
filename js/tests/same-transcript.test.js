import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { replay } from "curbcut/testing";

const data = new URL("../../crates/curbcut/tests/data/", import.meta.url);
const read = (name) => readFileSync(new URL(name, data), "utf8").replaceAll("\r\n", "\n");
const steps = (a, b) =>
  Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));

/** The README's game. */
function makeLamps() {
  const start = [true, false, false, false, true, true, false, true, false];
  let lamps = start;
  return {
    about: { id: "game", title: "Lamps" },
    screen: () => ({
      id: "lamps",
      title: "Lamps",
      text: "Put every lamp out. Each flips its neighbours too.",
      grid: { columns: 3, rows: 3 },
      items: lamps.map((toggle, n) => ({ id: String(n), label: `Lamp ${n + 1}`, toggle })),
      commands: ["restart"],
    }),
    act({ id }) {
      lamps = id === "restart" ? start : lamps.map((lit, n) => lit !== steps(n, Number(id)) <= 1);
      const lit = lamps.filter(Boolean).length;
      return lit === 0 ? { sound: "win", say: "All out. You win!" } : `${lit} lit`;
    },
  };
}

test("WebAssembly gives the transcript that native code does", () => {
  assert.equal(replay(makeLamps, read("lamps.script")), read("lamps.transcript"));
});
