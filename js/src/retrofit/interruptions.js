// What an old game does that would stop the page or wipe it, where no switch could help.

import { tidy } from "../page/elements.js";

/** Many games reload the page straight after an alert. */
const storageKey = "curbcut.retrofit.message";

export class Interruptions {
  /** What the game last said, until the player has dismissed it. */
  message = "";
  isScanning = false;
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

/** @param {object} owner @param {string} name @param {() => boolean} applies @param {(...values: unknown[]) => unknown} ours */
function replace(owner, name, applies, ours) {
  const own = Reflect.get(owner, name).bind(owner);
  Reflect.set(owner, name, (/** @type {unknown[]} */ ...values) =>
    (applies() ? ours : own)(...values),
  );
}

/** A frame may be denied storage. @template T @param {(storage: Storage) => T} use */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
