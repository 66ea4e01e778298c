import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { packed } from "../src/built/engine.js";
import { gunzip } from "../src/gunzip.js";

const unpacked = (/** @type {Buffer} */ bytes) => Buffer.from(gunzip(new Uint8Array(bytes)));

test("the engine unpacks as it does with zlib", () => {
  const bytes = Buffer.from(packed, "base64");
  assert.ok(unpacked(bytes).equals(gunzipSync(bytes)));
});

test("stored and fixed blocks unpack too, and the longest match", () => {
  const text = Buffer.concat([readFileSync(new URL(import.meta.url)), Buffer.alloc(70_000, 200)]);
  for (const options of [{ level: 0 }, { strategy: constants.Z_FIXED }]) {
    assert.ok(unpacked(gzipSync(text, options)).equals(text));
  }
});
