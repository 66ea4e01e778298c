// A way through every screen of the hub and of each game. A new game adds its own here.

import type { Page } from "@playwright/test";
import { Adventure } from "./adventure.ts";
import { crawl } from "./crawler.ts";
import { Game, profileKey } from "./game.ts";
import { Golf } from "./golf.ts";
import { ids, Island } from "./island.ts";
import { Rally, wholeRun } from "./rally.ts";
import { firstLevel, Sokoban } from "./sokoban.ts";

/** Called with the name of each screen, while it is open. */
export type Look = (name: string) => Promise<void>;
type Tour = (page: Page, look: Look) => Promise<void>;

/** Selects each id in turn, and looks at what it leads to. An id that ends in `?` may be absent. */
async function visit(game: Game, look: Look, route: string): Promise<void> {
  for (const step of route.split(" ")) {
    const id = step.replace(/\?$/, "");
    if (id !== step && !(await game.liveItem(id).count())) continue;
    await game.activate(id);
    await look(id);
  }
}

async function askWhere(game: Game, look: Look): Promise<void> {
  await game.press("?");
  await look("where am I");
}

/** Lists this many games, with the pictures and the genres of the real ones. */
export async function listGames(page: Page, count: number): Promise<void> {
  const titles = ["Noughts and Crosses", "Pairs", "First Steps", "Four in a Row", "Draughts"];
  await page.route("**/games.json*", async (route) => {
    const { games } = await (await route.fetch()).json();
    const more = Array.from({ length: count - games.length }, (_, index) => ({
      ...games[index % games.length],
      id: `more-${index}`,
      title: `${titles[index % titles.length]} ${index + 1}`,
    }));
    await route.fulfill({ json: { games: [...games, ...more] } });
  });
}

const hub: Tour = async (page, look) => {
  const game = new Game(page);
  await game.visit("/");
  await look("front page");
  await visit(game, look, "genres back about next next back");
  await listGames(page, 24);
  await game.visit("/");
  await look("many games");
  await page.unrouteAll();
};

const carers: Tour = async (page, look) => {
  const game = new Game(page);
  const own = (route: string): Promise<void> =>
    visit(game, look, route.replace(/\S+/g, "curbcut:$&"));
  await game.visit("/");
  await own("carers player.add");
  await page.locator(".cc-field").fill("Maximiliana Featherstone");
  await own("done way.one-switch set-up.skip set-up.next set-up.next set-up.next set-up.unlocked");
  await own("player.2 shown back player.picture back player.remove");
  await game.activate("cancel");
  await own("back back");
  await game.visit("/");
  await look("two players");
  await own("players");
};

const newcomer: Tour = async (page, look) => {
  const game = new Game(page);
  const settings = await game.savedProfile();
  await game.store(
    profileKey,
    JSON.stringify({ ...settings, scheme: "direct", "scheme-unknown": true }),
  );
  await game.visit("/sokoban/");
  await look("first run");
  await game.store(profileKey, JSON.stringify({ ...settings, scheme: "two-switch" }));
  await game.visit("/sokoban/?scheme=one-switch");
  await look("trial");
  await game.store(profileKey, JSON.stringify(settings));
};

const shell: Tour = async (page, look) => {
  const sokoban = new Sokoban(page);
  await sokoban.visit("/sokoban/?level=1");
  await sokoban.activate("pause");
  await crawl(sokoban, look);
};

const sokoban: Tour = async (page, look) => {
  const game = new Sokoban(page);
  await game.visit("/sokoban/");
  await look("title");
  await visit(game, look, "collections back credits close? back? levels level:1");
  await askWhere(game, look);
  await game.activate(...firstLevel.pushes);
  await look("solved");
  await game.visit("/sokoban/?level=155");
  await look("largest level");
};

const island: Tour = async (page, look) => {
  const game = new Island(page);
  await game.visit("/island/");
  await look("title");
  await game.visit("/island/?seed=7");
  await look("map");
  await askWhere(game, look);
  await visit(game, look, `${ids.find} ${ids.trees} ${ids.back}? ${ids.more} ${ids.back}`);
  await visit(game, look, `${ids.build} ${ids.works} ${ids.back} ${ids.back}`);
  await visit(game, look, "pause actions curbcut:back help");
  await game.resume("");
  await look("a later map");
  await game.stage.locator("canvas").click({ button: "right", position: { x: 20, y: 70 } });
  await look("a tile's menu");
  await visit(game, look, `${ids.back}? ${ids.build} ${ids.works} woodcutter ${ids.done} crafts`);
};

const adventure: Tour = async (page, look) => {
  const game = new Adventure(page);
  await game.visit("/adventure/");
  await look("title");
  await visit(game, look, "chapters?");
  await game.visit("/adventure/?new");
  await game.listen(async () => {
    await look("a line");
    await game.activate("curbcut:next");
  });
  await look("scene");
  await askWhere(game, look);
  await visit(game, look, "hint curbcut:marks? curbcut:look? curbcut:back?");
  const now = [{ place: "platform", done: ["arrive", "take-spectacles", "take-kettle"] }];
  await game.store("curbcut.progress.adventure", JSON.stringify({ version: 1, now }));
  await game.visit("/adventure/?continue");
  await visit(game, look, "bag hold:kettle");
};

const prose: Tour = async (page, look) => {
  await new Game(page).visit("/adventure/read/");
  await look("the story as text");
};

const rally: Tour = async (page, look) => {
  const game = new Rally(page);
  await game.visit("/rally/");
  await look("title");
  await visit(game, look, "start file:1 own-name cancel ready-name");
  await game.hearTheCoach(() => visit(game, look, "curbcut:next"));
  await visit(game, look, "modes back stage:1");
  await game.hearTheCoach(() => game.activate("curbcut:next"));
  await look("how to drive");
  await game.resume({ screen: "race", stage: 1, inputs: "900s" });
  await visit(game, look, "curbcut:form.list? continue?");
  await game.wait();
  await look("race");
  await game.resume({ screen: "race", stage: 1, inputs: wholeRun });
  await look("count");
  await game.press("x");
  await look("stage clear");
  await visit(game, look, "stages curbcut:previous-page?");
};

const golf: Tour = async (page, look) => {
  const game = new Golf(page);
  await game.visit("/golf/");
  await look("title");
  await visit(
    game,
    look,
    "play curbcut:form.list? curbcut:form.list? curbcut:gauge.list? line:cup",
  );
  await visit(game, look, "curbcut:gauge.list? power:firm");
  await game.watchTheRoll();
  await look("holed");
  await visit(
    game,
    look,
    "pause main-menu courses course:1 holes back back new-course tool:bumper",
  );
};

export const tours: Record<string, Tour> = {
  hub,
  newcomer,
  shell,
  sokoban,
  island,
  adventure,
  prose,
  rally,
  golf,
  carers,
};
