// Island, played with each device.

import { ids } from "../models/island.ts";
import * as players from "../models/players.ts";
import { audit } from "../support/audit.ts";
import { desktop, phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

test.describe("trees are felled and a woodcutter is placed", () => {
  test.describe("on a phone", () => {
    test.use(phone);

    test("with the pad and the buttons, and no gesture", async ({ island, synthesiser }) => {
      const { choose } = players.touchPlayer(island);
      await island.begin("scheme=direct&speech=voice");
      await island.tapTile(-1, -1);
      await island.padButton("right").tap();
      await island.wait(1000);
      await expect(island.caption).toHaveText("Grass");
      expect(await synthesiser.heard()).toContain("Grass, 16, 15");

      await island.padButton("a").tap();
      await expect(island.dialog).toHaveAccessibleName("Grass");
      for (const id of [ids.find, ids.trees, "chop"]) await choose(id);
      for (let tree = 0; tree < 2; tree++) {
        for (const id of [ids.more, ids.nextMatch, "chop"]) await choose(id);
      }

      await island.waitForWood(9, choose);
      for (const id of [ids.build, ids.works, "woodcutter", ids.nextSite]) await choose(id);
      await island.wait();
      await island.tapTile(0, 0);
      await island.expectOrdered();
    });
  });

  test("with a gamepad", async ({ island, gamepads }) => {
    const player = players.gamepadPlayer(island, gamepads);
    const fromMenu = async (...route: string[]) => {
      await gamepads.press("a");
      for (const id of route) await player.choose(id);
    };
    await island.begin();
    await gamepads.connect();
    await gamepads.press("up");
    await expect(island.caption).toHaveText("Grass");

    await fromMenu(ids.find, ids.trees);
    for (const id of ["chop", ids.nextMatch, "chop", ids.nextMatch, "chop"]) await fromMenu(id);
    await island.waitForWood(9, fromMenu);
    await fromMenu(ids.build, ids.works, "woodcutter");
    await expect(island.stage).toHaveAttribute("data-cursor", "blocked");
    for (const way of ["left", "down", "left", "up", "up"] as const) {
      if ((await island.stage.getAttribute("data-cursor")) === "blocked") await gamepads.press(way);
    }
    await expect(island.caption).toContainText("Can go here");
    await gamepads.press("a");
    await island.expectOrdered();
    await gamepads.press("b");
    await island.expectHighlight("woodcutter");
  });

  test("with Enter alone", async ({ island }) => {
    const { choose } = players.oneSwitchPlayer(island);
    await island.policeHighlight();
    await island.begin(`scheme=one-switch&scan=${players.scanMillis}&speech=off`);
    const marking = [ids.find, ids.trees, "chop", ids.nextMatch, "chop", ids.nextMatch, "chop"];
    for (const id of marking) await choose(id);
    await island.waitForWood(9, choose);
    for (const id of [ids.build, ids.works, "woodcutter", ids.nextSite, ids.place])
      await choose(id);
    await island.expectOrdered();
  });
});

test("chords reach the game, and not the browser", async ({ island, recorder }) => {
  const chords: [string, RegExp][] = [
    ["Control+1", /^Bookmark 1 set/],
    ["Control+0", /^Bookmark 0 set/],
    ["Control+r", /^Which resource/],
    ["Control+1", /^(0 wood|Wood,? 0)/],
    ["Control+v", /^Which side/],
    ["Control+e", /^Grass, grass, grass$/i],
    ...["Up", "Right", "Down", "Left"].map((way): [string, RegExp] => [
      `Alt+Arrow${way}`,
      /^(\w+ \d+|Nothing to the)/,
    ]),
    ...[..."esdf"].map((key): [string, RegExp] => [`Control+${key}`, /^\d+ \w+/]),
  ];
  await island.begin();
  for (const [chord, answer] of chords) {
    await island.press(chord);
    await expect(island.caption, chord).toHaveText(answer);
    expect(await recorder.take("cancelledKeys"), chord).toContain(chord.split("+")[1]);
  }
});

test("a reload resumes the game, the cursor and the bookmarks", async ({ page, island }) => {
  await island.begin();
  await island.markTrees();
  await island.press("Control+3");
  await island.waitForWood(3);
  await island.press("-", "h", "h", "ArrowUp");
  await island.wait(1000);
  const status = await island.status.textContent();

  await page.reload();
  await expect(island.status).toHaveText(status!);
  await island.press("h");
  await expect(island.caption).toHaveText("1 south");
  await island.press("3");
  await expect(island.caption).toHaveText(/^(Tree|Sapling)/);
});

test("the hub leads to the game, back, and into it again", async ({ page, island }) => {
  await island.open("/?scheme=direct");
  await expect(island.item("game:island").locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await island.item("game:island").click();
  await expect(page).toHaveURL("/island/");
  await island.expectHighlight("new");
  await island.wait(1000);
  await island.press("Enter");
  const frame = await island.frame();
  const { x } = await island.tileAt(0, 0);
  expect(Math.abs(x - frame.x - frame.width / 2), "the keep is in the middle").toBeLessThan(2);
  await island.markTrees();
  await island.wait(1000);

  await island.activate("pause", "exit");
  await island.expectHighlight("game:island");
  await island.item("continue").click();
  await expect(island.ring).toBeVisible();
  await island.press("Enter");
  await expect(island.dialog).toHaveAccessibleName(/^Tree.*marked/);
});

test("each newcomer gets islands of their own", async ({ page, island }) => {
  await island.open("/island/?scheme=direct");
  await island.layOut();
  const first = await island.picture();
  await page.reload();
  await island.layOut();
  expect((await island.picture()) === first).toBe(false);
});

for (const [device, screen] of Object.entries({ desktop, phone })) {
  for (const scheme of ["direct", "one-switch"]) {
    test.describe(`on a ${device}, in the ${scheme} scheme`, () => {
      test.use(screen);

      test("axe finds nothing", async ({ page, island }) => {
        await page.clock.resume();
        await island.remember({ scheme, scan: 20_000 });
        await island.open("/island/");
        await audit(page, "the title");
        for (const [place, route] of Object.entries({
          "the map": ["new"],
          "the buildings": [ids.build, ids.works],
          "the map's menu": [ids.back, ids.back, ids.more],
          "Go To": scheme === "direct" ? [ids.goTo] : [ids.back, ids.goTo],
        })) {
          await island.activate(...route);
          await audit(page, place);
        }
      });
    });
  }
}
