import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { gzipSync } from "node:zlib";

const budget = 650_000;

test("the whole runtime, as one script, keeps to its budget", (context) => {
  const script = readFileSync(new URL("../dist/curbcut.js", import.meta.url));
  const size = gzipSync(script, { level: 9 }).length;
  context.diagnostic(`${size} bytes gzipped`);
  assert.ok(size <= budget, `${size} bytes gzipped, over the budget of ${budget}`);
});
