// Runs a file converter on the one file that the page sends. The module's `main` finds the bytes
// in `pickedFile` and posts its answer; `null` tells the page that there will be none. Before
// either, `true` tells it that the module has arrived.

import instantiate from "./game.js";

self.onmessage = async ({ data: file }) => {
  try {
    self.pickedFile = await file.arrayBuffer();
    const response = await fetch(new URL("game.wasm", import.meta.url));
    const module = await WebAssembly.compile(await response.arrayBuffer());
    // The page names the worker after its own version.
    const start = await instantiate(module, self.name, (call) => call);
    if (!start) throw new Error("the file converter is of another version than the page");
    self.postMessage(true);
    start();
  } catch (error) {
    console.error(error);
  }
  // The page heeds only the first answer.
  self.postMessage(null);
};
