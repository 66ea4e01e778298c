import { expect, oneSwitch, test } from "../support/host-test.ts";

const dodge = (settings: object, query = oneSwitch): string =>
  `dodge.html${query}&with=${encodeURIComponent(JSON.stringify(settings))}`;

test("one switch starts, loses, tries again and leaves", async ({
  host,
  user,
  game,
  page,
  synthesiser,
}) => {
  await host.openOldGame(dodge({}));
  await expect(game.item("Try again")).toHaveCount(0);
  await game.wait(2500);
  await expect(game.item("Left")).toHaveCount(0);
  await user.choose("Try again");
  expect(await host.read("dodge.isOver")).toBe(false);
  expect(await synthesiser.heard()).toContain("Crashed");
  await game.wait(2500);
  await user.choose("pause", "exit");
  await expect(page).toHaveTitle("Mines");
});

test("the game stands still behind the shell", async ({ host, game }) => {
  await host.openOldGame(dodge({}));
  await game.wait(500);
  await game.activate("pause");
  const before = await host.read("[dodge.rock, dodge.frames, Date.now(), performance.now()]");
  await game.wait(60_000);
  expect(await host.read("[dodge.rock, dodge.frames, Date.now(), performance.now()]")).toEqual(
    before,
  );
  await game.activate("continue");
  await game.wait(500);
  expect(await host.read("dodge.rock")).toBeCloseTo(0.5, 1);
});

test("a game that waits needs no reflexes, and its score is spoken", async ({
  host,
  user,
  game,
  synthesiser,
}) => {
  await host.openOldGame(dodge({ wait: 700 }));
  await game.wait(60_000);
  await user.choose("Left");
  await game.wait(20_000);
  await user.choose("retrofit:wait");
  await game.wait(5000);
  expect(await host.read("[dodge.score, dodge.isOver]")).toEqual([1, false]);
  expect(await synthesiser.heard()).toContain("Score 1");
});

test("it waits for nobody else, unless they ask; and slow motion is kept", async ({
  host,
  game,
  page,
}) => {
  await host.openOldGame(dodge({ wait: 100 }, "?scheme=direct"));
  await game.wait(500);
  expect(await host.read("dodge.rock")).toBeCloseTo(0.25, 1);
  await game.activate("pause", "settings", "retrofit:speed", "retrofit:speed");
  await expect(game.item("retrofit:speed")).toContainText("50%");
  await page.reload();
  await host.expectShell();
  const frames = await host.read<number>("dodge.frames");
  await game.wait(1600);
  expect(await host.read("dodge.rock")).toBeCloseTo(0.4, 1);
  expect((await host.read<number>("dodge.frames")) - frames).toBeCloseTo(50, -1);
});

test("Restart asks, and then reloads the page", async ({ host, user, game, page }) => {
  await host.openOldGame(`mines.html${oneSwitch}`);
  await user.choose("retrofit:target:1,1", "pause", "restart");
  await expect(game.dialog).toContainText("Start the game again?");
  await Promise.all([page.waitForEvent("load"), game.activate("continue")]);
  expect(await host.read("cells[0]")).toBe("closed");
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
  { width: 667, height: 375 },
]) {
  test(`at ${viewport.width} px the bar is clear of a game that fills the window`, async ({
    host,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await host.openOldGame(dodge({}));
    await host.expectApart(host.shell, page.locator("body > canvas"));
  });
}

for (const lead of [400, 3000]) {
  test(`a switch player sees all of a game that lies ${lead} px down`, async ({ host, page }) => {
    const body = `<div style="height:${lead}px"></div><canvas id="game" height="500"></canvas>
      <script src="../retrofit.js" data-keys="Left=ArrowLeft, Right=ArrowRight"></script>`;
    await host.compose({ query: oneSwitch, body });
    await host.expectShell();
    await expect(page.locator("#game")).toBeInViewport({ ratio: 0.99 });
    await host.expectApart(host.shell, page.locator("#game"));
  });
}

test("the bar takes none of the page's styles", async ({ host, game }) => {
  const look = (): Promise<string[]> =>
    game.item("pause").evaluate((button) =>
      [button, ...button.querySelectorAll(":not(svg *)")].map((element) => {
        const { color, backgroundColor, fontSize, letterSpacing, margin } =
          getComputedStyle(element);
        const { width, height } = element.getBoundingClientRect();
        return [
          color,
          backgroundColor,
          fontSize,
          letterSpacing,
          margin,
          Math.round(width),
          Math.round(height),
        ].join();
      }),
    );
  await host.openOldGame(`mines.html${oneSwitch}`);
  const plain = await look();
  await host.openOldGame(dodge({}));
  expect(await look()).toEqual(plain);
});

test("targets are scanned by row and column, with a second action", async ({
  host,
  user,
  game,
  page,
  synthesiser,
}) => {
  await host.openOldGame(`mines.html${oneSwitch}`);
  await expect(game.highlight).toHaveJSProperty("localName", "tr");
  await user.choose("retrofit:target:3,2");
  await user.choose("retrofit:second", "retrofit:target:1,4");
  await user.choose("retrofit:target:2,1");
  expect(await host.read("[cells[11], cells[3], cells[5]]")).toEqual(["open", "flagged", "open"]);
  expect(await synthesiser.heard()).toContainEqual(expect.stringContaining("<b>Mine"));

  await page.locator("td").last().click();
  await game.wait();
  expect(await host.read("cells[19]")).toBe("open");
  await expect(game.highlight).toHaveCount(1);
  await expect(game.highlight).toBeFocused();
});

test("a label is taken from a class, or from a position", async ({ host, game }) => {
  const targets = `{ selector: "td", second: "Flag", classes: { flagged: "Flag" },
    label: (cell, row, column) => (cell.className === "closed" ? "ABCDE"[column - 1] + row : undefined) }`;
  await host.compose({
    query: oneSwitch,
    body: `<style>td { padding: 20px }</style><table></table><script src="mines.js"></script>
      <script src="../retrofit.js"></script><script>cells[1] = "flagged"; show();
      Curbcut.retrofit({ targets: ${targets} })</script>`,
  });
  await host.expectShell();
  await expect(game.item("retrofit:target:1,2")).toHaveAccessibleName("Flag, Row 1, column 2");
  await expect(game.item("retrofit:target:4,3")).toHaveAccessibleName("C4, Row 4, column 3");
  await expect(game.item("retrofit:second")).toHaveText("Flag");
});

test("point scanning clicks a bare canvas where the player narrowed down to", async ({
  host,
  user,
  game,
  page,
}) => {
  await host.openOldGame(`darts.html${oneSwitch}`);
  await host.expectApart(host.shell, page.locator("body > canvas"));
  await user.choose("retrofit:cell:1,1", "back", "retrofit:cell:6,2");
  await game.wait();
  const [cell, canvas] = [
    await game.item("retrofit:cell:4,1").boundingBox(),
    await page.locator("body > canvas").boundingBox(),
  ];
  expect(cell!.y + cell!.height).toBeCloseTo(canvas!.y + canvas!.height, 0);
  await user.choose("retrofit:cell:4,1");
  expect(await host.read("darts")).toEqual([[225, 705]]);
});
