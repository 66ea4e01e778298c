// Finds the shell's screens by trying what is on them, so that a new one is checked unasked.

import type { Game } from "./game.ts";
import { withPages, type Pages } from "./lists.ts";

/** These leave the page, reach outside it, or change a setting without opening anything. */
const notFollowed: RegExp[] = [
  /^(continue|cancel|exit|slower|undo|restart|main-menu)$/,
  /^curbcut:(back$|backup\.|blank|previous-page|next-page|fullscreen|player\.\d)/,
  /^curbcut:(value|typing|voice|language\.|keys\.reset|more-text|help\.\d|setting\.scheme$)/,
];

/** Calls `check` on the open dialog and on each that it leads to. Returns their names. */
export async function crawl(
  game: Game,
  check: (name: string) => Promise<void>,
  seen: string[] = [],
  way = "",
): Promise<string[]> {
  const name = await withPages(game.page, choose, []);
  seen.push(name);
  await check(name);
  // Actions only repeats what the game and the pause menu have.
  const ids = way === "actions" ? [] : await withPages(game.page, openers, null);
  // Each key has the same page.
  const aKey = ids.find((id) => id.startsWith("curbcut:key."));
  for (const id of ids.filter((id) => !notFollowed.some((pattern) => pattern.test(id)))) {
    if (id.startsWith("curbcut:key.") && id !== aKey) continue;
    const reached = await withPages(game.page, choose, [id]);
    if (reached === name) continue;
    if (!seen.includes(reached)) await crawl(game, check, seen, id);
    let back = await withPages(game.page, choose, ["curbcut:back", "cancel"]);
    if (back === reached) {
      await game.page.keyboard.press("Escape");
      back = await withPages(game.page, choose, []);
    }
    if (back !== name) throw new Error(`${id} has no way back to ${name}`);
  }
  return seen;
}

/** Selects the first of these that is there, and returns the name of the dialog that is then open. */
function choose({ find, all }: Pages, ids: string[]): string {
  const wanted = (): HTMLElement | undefined => ids.flatMap((id) => find(id) ?? [])[0];
  if (ids.length && all().some(wanted)) wanted()!.click();
  return document.querySelector(".cc-heading")!.textContent;
}

function openers({ all }: Pages): string[] {
  const selector = "[role=dialog] button:not([data-kind=on], [data-kind=off], [data-kind=leave])";
  const buttons = all().flatMap(() => document.querySelectorAll<HTMLElement>(selector).values());
  return [...new Set(buttons.map((button) => button.dataset.curbcutId!))];
}
