// Games that set no id are told apart by where they are.

import { expect, test } from "../support/test.ts";
import { fixtureUrl } from "../support/urls.ts";

const [here, elsewhere] = [() => fixtureUrl("clicker"), () => fixtureUrl("copy")];

test.beforeEach(async ({ page }) => {
  await page.route("**/fixtures/copy/**", async (route) => {
    const url = route.request().url().replace("/copy/", "/clicker/");
    await route.fulfill({ response: await route.fetch({ url }) });
  });
});

test("two games on one origin have their own progress and files", async ({ game }) => {
  await game.open(here());
  await game.activate("add", "add");
  await game.open(`${here()}index.html?from=a-link#top`);
  await expect(game.status).toHaveText("2 new");

  await game.open(elsewhere());
  await game.activate("add");
  await expect(game.status).toHaveText("1");
  await game.open(here());
  await expect(game.status).toHaveText("2 new");
});

test("each starts from the progress and files that they used to share", async ({ page, game }) => {
  await game.open(fixtureUrl("lamps"));
  await page.evaluate(storeUnderTheSharedId);
  await game.open(here());
  await expect(game.status).toHaveText("7 old");
  await game.activate("add");
  await game.open(elsewhere());
  await expect(game.status).toHaveText("7 old");

  await game.open(here());
  await expect(game.status).toHaveText("8 new old");
  await game.activate("forget");
  await game.open(here());
  await expect(game.status).toHaveText("8 new");
});

test("with no code for it in the game, two tabs count on from each other", async ({
  game,
  newTab,
}) => {
  await game.open(here());
  const other = await newTab();
  await other.visit(here());
  await other.activate("add", "add");
  await expect(game.status).toHaveText(/^2/);
  await game.activate("add");
  await expect(other.status).toHaveText(/^3/);
  await other.page.reload();
  await expect(other.status).toHaveText("3 new");
});

/** Runs in the page. */
function storeUnderTheSharedId(): Promise<unknown> {
  localStorage.setItem("curbcut.progress.game", '{"version":1,"count":7}');
  const opening = indexedDB.open("curbcut", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore("files").put(["old", new Uint8Array(1)], ["game", "old"]);
  return new Promise((stored) => (opening.onsuccess = () => stored(opening.result.close())));
}
