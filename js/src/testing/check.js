/** @import { Game } from "../types.js" */
/** @import { CheckOptions, Report } from "./types.js" */

import { Mistake, withErrors } from "../mistake.js";
import { kit } from "./kit.js";
import { Maker } from "./maker.js";

/**
 * Explores a game as a player would, and says where it strands them.
 * @template {Game} G
 * @param {() => G} makeGame Makes the game as on a first visit, with all its state inside it.
 *   `Math.random` is seeded meanwhile.
 * @param {CheckOptions<G>} [options]
 * @returns {Report}
 */
export function check(makeGame, options = {}) {
  const { sameWhen, kept, noFail, routes = [], ...plain } = options;
  const data = {
    ...plain,
    patience: undefined,
    sameWhen: Boolean(sameWhen),
    kept: Boolean(kept),
    noFail: Boolean(noFail),
    routes: routes.map(({ link, saved, ids }) => ({
      link,
      ids,
      saved: saved && JSON.stringify({ version: 1, ...saved }),
    })),
  };
  const { for_a_person: forAPerson, ...report } = JSON.parse(
    run(makeGame, options, (maker) => kit.check(maker, JSON.stringify(data))),
  );
  const assertPassed = () => {
    if (report.findings.length > 0) throw new Error(`\n${report.text}`);
  };
  return { ...report, forAPerson, assertPassed };
}

/**
 * Plays an input script, such as a finding's, and answers with what the player saw and heard.
 * @param {() => Game} makeGame
 * @param {string} script
 * @returns {string}
 */
export function replay(makeGame, script) {
  return run(makeGame, {}, (maker) => kit.replay(maker, script));
}

/** @param {() => Game} makeGame @param {CheckOptions<never>} options @param {(maker: Maker) => string} task */
function run(makeGame, options, task) {
  if (typeof makeGame !== "function") {
    throw new Mistake("give a function that makes the game, since many are needed");
  }
  const maker = new Maker(makeGame, options);
  const outcome = withErrors(() => {
    try {
      return task(maker);
    } catch (thrown) {
      throw maker.errors[0] ?? thrown;
    }
  });
  if (maker.errors.length > 0) throw maker.errors[0];
  return outcome;
}
