// Fetches language files for the engine. crates/curbcut-web/src/output/languages.rs reads this.

/** @import { About, LanguageFile } from "../types.js" */

import { translations } from "../built/languages.js";

/** @typedef {{ language: string, shell?: string | undefined, game?: string | undefined }} Files */

/** After this long the game starts in English, and changes when the files come. */
const patience = 5000;

export class Languages {
  /** @type {[tag: string, name: string][]} Those that have a file to fetch. */
  offered;
  /** @type {Files | undefined} */
  ready;
  /** The language in which the game has brought the engine's phrases, so that ours is not needed. */
  spared = "";
  #gameFiles;
  /** @type {Map<LanguageFile, Promise<string>>} */
  #fetched = new Map();

  /** @param {About["words"]} gameFiles */
  constructor(gameFiles) {
    const entries = Object.entries(gameFiles ?? {});
    this.#gameFiles = new Map(entries.filter(([, file]) => typeof file === "function"));
    const tags = new Set([...Object.keys(translations), ...this.#gameFiles.keys()]);
    this.offered = [...tags].map((tag) => [tag, translations[tag]?.name ?? ownName(tag)]);
  }

  /** @param {string} language @returns {Promise<Files>} */
  async fetch(language) {
    const isIt = (/** @type {string} */ tag) => plainTag(tag) === plainTag(language);
    const own = [...this.#gameFiles].find(([tag]) => isIt(tag))?.[1];
    const ours = language === this.spared ? undefined : translations[language]?.file;
    const [shell, game] = await Promise.all([ours, own].map((file) => file && this.#textOf(file)));
    return { language, shell, game };
  }

  /**
   * Gets the player's language before the game starts. If that fails, the engine asks again and
   * tells the player.
   * @param {string} language
   * @param {(run: () => void, delay: number) => unknown} later
   */
  async fetchAhead(language, later) {
    // A lone `retrofit.js` must not greet everyone whose browser is not English with a failure.
    const isTheBrowsers = navigator.languages.some((tag) => isAlike(tag, language));
    const files = this.fetch(language).catch(() => (isTheBrowsers ? { language } : undefined));
    const tooLate = new Promise((resolve) => later(() => resolve(undefined), patience));
    this.ready = await Promise.race([files, tooLate]);
  }

  /** @param {LanguageFile} file */
  #textOf(file) {
    const text = this.#fetched.get(file) ?? read(file);
    this.#fetched.set(file, text);
    return text.catch((error) => {
      this.#fetched.delete(file);
      console.warn(`Curbcut: a language file is missing: ${error}`);
      throw error;
    });
  }
}

/** @param {LanguageFile} file */
async function read(file) {
  const found = typeof file === "function" ? await file() : file;
  if (found instanceof Response && !found.ok) throw new Error(`${found.url} gave ${found.status}`);
  const text =
    found instanceof Response ? await found.text() : typeof found === "string" ? found : found?.default;
  if (typeof text !== "string") throw new Error("its function gave no text, response or module");
  return text;
}

/** @param {string} tag */
function plainTag(tag) {
  return tag.toLowerCase().replaceAll("_", "-");
}

/** @param {string} one @param {string} other */
function isAlike(one, other) {
  return plainTag(one).split("-")[0] === plainTag(other).split("-")[0];
}

/** @param {string} tag */
function ownName(tag) {
  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
