import { readFile } from "node:fs/promises";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { packageFolder } from "../support/paths.ts";
import { exampleUrl } from "../support/urls.ts";

test("the game in 40 lines is won with one switch, and outlasts a reload", async ({
  game,
  host,
  user,
  page,
}) => {
  const source = await readFile(`${packageFolder}/examples/lamps/main.ts`, "utf8");
  expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(40);
  await game.policeHighlight();
  await host.open(exampleUrl("lamps", oneSwitch));
  await user.choose("4");
  await page.reload();
  await host.expectShell();
  await expect(game.item("4")).toContainText("Off");
  await user.choose("0");
  await expect(game.caption).toHaveText("All out. You win!");
});

test("one press fires a ball in Pegs, along the sweeping aim", async ({
  game,
  host,
  user,
  synthesiser,
}) => {
  await host.open(exampleUrl("pegs", oneSwitch));
  await user.choose("curbcut:form.moving");
  await expect(game.status).toHaveText("Rainbow · 7 gold left · 0 shots");
  const picture = (): Promise<string> =>
    game.stage.locator("canvas").evaluate((it: HTMLCanvasElement) => it.toDataURL());
  const before = await picture();
  await game.wait(4000);
  expect(await picture()).not.toBe(before);
  await user.press();
  await game.wait(7500);
  await expect(game.status).toHaveText(/1 shot$/);
  expect(await synthesiser.heard()).toContainEqual(expect.stringMatching(/^\d+ (gold|pegs?)$/));
});

test("a three.js scene's objects are hotspots, for a switch and for a pointer", async ({
  game,
  host,
  user,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 520 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host.open(exampleUrl("garden", oneSwitch));
  await expect(game.item("west")).toHaveAccessibleName("Light West lantern");
  await user.choose("west", "curbcut:use", "north", "curbcut:use");
  await expect(game.item("boat")).toHaveCount(0);

  const { x, y, width, height } = (await game.item("east").boundingBox())!;
  expect(x).toBeGreaterThan(380);
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(game.status).toHaveText("3 of 3 lit");
  await user.choose("boat", "curbcut:use");
  await expect(game.caption).toHaveText("The boat drifts round the pond.");
});

test.describe("a Svelte game that keeps its markup", () => {
  test.beforeEach(async ({ game, host, page }) => {
    // Equal chances leave the pack in order: cards 1 and 2 are a pair, and so on.
    await page.addInitScript(() => (Math.random = () => 0.5));
    await host.open(exampleUrl("pairs", oneSwitch));
    await game.wait();
  });

  test("has no button twice, and offers a hidden one only once it shows", async ({
    game,
    user,
    page,
    synthesiser,
  }) => {
    await expect(page.getByRole("button", { name: "Card 1", exact: true })).toHaveCount(1);
    await expect(game.item("page:Hint")).toHaveCount(0);
    await user.choose("#card-1", "#card-3", "#card-1", "#card-5", "page:Hint");
    await expect(game.caption).toHaveText("Try cards 1 and 2.");
    await user.choose("#card-1", "#card-2");
    await game.wait(2000);
    expect(await synthesiser.heard()).toContain("A pair!");
    await expect(game.highlight).toBeFocused();
  });

  test("is confined by each of its dialogs, and follows a remount", async ({
    game,
    user,
    page,
    host,
  }) => {
    await user.choose("#card-1", "page:Menu");
    await expect(game.item("#card-1")).toHaveCount(0);
    await user.choose("page:New Deal");
    await game.wait();
    await expect(game.item("page:Close")).toHaveCount(0);
    await game.expectHighlight("page:Keep Playing");
    await user.choose("pause", "continue", "page:Keep Playing", "page:New Deal", "page:Deal");
    await expect(page.locator("dialog")).toHaveCount(0);
    await user.choose("#card-12");
    await expect(game.caption).toHaveText("Note");
    await host.expectApart(host.shell, page.locator("nav"));
  });

  test("takes a mouse's click once, and speaks what came of it", async ({ game, page }) => {
    await page.locator("#card-1").click();
    await page.locator("#card-2").click();
    await expect(game.caption).toHaveText("Sun. A pair!");
  });
});
