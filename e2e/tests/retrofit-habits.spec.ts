// What old pages do that could strand a player.

import type { HostPage } from "../models/host-page.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";

const keys = 'data-keys="Left=ArrowLeft, Right=ArrowRight"';

/** `onLeft` is the game's own code. */
async function openGame(host: HostPage, onLeft: string, markup = "", data = keys): Promise<void> {
  const game = `<script>onkeydown = (key) => { if (key.keyCode === 37) { ${onLeft} } }</script>`;
  const tag = `<script src="../retrofit.js" ${data}></script>`;
  await host.compose({ query: oneSwitch, body: markup + game + tag });
  await host.expectShell();
}

test("a ticking score does not hold the scan", async ({ host, user, game, synthesiser }) => {
  await openGame(host, "", '<p id="time">0</p>', `${keys} data-speak="#time"`);
  await host.read("void setInterval(() => (time.textContent = `Time ${performance.now()}`), 500)");
  await user.choose("Right", "pause");
  await expect(game.heading).toHaveText("Paused");
  expect(await synthesiser.heard()).toContainEqual(expect.stringMatching(/^Time/));
});

test("an alert is spoken, and outlasts the reload after it", async ({
  host,
  user,
  game,
  page,
  synthesiser,
}) => {
  await openGame(host, 'alert("Game <b>over"); location.reload()');
  await Promise.all([page.waitForEvent("load"), game.item("Left").dispatchEvent("click")]);
  await expect(game.dialog).toContainText("Game <b>over");
  await user.choose("retrofit:ok", "Right");
  expect(await synthesiser.heard()).toContainEqual(expect.stringContaining("Game <b>over"));
});

test("a question gets the answer that does least", async ({ host, user, game }) => {
  await openGame(host, 'window.answers = [confirm("Erase?"), prompt("Name", "Ann"), open("x")]');
  await user.choose("Left");
  await game.wait(300);
  await expect(game.dialog).toContainText("Erase?");
  expect(await host.read("answers")).toEqual([false, "Ann", null]);
});

test("a switch's press opens no file picker", async ({ host, user, game, page }) => {
  let pickers = 0;
  page.on("filechooser", () => pickers++);
  await openGame(host, 'Object.assign(document.createElement("input"), { type: "file" }).click()');
  await user.choose("Left");
  await game.wait(300);
  await expect(game.dialog).toContainText("a switch cannot pick a file");
  expect(pickers).toBe(0);
});

test("the shell outlasts a page that is written over", async ({ host, user, game, page }) => {
  await openGame(host, 'document.write("<h3>Game"); document.write(" over</h3>")', "<hr>");
  await user.choose("Left");
  await game.wait(300);
  await expect(page.locator("hr, h3")).toHaveText(["Game over"]);
  await user.choose("retrofit:ok", "pause");
  await expect(game.heading).toHaveText("Paused");
});

test("a notice adds its button to the keys, but not its link", async ({ host, user, game }) => {
  const notice =
    '<a href="policy.html">Policy</a><button onclick="this.parentNode.remove()">Fine</button>';
  await openGame(host, "window.moved = true", `<div role="dialog">${notice}</div>`);
  await expect(game.item("page:Policy")).toHaveCount(0);
  await user.choose("Left", "page:Fine");
  expect(await host.read("[moved, document.querySelector('a')]")).toEqual([true, null]);
});

test("a modal dialog with no button is spoken, and Back closes it", async ({
  host,
  user,
  game,
  synthesiser,
}) => {
  await openGame(
    host,
    "won.showModal()",
    '<dialog id="won"><h2>Won</h2>Three <b>star</b>s<div>Press Escape</div></dialog>',
  );
  await user.choose("Left");
  await game.wait(3000);
  expect((await synthesiser.heard()).join(" ")).toContain("Won. Three stars Press Escape");
  await user.press();
  await game.wait(300);
  await user.choose("Right");
  expect(await host.read("won.open")).toBe(false);
});

for (const restart of ["ArrowLeft", "#again"]) {
  test(`Restart can be the game's own ${restart}`, async ({ host, user }) => {
    const button = '<p id="again" onclick="window.isNew = true">Again</p>';
    await openGame(
      host,
      "window.isNew = true",
      button,
      `data-keys="A=KeyA, Go=KeyG" data-restart="${restart}"`,
    );
    await user.choose("pause", "restart", "continue");
    expect(await host.read("isNew")).toBe(true);
  });
}

test("a list and a slider are stepped, and their values spoken", async ({
  host,
  user,
  synthesiser,
}) => {
  const form = `<p><label>Level <select id="level"><option>Easy<option disabled>Odd<option>Hard</select></label>
    <p><label>Volume <input id="volume" type="range" value="90"></label>`;
  await openGame(host, "", form, 'data-targets="select, input"');
  await user.choose("retrofit:target:1,1", "retrofit:target:2,1", "retrofit:target:2,1");
  expect(await host.read("[level.value, volume.value]")).toEqual(["Hard", "0"]);
  expect(await synthesiser.heard()).toEqual(expect.arrayContaining(["Level, Hard", "Volume, 100"]));
});

test("with no canvas to go by, the whole page is kept clear", async ({ host, page }) => {
  await openGame(host, "", '<div id="board" style="width:500px;height:900px"></div>');
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
  await host.expectApart(host.shell, page.locator("#board"));
});

for (const [data, cause] of [
  ['data-key="Left=ArrowLeft"', "data-key is not a setting"],
  ["data-keys=“Left=ArrowLeft, Right=ArrowRight”", "data-keys is in curly quotes"],
]) {
  test(`the page says that ${cause}`, async ({ host, page, errors }) => {
    await host.compose({ body: `<script src="../retrofit.js" ${data}></script>` });
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(errors.splice(0)).toHaveLength(1);
  });
}

test("a selector that finds nothing is named", async ({ host, game }) => {
  await openGame(host, "", "", 'data-targets=".cel"');
  await game.wait(5000);
  await expect(game.caption).toContainText('data-targets is ".cel", which finds nothing');
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } });

  test("a tap that closes the shell does not click the game", async ({ host, game }) => {
    const board =
      '<div style="height:500px" onmousedown="hits++" onclick="hits++"></div><script>hits = 0</script>';
    await host.compose({
      query: "?scheme=direct",
      body: `${board}<script src="../retrofit.js" ${keys}></script>`,
    });
    await host.expectShell();
    await game.item("pause").tap();
    await game.wait(1000);
    await game.item("continue").tap();
    await expect(game.dialog).toHaveCount(0);
    await game.layOut();
    expect(await host.read("hits")).toBe(0);
    await game.page.touchscreen.tap(100, 100);
    await expect.poll(() => host.read("hits")).toBe(2);
  });
});

test("Back is scanned beside a modal dialog's own controls", async ({ host, user }) => {
  const dialog =
    '<dialog id="news"><label><input id="again" type="checkbox">Again</label></dialog>';
  await openGame(host, "news.showModal()", dialog);
  await user.choose("Left", "#again", "back");
  expect(await host.read("[again.checked, news.open]")).toEqual([true, false]);
});
