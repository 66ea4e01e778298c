/** @typedef {(call: (...values: unknown[]) => unknown) => (...values: unknown[]) => unknown} Guard */

import { gunzip } from "./gunzip.js";

/**
 * Compiles a module that is gzipped and in base64.
 * @param {string} packed
 * @returns {Promise<WebAssembly.Module>}
 */
export async function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  if (typeof DecompressionStream === "undefined") return WebAssembly.compile(gunzip(bytes));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
