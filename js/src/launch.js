// Puts a game, a page and an instance of the engine together.

/** @import { Engine } from "./built/engine.js" */
/** @import { Placing } from "./page/host.js" */
/** @import { Game, Reply, Running } from "./types.js" */
/** @import { Guard } from "./unpack.js" */
/** @import { LookUp } from "./words.js" */

import { instantiate, packed } from "./built/engine.js";
import { withErrors } from "./mistake.js";
import { Host } from "./page/host.js";
import { Rules } from "./rules.js";
import { unpack } from "./unpack.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * @param {Game} game
 * @param {Placing & { words?: string | undefined }} placing
 * @returns {Promise<{ running: Running, host: Host }>}
 */
export async function launch(game, placing) {
  const life = new AbortController();
  /** @type {LookUp} */
  const lookUp = (handle, key, blanks) =>
    life.signal.aborted ? key : engine.phrase(handle, key, blanks);
  /** @type {Rules} */
  const rules = new Rules(game, {
    lookUp,
    resolve: (screen) => host.resolve(screen),
    beforeAct: (action) => action.type === "choose" && host.markup?.choose(action.id),
    answerLater: (reply) => void reply.then((late) => refresh(late ?? undefined), reportError),
  });

  let depth = 0;
  /** @type {Guard} */
  const guard =
    (call) =>
    (...values) => {
      if (life.signal.aborted && depth === 0) return undefined;
      depth += 1;
      try {
        return call(...values);
      } catch (error) {
        // After a trap its state is unknown, and it must not keep the keys from the page.
        if (error instanceof WebAssembly.RuntimeError) queueMicrotask(() => life.abort());
        throw error;
      } finally {
        depth -= 1;
      }
    };
  /** @type {Engine} */
  const engine = await instantiate(await (compiled ??= unpack(packed)), guard);

  /** @type {Error[] | undefined} Those that are to be thrown to the caller. */
  let mistakes;
  /** @param {() => void} call */
  const throwing = (call) => {
    const found = (mistakes = /** @type {Error[]} */ ([]));
    try {
      withErrors(call);
    } finally {
      mistakes = undefined;
    }
    if (found[0]) throw found[0];
  };
  /** The engine cannot be called from within itself. @param {() => void} call */
  const whenFree = (call) => {
    if (depth > 0) queueMicrotask(() => whenFree(call));
    else if (!life.signal.aborted) call();
  };
  /** @param {Reply} [reply] */
  const refresh = (reply) =>
    whenFree(() =>
      throwing(() => {
        engine.update(rules.json(reply));
        if (game.draw) engine.redraw();
      }),
    );

  /** @type {Host} */
  const host = new Host(engine, placing, {
    about: game.about,
    lookUp,
    signal: life.signal,
    isGameRunning: () => rules.isRunning,
    isEngineRunning: () => depth > 0,
    whenFree,
    refresh,
    fault(message) {
      // Play goes on after damage to what was stored, and after a mistake in a language file.
      if (/^(the stored|language ")/.test(message)) return console.warn(`Curbcut: ${message}`);
      if (mistakes) mistakes.push(rules.errorOf(message));
      else queueMicrotask(() => reportError(rules.errorOf(message)));
    },
  });
  try {
    const prepare = () => withErrors(() => engine.prepare(host, rules, placing.words));
    const wanted = prepare();
    if (wanted) {
      await host.languages.fetchAhead(wanted, host.natives.setTimeout);
      prepare();
    }
    const { scrollX, scrollY } = window;
    throwing(() => engine.launch(host, rules, placing.words, Boolean(game.draw)));
    // A game halfway down a page must not pull every reader to it.
    if (placing.mount && !host.view.scanning) scrollTo(scrollX, scrollY);
  } catch (error) {
    life.abort();
    throw error;
  }
  const redraw = () => whenFree(engine.redraw);
  const stop = () => whenFree(() => life.abort());
  return { host, running: { words: rules.words, refresh, redraw, stop } };
}
