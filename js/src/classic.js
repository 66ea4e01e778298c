// The package as one classic script, which is `retrofit.js`. Its tag may say what to retrofit.

import { prepare, retrofit, retrofitFrom } from "./retrofit/retrofit.js";
import { settingsOfTag } from "./retrofit/tag.js";
import { start } from "./start.js";
import { TileMap } from "./tile-map.js";

const tag = document.currentScript;
const settings = tag && settingsOfTag(tag.dataset);

Object.assign(window, { Curbcut: { retrofit, start, TileMap } });
// A later script may call `retrofit`, by when the game's own listeners would be ahead of ours.
if (tag?.getAttribute("src")?.includes("retrofit")) prepare();
// The cause has been shown and logged.
if (settings) retrofitFrom(settings, "data-").catch(() => {});
