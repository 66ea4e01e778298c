// Finds the shell's screens by trying what is on them, so that a new one is checked unasked.

import type { Game } from "./game.ts";

/** These leave the page, reach outside it, or change a setting without opening anything. */
const notFollowed: RegExp[] = [
  /^(continue|cancel|exit|slower|undo|restart|main-menu)$/,
  /^curbcut:(back$|backup\.|blank|previous-page|next-page|fullscreen|player\.\d)/,
  /^curbcut:(value|typing|voice|keys\.reset|more-text|help\.\d|setting\.scheme$)/,
];

/** Calls `check` on the open dialog and on each that it leads to. Returns their names. */
export async function crawl(
  game: Game,
  check: (name: string) => Promise<void>,
  seen: string[] = [],
): Promise<string[]> {
  const name = await nameOfDialog(game);
  seen.push(name);
  await check(name);
  // Actions only repeats what the game and the pause menu have.
  for (const id of name === "Actions" ? [] : await openers(game)) {
    await game.activate(id);
    const reached = await nameOfDialog(game);
    if (reached === name) continue;
    const isNew = !seen.includes(reached);
    if (isNew) await crawl(game, check, seen);
    await goBack(game);
    if ((await nameOfDialog(game)) !== name) throw new Error(`${id} has no way back to ${name}`);
    // Each key has the same page, under the same name.
    if (!isNew && id.startsWith("curbcut:key.")) break;
  }
  return seen;
}

async function goBack(game: Game): Promise<void> {
  const way = game.liveItem("curbcut:back").or(game.liveItem("cancel"));
  if (await way.count()) await way.first().dispatchEvent("click");
  else await game.page.keyboard.press("Escape");
}

function nameOfDialog(game: Game): Promise<string> {
  return game.page.evaluate(() => document.querySelector(".cc-heading")!.textContent);
}

async function openers(game: Game): Promise<string[]> {
  const ids = new Set<string>();
  await game.onEachPage(async () => {
    const found = await game.dialog
      .locator("button:not([data-kind=on], [data-kind=off], [data-kind=leave])")
      .evaluateAll((buttons) => buttons.map((button) => button.dataset.curbcutId!));
    for (const id of found) ids.add(id);
  });
  return [...ids].filter((id) => !notFollowed.some((pattern) => pattern.test(id)));
}
