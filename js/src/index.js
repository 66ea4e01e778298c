export { retrofit } from "./retrofit/retrofit.js";
export { start } from "./start.js";
export { TileMap } from "./tile-map.js";
