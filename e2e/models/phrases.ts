// The site's language files, so that a test need not repeat a translation's words.

import { readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "../support/paths.ts";

export const languages = ["es", "de", "fr", "ar", "ja"];

/** `owner` is a game's folder, or else the phrase is the engine's. It must be on one line. */
export function phrase(language: string, key: string, owner?: string): string {
  const folder = owner ? path.join("games", owner) : path.join("crates", "curbcut");
  const text = readFileSync(path.join(repository, folder, "languages", `${language}.ftl`), "utf8");
  const [, found] = new RegExp(`^${key} = (.+)$`, "m").exec(text) ?? [];
  if (!found) throw new Error(`${folder} has no phrase ${key} in ${language}`);
  return found;
}
