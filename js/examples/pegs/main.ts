import { start } from "curbcut";
import { makePegs } from "./game.js";
import { paint } from "./paint.js";

const game = makePegs();
await start({ ...game, draw: (frame) => paint(game.state, frame) });
