import type { Game } from "../models/game.ts";
import * as players from "../models/players.ts";
import { firstLevel } from "../models/sokoban.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

async function winALevelAndLeave(game: Game, player: players.Player, setUp = "") {
  await game.policeHighlight();
  await game.open(`/${setUp}`);
  await player.choose("game:sokoban");
  await expect(game.heading).toHaveText("Sokoban");
  await expect(game.page).toHaveURL("/sokoban/");
  await player.choose("play");
  await expect(game.status).toHaveText("Level 1, 0 moves");

  if (player.move) for (const move of firstLevel.moves) await player.move(move);
  else for (const push of firstLevel.pushes) await player.choose(push);
  await expect(game.dialog).toHaveAccessibleName("Solved");
  await expect(game.dialog).toContainText("33 moves");
  await expect(game.caption).toHaveText("Solved in 33 moves.");

  await player.choose("next");
  await expect(game.status).toHaveText("Level 2, 0 moves");
  await player.pause();
  await expect(game.dialog).toHaveAccessibleName("Paused");
  await player.choose("exit");
  await expect(game.item("game:sokoban")).toBeVisible();
  await expect(game.page).toHaveURL(({ pathname }) => pathname === "/");
}

test.describe("from the hub, a level is won and the game is left", () => {
  test("with keys", ({ game }) => winALevelAndLeave(game, players.keyboardPlayer(game)));

  test("with a gamepad", ({ game, gamepads }) =>
    winALevelAndLeave(game, players.gamepadPlayer(game, gamepads)));

  test("with a mouse alone", ({ game }) => winALevelAndLeave(game, players.mousePlayer(game)));

  test("with bare clicks", ({ game }) => winALevelAndLeave(game, players.clickPlayer(game)));

  test("with Enter alone", ({ game }) => {
    const setUp = `?scheme=one-switch&scan=${players.scanMillis}`;
    return winALevelAndLeave(game, players.oneSwitchPlayer(game), setUp);
  });

  test("with Space and Enter", ({ game }) =>
    winALevelAndLeave(game, players.twoSwitchPlayer(game), "?scheme=two-switch"));

  test.describe("on a phone", () => {
    test.use(phone);
    test("by touch", ({ game }) => winALevelAndLeave(game, players.touchPlayer(game)));
  });
});
