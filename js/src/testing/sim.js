/** @import { Button, Game, Marker, Reply } from "../types.js" */
/** @import { SimOptions } from "./types.js" */

import { withErrors } from "../mistake.js";
import { Rules } from "../rules.js";
import { kit, withoutPage } from "./kit.js";

/**
 * A game in a host with no devices and no clock, with a simulated player. Any mistake of the game's
 * is thrown from the call that met it.
 *
 * Keys are named by code ("Enter", "KeyW") or by character ("u"), after any of "Ctrl+", "Alt+" and "Shift+".
 */
export class Sim {
  #rules;
  #sim;

  /** Opens it with nothing stored, past the first-run page. @param {Game} game @param {SimOptions} [options] */
  constructor(game, options = {}) {
    const rules = (this.#rules = new Rules(game, withoutPage));
    this.#sim = withErrors(() => new kit.Simulation(rules, JSON.stringify(options)));
    this.#do(() => {});
  }

  /**
   * Gets the highlight to an item or a command by real presses, and selects it.
   * @param {string} name Its label, or else its id.
   * @returns {{ presses: number, stopsPassed: number }}
   */
  choose(name) {
    const [presses, stopsPassed] = this.#do(() => this.#sim.choose(this.find(name) ?? name));
    return { presses, stopsPassed };
  }

  /** The id of whatever has this label on the top screen. @param {string} label */
  find(label) {
    return this.#sim.find(label);
  }

  /** Presses a key for 80 ms, then rests for 270 ms. @param {string} key */
  tap(key) {
    this.#do(() => this.#sim.tap(key));
  }

  /** @param {string} key @param {number} millis */
  hold(key, millis) {
    this.#do(() => this.#sim.hold(key, millis));
  }

  /** @param {string} key */
  down(key) {
    this.#do(() => this.#sim.down(key));
  }

  /** @param {string} key */
  up(key) {
    this.#do(() => this.#sim.up(key));
  }

  /** Taps a button of a standard gamepad. @param {number} button */
  tapGamepad(button) {
    this.#do(() => this.#sim.gamepad(button));
  }

  /** Taps a button of the on-screen pad. @param {Button} button */
  touch(button) {
    this.#do(() => this.#sim.touch(JSON.stringify(button)));
  }

  /** Clicks as a screen reader does. @param {string} id */
  click(id) {
    this.#do(() => this.#sim.click(id));
  }

  /** Puts this in the text field. @param {string} text */
  type(text) {
    this.#do(() => this.#sim.enter(text));
  }

  /** Lets time pass. @param {number} millis */
  wait(millis) {
    this.#do(() => this.#sim.wait(millis));
  }

  /** As a running game's `refresh`. @param {Reply} [reply] */
  refresh(reply) {
    this.#do(() => this.#sim.update(this.#rules.json(reply)));
  }

  /** Reloads the page: `game` starts afresh, with what is stored. @param {Game} game */
  reload(game) {
    this.#rules = new Rules(game, withoutPage);
    this.#do(() => this.#sim.reload(this.#rules));
  }

  /** Changes the player's settings to those of a stored profile. @param {Record<string, unknown>} profile */
  setProfile(profile) {
    this.#do(() => this.#sim.profile(JSON.stringify({ version: 1, ...profile })));
  }

  /** What the player did, saw and heard since the last call. Brackets mark the highlight. */
  takeTranscript() {
    return this.#sim.transcript();
  }

  /** The steps of a script that does it all again. */
  get steps() {
    return this.#sim.steps();
  }

  /** The simulated time. */
  get now() {
    return this.#sim.now();
  }

  /** The id of the top screen. */
  get screen() {
    return this.#sim.screen();
  }

  /** The id of what is highlighted. */
  get highlight() {
    return this.#sim.highlight();
  }

  /** The last message. */
  get caption() {
    return this.#sim.caption();
  }

  /** What the game is given to draw of an aim, a charge, an armed side or a count. @returns {Marker | undefined} */
  get marker() {
    return JSON.parse(this.#sim.marker()) ?? undefined;
  }

  /** @template T @param {() => T} step */
  #do(step) {
    const outcome = withErrors(step);
    const fault = this.#sim.fault();
    if (fault) throw this.#rules.errorOf(fault);
    return outcome;
  }
}
