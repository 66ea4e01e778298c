import assert from "node:assert/strict";
import test from "node:test";
import { keysByCode } from "../src/retrofit/key-codes.js";
import { Reading } from "../src/retrofit/settings.js";

const writings = [
  "Left=ArrowLeft, Drop it=Space",
  "\ufeff Left = ArrowLeft ,\r\n\tDrop it=Space,\r\n",
  "Left=ArrowLeft; Drop it=Space;",
  "Left=ArrowLeft Drop it=Space",
];

for (const keys of writings) {
  test(`the keys ${JSON.stringify(keys)} are read`, () => {
    const reading = new Reading("data-");
    assert.deepEqual(reading.settings({ keys }).keys, [
      { label: "Left", code: "ArrowLeft" },
      { label: "Drop it", code: "Space" },
    ]);
    assert.deepEqual(reading.problems, []);
  });
}

test("any text gives keys that can be sent, or a reason", () => {
  const scraps =
    "Left|Go on|pause|é|𝄞|=|=|=|,|,|;| |\n|\0|“|ArrowLeft|Space|KeyA|37|__proto__".split("|");
  let seed = 1;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  let found = 0;
  for (let round = 0; round < 20_000; round++) {
    const text = Array.from({ length: 1 + below(12) }, () => scraps[below(scraps.length)]).join("");
    const reading = new Reading("data-");
    const { keys } = reading.settings({ keys: text });
    assert.ok(
      keys.every(({ label, code }) => label.trim() && keysByCode.has(code)),
      text,
    );
    assert.equal(new Set(keys.map((key) => key.label)).size, keys.length, text);
    assert.ok(keys.length + reading.problems.length > 0 || /^[,\s]*$/.test(text), text);
    found += keys.length;
  }
  assert.ok(found > 100);
});
