/** @import { RetrofitSettings } from "./types.js" */

import { launch } from "../launch.js";
import { Mistake } from "../mistake.js";
import { documentReady } from "../page/elements.js";
import { Clock } from "./clock.js";
import { Interruptions } from "./interruptions.js";
import { OldGame } from "./old-game.js";
import { Reading } from "./settings.js";
import { Shield } from "./shield.js";
import { misses } from "./whereabouts.js";

/** A canvas changes with no event, so its phases and its words are looked for this often. */
const glance = 250;

/** A game has this long to draw what a selector is meant to find. */
const patience = 4000;

/** @type {{ shield: Shield, clock: Clock, interruptions: Interruptions } | undefined} */
let installed;
let hasStarted = false;

/** Gets ahead of the game's listeners and timers. Nothing changes for it until `retrofit`. */
export function prepare() {
  if (!installed) {
    const shield = new Shield();
    const interruptions = new Interruptions(() => shield.state !== "off");
    installed = { shield, clock: new Clock(), interruptions };
    for (const part of Object.values(installed)) part.install();
  }
  return installed;
}

/**
 * Makes the game in this page playable by switch, touch pad, gamepad and speech, with no change to
 * its source. A setting that is wrong is logged and left out. If no control is left, it rejects, and
 * the page goes on as it was.
 * @param {RetrofitSettings} given
 * @returns {Promise<void>}
 */
export function retrofit(given) {
  return retrofitFrom(given, "");
}

/**
 * @param {RetrofitSettings} given
 * @param {string} prefix What its settings' names start with, for its messages.
 * @returns {Promise<void>}
 */
export async function retrofitFrom(given, prefix) {
  if (typeof document === "undefined") {
    throw new Mistake("retrofit() needs a page; call it in the browser");
  }
  if (hasStarted) {
    throw new Mistake("this page is retrofitted already; use either the tag's data or one call");
  }
  const reading = new Reading(prefix);
  const settings = reading.settings(given);
  const { problems } = reading;
  for (const problem of problems) console.error(`Curbcut: ${problem}`);
  const hasControls = [settings, ...settings.phases].some(
    (it) => it.keys.length > 0 || it.targets || it.point,
  );
  if (!hasControls) {
    return fail(
      new Mistake(problems[0] ?? "there is nothing to play with; give keys, targets or point"),
    );
  }

  hasStarted = true;
  const { shield, clock } = prepare();
  const letGo = () => {
    shield.state = "off";
    clock.run(1);
  };
  shield.state = "closed";
  try {
    await documentReady();
    // Not sooner, since a page may need its timers in order to load.
    clock.run(0);
    const game = new OldGame(settings, prepare());
    const { host, running } = await attach(game, settings.words, shield, letGo);
    /** @param {string[]} found */
    const tell = (found) => running.refresh({ news: found.slice(0, 3).join(". ") || undefined });
    tell(problems);
    host.natives.setTimeout(() => {
      // With phases, it may be yet to come.
      const found = settings.phases.length > 0 ? [] : misses(settings, prefix);
      for (const miss of found) console.warn(`Curbcut: ${miss}`);
      if (settings.keys.length === 0) tell(found);
    }, patience);
  } catch (error) {
    letGo();
    console.error(error);
    return fail(error);
  }
}

/**
 * @param {OldGame} game
 * @param {string | undefined} words
 * @param {Shield} shield
 * @param {() => void} letGo
 */
async function attach(game, words, shield, letGo) {
  let refresh = () => {};
  const { running, host } = await launch(game, {
    markup: document.body,
    ring: true,
    words,
    guest: {
      relay: shield.relay.bind(shield),
      useWords: (words) => game.useWords(words),
      follow: (host) => void (game.follow(host) && refresh()),
    },
  });
  refresh = () => running.refresh();
  host.signal.addEventListener("abort", letGo);

  const look = () => {
    host.natives.setTimeout(look, glance);
    const news = host.view.paused ? "" : game.commentary.news(host.view.scanning);
    // Later advice takes the place of any that is still waiting, so a score is never read out late.
    if (news || game.isStale) running.refresh({ advice: news || undefined });
  };
  look();
  return { host, running };
}

/** Whoever added the tag may never open the console. @param {unknown} error */
async function fail(error) {
  await documentReady();
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.textContent = `Curbcut could not start: ${error instanceof Error ? error.message : error}`;
  notice.style.cssText =
    "all:initial;display:block;position:fixed;z-index:2147483647;inset:auto 0 0;padding:.5em 1em;" +
    "background:#14161f;color:#f4f1e8;font:16px system-ui,sans-serif;pointer-events:none";
  document.documentElement.append(notice);
  throw error;
}
