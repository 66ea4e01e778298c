import { mousePlayer, twoSwitchPlayer } from "../models/players.ts";
import { expect, test } from "../support/test.ts";

const onePush = "#####\n#@$.#\n#####\n";
const twoPushes = "######\n#@$ .#\n######\n";
const noPlayer = "#####\n# $.#\n#####\n";

test.beforeEach(({ sokoban }) => sokoban.open("/sokoban/"));

test("a good file is played", async ({ sokoban }) => {
  await sokoban.importFile("Mine.xsb", `${onePush}\n${twoPushes}`);
  await expect(sokoban.caption).toContainText("2 levels loaded from Mine");
  await sokoban.item("level:1").click();
  await sokoban.press("ArrowRight");
  await expect(sokoban.caption).toHaveText("Solved in 1 move.");
});

test("a bad level is refused with its line and cause, and the rest load", async ({ sokoban }) => {
  await sokoban.importFile("Mixed.txt", `${onePush}\n${noPlayer}\n${twoPushes}`);
  await expect(sokoban.page.getByRole("group", { name: "Import" })).toContainText(
    "2 levels loaded from Mixed. 1 level was refused.",
  );
  await expect(sokoban.item("refusal:0")).toHaveText(/level 2.*line 5.*no player/i);
});

test("markup in a title and in a file's name stays text", async ({ page, sokoban }) => {
  await sokoban.importFile("<b>Bold.xsb", `; <i>Slanted</i>\n${onePush}`);
  await expect(sokoban.status).toContainText("<b>Bold");
  await expect(page.locator("b, i")).toHaveCount(0);
  await sokoban.item("level:1").click();
  await expect(sokoban.caption).toContainText("<i>Slanted</i>");
  await sokoban.wait(1000);
  await expect(page.locator("b, i")).toHaveCount(0);
});

test("a collection survives a reload, until it is removed", async ({ page, sokoban }) => {
  await sokoban.importFile("Mine.xsb", onePush);
  await expect.poll(() => sokoban.keptFiles()).toBe(1);

  await page.reload();
  await expect(sokoban.status).toContainText("Mine");
  const { choose } = mousePlayer(sokoban);
  for (const id of ["back", "collections"]) await choose(id);
  await sokoban.aim();
  await page.getByRole("button", { name: /^Mine/ }).click();
  for (const id of ["back", "collections", "remove"]) await choose(id);
  await expect(sokoban.dialog).toContainText("This removes Mine");
  await choose("continue");
  await expect(sokoban.caption).toContainText("Mine was removed");
  await sokoban.wait(1000);
  await expect(page.getByRole("button", { name: /Mine/ })).toHaveCount(0);
  expect(await sokoban.keptFiles()).toBe(0);
});

test("a switch player is warned before the picker opens", async ({ page, sokoban }) => {
  let pickers = 0;
  page.on("filechooser", () => pickers++);
  await sokoban.open("/sokoban/?scheme=two-switch");
  const player = twoSwitchPlayer(sokoban);
  await player.choose("collections");
  await player.choose("import");
  await expect(sokoban.dialog).toContainText("Scanning with your switch will stop working");
  await player.choose("cancel");

  await player.choose("import");
  expect(pickers).toBe(0);
  await sokoban.pickFile("Mine.xsb", onePush, () => player.choose("continue"));
  await expect(sokoban.caption).toContainText("1 level loaded from Mine");
});
