// Plays, with one switch, what `cargo xtask installs` has built.

import path from "node:path";
import { firstLevel } from "../models/sokoban.ts";
import { expect, test } from "../support/host-test.ts";
import { serveFolder } from "../support/static-server.ts";

const sokoban = { address: "sokoban/?level=1&", ids: firstLevel.pushes, ending: /^Solved/ };
const sites = {
  "git-site": sokoban,
  "crates-site": sokoban,
  "lamps/dist": { address: "?", ids: ["lamp:4", "lamp:0"], ending: /You win/ },
};

for (const [folder, { address, ids, ending }] of Object.entries(sites)) {
  test(`the game in ${folder} is won`, async ({ game, user }) => {
    const server = await serveFolder(path.join(process.env.CURBCUT_INSTALLS!, folder), "/");
    await game.open(`${server.url}${address}scheme=one-switch&scan=1000`);
    await user.choose(...ids);
    await expect(game.caption).toHaveText(ending);
    server.close();
  });
}
