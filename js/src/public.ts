// What `index.js` exports, with the types.

export * from "./index.js";
export type * from "./types.js";
export type * from "./retrofit/types.js";
export type { Tile } from "./tile-map.js";
