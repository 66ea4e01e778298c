// What `index.js` exports, with the types.

export * from "./index.js";
export type * from "./types.js";
