/** @import { Game, Options, Running } from "./types.js" */

import { launch } from "./launch.js";
import { Mistake } from "./mistake.js";
import { documentReady, findElement } from "./page/elements.js";

/**
 * Starts a game in this page. It rejects if the first screen has a mistake; a later one is thrown
 * from `refresh`, or reported as an uncaught error, and the screen before it stays.
 * @template {object} Saved
 * @param {Game<Saved>} game
 * @param {Options} [options]
 * @returns {Promise<Running>}
 */
export async function start(game, options = {}) {
  if (typeof document === "undefined") {
    throw new Mistake("start() needs a page; call it in the browser, or test with curbcut/testing");
  }
  const { mount, markup, ring = true, words, ...unknown } = options;
  for (const name of Object.keys(unknown)) {
    throw new Mistake(`${name} is not an option; use one of mount, markup, ring, words`);
  }
  if (mount && markup) throw new Mistake("mount and markup cannot both be given; leave one out");
  await documentReady();
  const place = {
    mount: mount === undefined ? undefined : findElement("mount", mount),
    markup: markup === undefined ? undefined : findElement("markup", markup),
  };
  const { running } = await launch(game, { ...place, ring, words });
  return running;
}
