// What an old game does that would stop the page or wipe it, where no switch could help.

import { tidy } from "../page/elements.js";

/** Many games reload the page straight after an alert. */
const storageKey = "curbcut.retrofit.message";
const pickerInputs = "input[type=file], input[type=color]";

export class Interruptions {
  /** What the game last said, until the player has dismissed it. */
  message = "";
  isScanning = false;
  /** What to say in place of opening a file picker. */
  noPicker = () => "";
  /** Whether a real pointer has been used since the player's last choice, as a carer's would be. */
  #isByHand = false;
  #isOn;
  /** @type {string | undefined} What has been written over the page, in this task. */
  #written;

  /** @param {() => boolean} isOn */
  constructor(isOn) {
    this.#isOn = isOn;
  }

  install() {
    this.message = withStorage((storage) => storage.getItem(storageKey)) ?? "";
    const isConfined = () => this.#isOn() && this.isScanning;
    const wouldWipe = () => this.#isOn() && document.readyState !== "loading";
    replace(window, "alert", this.#isOn, (message) => this.#tell(message));
    // These must be answered at once, so they get the answer that does least.
    replace(window, "confirm", isConfined, (message) => (this.#tell(message), false));
    replace(window, "prompt", isConfined, (_, offered) => offered ?? "");
    replace(window, "open", isConfined, () => null);
    replace(document, "open", wouldWipe, () => document);
    for (const name of ["write", "writeln"]) {
      replace(document, name, wouldWipe, (...parts) => this.#write(parts.join("")));
    }
    this.#guardPickers(() => isConfined() && !this.#isByHand && (this.#tell(this.noPicker()), true));
  }

  playerActed() {
    this.#isByHand = false;
  }

  /** @param {() => boolean} refuses */
  #guardPickers(refuses) {
    /** @param {unknown} it */
    const stops = (it) => it instanceof Element && it.matches(pickerInputs) && refuses();
    addEventListener("pointerdown", (event) => (this.#isByHand ||= event.isTrusted), true);
    addEventListener("click", (event) => stops(event.target) && event.preventDefault(), true);
    // An input that is not in the page sends its click to no listener of ours.
    for (const name of ["click", "showPicker"]) {
      replace(HTMLInputElement.prototype, name, stops, () => undefined);
    }
    for (const name of ["showOpenFilePicker", "showSaveFilePicker", "showDirectoryPicker"]) {
      replace(window, name, refuses, () => Promise.reject(new Error(this.noPicker())));
    }
  }

  dismiss() {
    this.message = "";
    withStorage((storage) => storage.removeItem(storageKey));
  }

  /** @param {unknown} said */
  #tell(said = "") {
    const text = tidy(String(said));
    if (!this.message.includes(text)) this.message = tidy(`${this.message} ${text}`);
    withStorage((storage) => storage.setItem(storageKey, this.message));
  }

  /** The browser's own would also take every listener, ours included. @param {string} markup */
  #write(markup) {
    if (this.#written === undefined) {
      queueMicrotask(() => {
        for (const node of [...document.body.childNodes]) {
          if (!(node instanceof Element && node.matches(".curbcut"))) node.remove();
        }
        const page = document.createElement("div");
        document.body.prepend(page);
        page.append(document.createRange().createContextualFragment(this.#written ?? ""));
        this.#written = undefined;
        this.#tell(page.innerText);
      });
    }
    this.#written = (this.#written ?? "") + markup;
  }
}

/**
 * @param {object} owner
 * @param {string} name A function that the browser may lack.
 * @param {(self: unknown) => boolean} applies
 * @param {(...values: unknown[]) => unknown} ours
 */
function replace(owner, name, applies, ours) {
  const own = Reflect.get(owner, name);
  /** @type {ProxyHandler<Function>} */
  const handler = {
    apply: (_, self, values) => Reflect.apply(applies(self) ? ours : own, self ?? owner, values),
  };
  if (own) Reflect.set(owner, name, new Proxy(own, handler));
}

/** A frame may be denied storage. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
