// Runs a file converter on the one file that the page sends. The module's `main` finds the bytes
// in `pickedFile` and posts its answer; `null` tells the page that there will be none.

import start from "./game.js";

self.onmessage = async ({ data: file }) => {
  try {
    self.pickedFile = await file.arrayBuffer();
    await start({ module_or_path: new URL("game.wasm", import.meta.url) });
  } catch (error) {
    console.error(error);
  }
  // The page heeds only the first message.
  self.postMessage(null);
};
