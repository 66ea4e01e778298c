// A page that knows nothing of Curbcut, as a game that it can run.

/** @import { Host } from "../page/host.js" */
/** @import { Action, Command, Game, Reply, Screen, Words } from "../types.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Interruptions } from "./interruptions.js" */
/** @import { Phrase } from "./phrases.js" */
/** @import { Controls, Phase, Settings } from "./settings.js" */
/** @import { Shield } from "./shield.js" */
/** @import { RetrofitKey } from "./types.js" */

import { findAll, tidy } from "../page/elements.js";
import { Commentary, isVisible } from "./commentary.js";
import { keysByCode } from "./key-codes.js";
import { Keys, commandsOf, tapLength } from "./keys.js";
import { Pace } from "./pace.js";
import { phrasesOf } from "./phrases.js";
import { Pointing, pointIn } from "./point.js";
import { sendClick } from "./synthetic.js";
import { itemsOf } from "./targets.js";
import { gameArea, gameElements } from "./whereabouts.js";

/** Someone who is holding the key themselves needs no sound of ours on top of the game's. */
const silence = { sound: { notes: [{ pitch: 0, length: 1, loudness: 0 }] } };

/** @implements {Game} */
export class OldGame {
  commentary;
  /** @type {Host | undefined} */
  #host;
  #settings;
  /** @type {Phrase} */
  #phrase = (name) => name;
  #id;
  #title;
  #shield;
  #interruptions;
  /** The game's own message that is on show. */
  #message = "";
  #keys;
  #pace;
  #pointing = new Pointing();
  /** @type {Phase | undefined} */
  #phase;
  /** @type {Command[]} */
  #commands = [];
  /** Whether the next click is a right-click. */
  #isArmed = false;
  /** Whether someone who does not scan has asked for the grid. */
  #wantsPoint = false;

  /** @param {Settings} settings @param {{ shield: Shield, clock: Clock, interruptions: Interruptions }} parts */
  constructor(settings, { shield, clock, interruptions }) {
    this.#interruptions = interruptions;
    this.#settings = settings;
    this.#shield = shield;
    interruptions.noPicker = () => this.#phrase("noPicker");
    this.#id =
      settings.id ??
      `page${location.pathname.replace(/index\.html?$/, "").replace(/[^\w-]/g, "-")}`;
    this.#title = settings.title ?? tidy(document.title);
    this.commentary = new Commentary(settings.speak);
    this.#pace = new Pace(clock, settings);
    // From the canvas, a key also reaches the body, the document and the window.
    shield.findTarget = () => gameElements(settings)[0] ?? document.body;
    this.#keys = new Keys(clock, shield.findTarget);
    shield.onRelease = (code) =>
      this.#keys.release((holder) => (code ? holder === code : holder !== "latch"));
  }

  get about() {
    return { id: this.#id, title: this.#title || this.#phrase("title"), hub: this.#settings.exit };
  }

  /** @param {Words} words The engine's. */
  useWords(words) {
    this.#phrase = phrasesOf(words, this.#settings.phrases ?? {});
  }

  /** Whether there is another phase or message than the screen shows. */
  get isStale() {
    return this.#findPhase() !== this.#phase || this.#message !== this.#interruptions.message;
  }

  /** @returns {Controls} */
  get #controls() {
    return this.#phase ?? this.#settings;
  }

  /** @returns {Screen} */
  screen() {
    this.#enter(this.#findPhase());
    this.#message = this.#interruptions.message;
    if (this.#message) {
      const items = [{ id: "retrofit:ok", label: this.#phrase("ok") }];
      return { id: `message:${this.#message}`, title: this.#message, items, dialog: true };
    }
    const [{ text, keys, targets, point }, phrase] = [this.#controls, this.#phrase];
    const isPointing = Boolean(point) && (this.#pace.isScanning || this.#wantsPoint);
    const depth = this.#pointing.chosen.length;
    const cells = this.#pointing.items(isPointing ? point : undefined, phrase);
    const items = [...(targets && depth === 0 ? itemsOf(targets, phrase) : []), ...cells];
    const waits = this.#pace.waits && !this.#phase?.runs;
    const second =
      targets && !this.#phase ? (targets.second ?? phrase("rightClick")) : (targets ?? point)?.second;

    // A phase such as "Game over" is where a player looks for Pause, so it keeps its list.
    const isAlone = !(targets || point || waits || this.#phase);
    const hasCross = !this.#pace.isScanning && matchMedia("(pointer: coarse)").matches;
    this.#commands = depth > 0 ? [] : commandsOf(keys, isAlone, hasCross);
    const ownCommands = this.#commands.map((command, index) => {
      return this.#keys.isLatched(keys[index])
        ? { ...command, label: phrase("letGo", command.id) }
        : command;
    });
    const restarts =
      this.#settings.restart !== false && !keys.some((key) => key.label === "restart");
    const id = this.#phase ? `phase:${this.#settings.phases.indexOf(this.#phase)}` : "play";
    return {
      id: isPointing ? `${id}:point:${depth}` : id,
      title: depth > 0 ? phrase("closer") : (this.#phase?.title ?? this.about.title),
      text: depth > 0 ? undefined : text,
      help: this.#settings.help,
      status: this.commentary.texts.filter(Boolean).join(". ").slice(0, 1000),
      noRepeat: keys.length > 0,
      tapOnly: false,
      items,
      options: this.#pace.options(phrase),
      commands: [
        ...ownCommands,
        second && items.length > 0
          ? {
              id: "retrofit:second",
              label: this.#isArmed ? phrase("disarm", second) : second,
              icon: "flag",
            }
          : null,
        point && !isPointing
          ? { id: "retrofit:point", label: phrase("point"), icon: "target" }
          : null,
        waits && { id: "retrofit:wait", label: phrase("wait"), icon: "clock" },
        (depth > 0 || this.#wantsPoint) && "back",
        restarts && { id: "restart", confirm: phrase("restartQuestion"), rank: "rare" },
      ],
    };
  }

  /** @param {Action} action @returns {Reply} */
  act(action) {
    this.commentary.playerActed();
    this.#interruptions.playerActed();
    if (action.type === "resetProgress") this.#pace.choices = {};
    if (action.type !== "choose" || this.#pace.choose(action.id)) return undefined;
    const [{ id }, { keys, targets, point }] = [action, this.#controls];
    const key = keys.find((each) => each.label === id);
    if (key) return this.#press(key);

    if (id === "restart") this.#restart();
    else if (id === "retrofit:ok") this.#interruptions.dismiss();
    else if (id === "retrofit:wait") this.#pace.step();
    else if (id === "retrofit:point") this.#wantsPoint = true;
    else if (id === "back") this.#wantsPoint &&= this.#pointing.chosen.length > 0;
    else if (id === "retrofit:second") this.#isArmed = !this.#isArmed;
    else if (point && id.startsWith("retrofit:cell:")) {
      const found = this.#pointing.choose(point, id);
      if (found) this.#click(found.canvas, found.x, found.y);
    } else {
      const element = this.#host?.element(id);
      if (element) this.#click(element, 0.5, 0.5);
    }
    if (id === "back") this.#pointing.chosen.pop();
    const second = (targets ?? point)?.second || this.#phrase("rightClick");
    return id === "retrofit:second" && this.#isArmed && this.#phrase("armed", second);
  }

  save() {
    return this.#pace.choices;
  }

  /** @param {object} saved */
  load(saved) {
    this.#pace.load(saved);
  }

  /**
   * Follows the shell: the game stands still behind it, and a key comes up with its button.
   * @param {Host} host
   * @returns {boolean} Whether the screen may have changed.
   */
  follow(host) {
    const { view, box, markup } = host;
    if (!this.#host && markup) {
      markup.room.findGame = () => gameArea(this.#settings);
      box.element.prepend(this.#pointing.holder);
    }
    this.#host = host;
    const isHeld = view.paused || this.#message !== "";
    [this.#shield.box, this.#shield.state] = [box.element, isHeld ? "closed" : "open"];
    const wasScanning = this.#pace.isScanning;
    this.#pace.isScanning = this.#interruptions.isScanning = view.scanning;
    if (markup && wasScanning !== view.scanning) {
      markup.room.canScroll = !view.scanning;
      queueMicrotask(() => markup.room.fit());
    }
    this.#pace.apply(isHeld, Boolean(this.#phase?.runs));
    queueMicrotask(() =>
      this.#keys.release(
        (holder) => holder.startsWith("pad:") && !host.held.includes(holder.slice(4)),
      ),
    );
    return wasScanning !== view.scanning;
  }

  /** @param {RetrofitKey} key @returns {Reply} */
  #press(key) {
    const realKey = this.#shield.pressing;
    const button = this.#commands.find((command) => command.id === key.label)?.button;
    const isByHand = !this.#pace.isScanning && realKey !== undefined;
    const least = isByHand ? Math.min(key.hold ?? tapLength, tapLength) : (key.hold ?? tapLength);
    // The game gets as long again to see the key come up.
    this.#pace.step(least + tapLength);
    if (this.#keys.isLatched(key)) {
      this.#keys.release((holder, each) => each === key);
      return this.#phrase("released", key.label);
    }
    const latches = key.latch && !isByHand;
    const holder = latches ? "latch" : isByHand ? realKey : button && `pad:${button}`;
    this.#keys.press(key, holder ?? undefined, least);
    return latches ? this.#phrase("held", key.label) : isByHand && silence;
  }

  /** @param {Element} element @param {number} x @param {number} y In fractions of it. */
  #click(element, x, y) {
    this.#pace.step();
    this.#host?.markup?.room.unscaled(() =>
      sendClick(element, pointIn(element.getBoundingClientRect(), x, y), this.#isArmed),
    );
    this.#isArmed = false;
  }

  #findPhase() {
    return this.#settings.phases.find(({ when }) => {
      return typeof when === "string" ? findAll("when", when).some(isVisible) : attempt(when);
    });
  }

  /** @param {Phase | undefined} phase */
  #enter(phase) {
    if (phase === this.#phase) return;
    [this.#phase, this.#isArmed, this.#pointing.chosen] = [phase, false, []];
    this.#keys.release((holder) => holder === "latch");
    this.#pace.step();
  }

  #restart() {
    const { restart } = this.#settings;
    if (typeof restart !== "string") return location.reload();
    if (keysByCode.has(restart)) return void this.#press({ label: "restart", code: restart });
    const [button] = findAll("restart", restart);
    return button ? this.#click(button, 0.5, 0.5) : location.reload();
  }
}

/** A test of a game's state may throw until that game has loaded. @param {() => unknown} test */
function attempt(test) {
  try {
    return Boolean(test());
  } catch {
    return false;
  }
}
