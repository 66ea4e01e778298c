import assert from "node:assert/strict";
import test from "node:test";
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
