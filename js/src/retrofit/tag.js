// The settings that the script's own tag gives.

/** @import { RetrofitSettings } from "./types.js" */

const controls = ["keys", "targets", "point"];
const texts = [...controls, "id", "title", "text", "help", "speak", "exit", "game"];
const numbers = ["speed", "wait"];
const flags = ["restart", "fit"];

/** @param {DOMStringMap} data @returns {RetrofitSettings | undefined} */
export function settingsOfTag(data) {
  /** A misspelt name is passed on, to be refused; another tool's is none of our business. @param {string[]} known */
  const namesLike = (known) =>
    Object.keys(data).filter((name) => known.some((it) => it.slice(0, 3) === name.slice(0, 3)));
  if (namesLike(controls).length === 0) return undefined;
  /** @param {string} name @param {string} [text] */
  const read = (name, text) => {
    if (numbers.includes(name)) return Number(text) || text;
    return flags.includes(name) && /^(true|false)$/.test(text ?? "") ? text === "true" : text;
  };
  const names = namesLike([...texts, ...numbers, ...flags]);
  return Object.fromEntries(names.map((name) => [name, read(name, data[name])]));
}
