// The page, as the engine sees it. crates/curbcut-js/src/engine/page.rs calls these methods.

/** @import { Engine } from "../built/engine.js" */
/** @import { View } from "../built/view.js" */
/** @import { About, Screen, Words } from "../types.js" */
/** @import { LookUp } from "../words.js" */

import { Phrasebook } from "../words.js";
import { Box } from "./box.js";
import { isTextField } from "./elements.js";
import { Languages } from "./languages.js";
import { Markup } from "./markup.js";
import { nativesUntil } from "./natives.js";
import { Sounds } from "./sounds.js";
import { refuseElements } from "./survey.js";

/**
 * @typedef {(target: EventTarget, kind: string, listener: (event: Event) => void) => void} Listen
 *
 * @typedef {object} Placing
 * @property {Element | undefined} [mount]
 * @property {Element | undefined} [markup]
 * @property {boolean} ring
 * @property {Guest} [guest] Given for a page that knows nothing of Curbcut.
 *
 * @typedef {object} Guest
 * @property {(target: EventTarget, kind: string, listener: (event: Event) => void) => boolean} relay
 *   Takes over a listener that must come before the page's own.
 * @property {(words: Words) => void} useWords Gives it the engine's phrases, before it is asked anything.
 * @property {(host: Host) => void} follow Called when the view or the held buttons may have changed.
 *
 * @typedef {object} Wiring
 * @property {About | undefined} about
 * @property {LookUp} lookUp
 * @property {AbortSignal} signal
 * @property {() => boolean} isGameRunning
 * @property {() => boolean} isEngineRunning
 * @property {(call: () => void) => void} whenFree
 * @property {() => void} refresh
 * @property {(message: string) => void} fault
 */

/** @type {Host[]} The games in this page, with the one that last had the focus first. */
let hosts = [];

export class Host {
  /** @type {View} */
  view = { paused: false, dialog: false, scanning: false, size: 100, placed: [] };
  /** @type {string[]} The buttons of the virtual gamepad that are down. */
  held = [];
  signal;
  natives;
  box;
  root;
  markup;
  fault;
  languages;
  #phrasebook;
  #placing;
  #wiring;
  #sounds;

  /** @param {Engine} engine @param {Placing} placing @param {Wiring} wiring */
  constructor(engine, placing, wiring) {
    this.#placing = placing;
    this.#wiring = wiring;
    this.signal = wiring.signal;
    this.fault = wiring.fault;
    this.natives = nativesUntil(this.signal);
    this.languages = new Languages(wiring.about?.words);
    this.#phrasebook = new Phrasebook(wiring.lookUp);
    const { words } = this.#phrasebook;
    placing.guest?.useWords(words);
    this.box = new Box(engine.style(), placing, this.signal);
    this.root = this.box.root;
    /** @type {Listen} */
    const listen = this.listen.bind(this);
    this.#sounds = new Sounds(listen, this.signal);
    const parts = { engine, wiring, listen, words, box: this.box, later: this.natives.setTimeout };
    this.markup = placing.markup && new Markup(placing.markup, placing, parts);

    hosts.push(this);
    listen(this.root, "focusin", () => (hosts = [this, ...hosts.filter((host) => host !== this)]));
    this.signal.addEventListener("abort", () => {
      hosts = hosts.filter((host) => host !== this);
      if (hosts.length === 0) window.speechSynthesis?.cancel();
    });
  }

  get pageLanguage() {
    const { about } = this.#wiring;
    if (about?.language || about?.words) return undefined;
    const holder = this.#placing.mount ?? this.#placing.markup ?? document.body;
    return holder.closest("[lang]")?.getAttribute("lang") ?? undefined;
  }

  /** @param {string} language */
  spareLanguage(language) {
    this.languages.spared = language;
  }

  /** @param {number} handle @param {string} language */
  useWords(handle, language) {
    this.#phrasebook.use(handle, language);
    // The package itself has words in what it adopts.
    if (this.markup) this.#wiring.refresh();
  }

  /** @param {Screen} screen */
  resolve(screen) {
    return this.markup ? this.markup.resolve(screen) : refuseElements(screen);
  }

  /** @type {Listen} */
  listen(target, kind, listener) {
    // It would reload the whole page, which is not the game's to do.
    if (kind === "pageshow" || !target) return;
    // What the game's own code sets off, such as by `click()`, is no input of the player's.
    /** @param {Event} event */
    const heard = (event) =>
      void (this.#wiring.isGameRunning() || this.signal.aborted || listener(event));
    if (this.#placing.guest?.relay(target, kind, heard)) return;
    target.addEventListener(kind, heard, { capture: true, signal: this.signal });
  }

  /** @param {KeyboardEvent} event */
  takesKey({ target, code }) {
    if (code === "Escape" && this.markup?.isConfined && !this.view.paused) return false;
    if (target instanceof Element && !target.matches("html, body")) return this.owns(target);
    // Anyone else would lose the keys that scroll the page.
    return hosts[0] === this && (this.view.scanning || !this.#placing.mount);
  }

  /** A switch player cannot bring the focus back, so theirs is taken from nearly anywhere. @param {Element} element */
  owns(element) {
    const { mount, markup } = this.#placing;
    const isFirst = hosts[0] === this && !element.closest(".curbcut");
    const isWithin = markup
      ? markup.contains(element) || this.box.element.contains(element)
      : !mount && isFirst;
    if (isTextField(element)) return isWithin && this.view.scanning;
    return isWithin || (isFirst && this.view.scanning);
  }

  /** @param {string} id */
  element(id) {
    return this.markup?.adoption.element(id);
  }

  /** @param {string} json */
  show(json) {
    this.view = JSON.parse(json);
    this.box.show(this.view);
    this.#placing.guest?.follow(this);
    return this.markup?.show(this.view) ?? false;
  }

  /** @param {string | undefined} id */
  highlight(id) {
    this.markup?.adoption.highlight(this.view.dialog ? undefined : id);
  }

  /** @param {string} id */
  pulse(id) {
    return this.markup?.adoption.pulse(id) ?? false;
  }

  get playsSounds() {
    return this.#sounds.canPlay;
  }

  /** @param {number} number @param {Uint8Array<ArrayBuffer>} [wav] */
  play(number, wav) {
    this.#sounds.play(number, wav);
  }

  fullscreen() {
    (this.#placing.mount ?? document.documentElement).requestFullscreen?.().catch(() => {});
  }

  /** @param {string} held @param {boolean} hasContactSwitch */
  settled(held, hasContactSwitch) {
    this.held = held.split(" ");
    this.box.element.toggleAttribute("data-contact", hasContactSwitch);
    this.#placing.guest?.follow(this);
  }
}
