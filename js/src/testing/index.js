// Simulated players and the checker, for a game's tests under Node.

export { check, replay } from "./check.js";
export { Sim } from "./sim.js";
