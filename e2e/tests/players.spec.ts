import { firstLevel, type Sokoban } from "../models/sokoban.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

async function startAddingAPlayer(sokoban: Sokoban) {
  await sokoban.openLevel(1);
  await sokoban.activate(firstLevel.pushes[0]);
  await sokoban.openMore("carers");
  await sokoban.activate("curbcut:player.add");
  return sokoban.page.getByRole("textbox", { name: "Name" });
}

async function expectPlayer(sokoban: Sokoban, name: string) {
  await expect(sokoban.item("curbcut:players")).toHaveText(name);
}

/** Leaves their set-up to play as them. They are asked how, and are not put in the open round. */
async function playAsNewcomer(sokoban: Sokoban) {
  // A bare click straight after a real one is taken for part of it.
  await sokoban.wait(600);
  await sokoban.activate("curbcut:back", "curbcut:player.2", "curbcut:player.play");
  await expect(sokoban.item("curbcut:first-run.direct")).toBeVisible();
  await expect(sokoban.page).toHaveURL("/sokoban/");
}

for (const name of ["Zoë Paz", "ليلى", "さくら🌸"]) {
  test(`${name} is added by the text field, and starts afresh`, async ({ page, sokoban }) => {
    const field = await startAddingAPlayer(sokoban);
    await field.click();
    await page.keyboard.type(`${name}x`);
    await page.keyboard.press("Backspace");
    await expect(field).toHaveValue(name);
    await page.keyboard.press("Enter");
    await playAsNewcomer(sokoban);

    await sokoban.visit("/");
    await sokoban.item("curbcut:first-run.direct").click();
    await expectPlayer(sokoban, name);
  });
}

test("typing a name needs no click on the field first", async ({ page, sokoban }) => {
  const field = await startAddingAPlayer(sokoban);
  await page.keyboard.type("Sam");
  await expect(field).toHaveValue("Sam");
});

test("an input method's composition is left to finish", async ({ page, sokoban }) => {
  const field = await startAddingAPlayer(sokoban);
  await field.click();
  const browser = await page.context().newCDPSession(page);
  for (const text of ["h", "は", "はn", "はな"]) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await browser.send("Input.imeSetComposition", { text, ...caret });
  }
  await browser.send("Input.insertText", { text: "花" });
  await expect(field).toHaveValue("花");
});

test("a player is added by the grid", async ({ sokoban }) => {
  const field = await startAddingAPlayer(sokoban);
  for (const key of ["A", "L", "X", "delete", "I"]) {
    await sokoban.item(`curbcut:typing.${key}`).click();
  }
  await expect(field).toHaveValue("Ali");
  await sokoban.item("curbcut:typing.done").click();
  await playAsNewcomer(sokoban);
  await sokoban.visit("/?scheme=direct");
  await expectPlayer(sokoban, "Ali");
});

test("Enter on the grid, after a click in the field, types and does not finish", async ({
  sokoban,
}) => {
  const field = await startAddingAPlayer(sokoban);
  await field.click();
  await sokoban.item("curbcut:typing.B").click();
  await sokoban.press("ArrowRight", "Enter");
  await expect(field).toHaveValue("Bc");
});

test("a full device says that it has not added the player", async ({ sokoban }) => {
  const field = await startAddingAPlayer(sokoban);
  await sokoban.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  });
  await field.fill("Ben");
  await field.press("Enter");
  await expect(sokoban.caption).toContainText("The player was not added");
  await sokoban.page.reload();
  await sokoban.expectMoves(3);
});

test("a tab keeps its player while another opens as someone else", async ({
  page,
  sokoban: amy,
  newTab,
}) => {
  await amy.visit("/?scheme=two-switch");
  const ben = await newTab();
  await ben.visit("/");
  await ben.store("curbcut.players", '{"version":1,"names":{"1":"Amy","2":"Ben"}}');
  await ben.visit("/?player=Ben&scheme=direct");
  await expectPlayer(ben, "Ben");

  const expectAmy = async (address: RegExp) => {
    await expect(page).toHaveURL(address);
    await expectPlayer(amy, "Amy");
    await expect(page.locator(".cc-mode")).toHaveText("Two Switches");
  };
  await amy.activate("game:sokoban");
  await expectAmy(/sokoban\/$/);
  await page.reload();
  await expectAmy(/sokoban\/$/);
  await amy.activate("exit");
  await expectAmy(/\d\/(\?from=sokoban)?$/);
  await ben.page.reload();
  await expectPlayer(ben, "Ben");
});

test.describe("on a phone that two players share", () => {
  test.use(phone);
  test.beforeEach(async ({ sokoban }) => {
    const field = await startAddingAPlayer(sokoban);
    await field.fill("Zoë");
    await field.press("Enter");
    await playAsNewcomer(sokoban);
    await sokoban.visit("/?scheme=two-switch");
    await expectPlayer(sokoban, "Zoë");
  });

  test("a carer changes player in two taps", async ({ sokoban }) => {
    await sokoban.item("curbcut:players").tap();
    await sokoban.item("curbcut:player.1").tap();
    await expectPlayer(sokoban, "Player 1");
    await sokoban.visit("/sokoban/?level=1");
    await sokoban.expectMoves(3);
  });

  test("a link changes player, with no trial", async ({ page, sokoban }) => {
    const mode = page.locator(".cc-mode");
    await sokoban.visit("/sokoban/?level=1&player=player+1");
    await sokoban.expectMoves(3);
    await expect(mode).toHaveText("No Switches");
    await expect(page).toHaveURL("/sokoban/?level=1");

    await sokoban.visit("/sokoban/?level=1&player=zoë");
    await sokoban.expectMoves(0);
    await expect(mode).toHaveText("Two Switches");
    await expect(sokoban.dialog).toBeHidden();
  });

  test("a link to nobody says so, and changes nothing", async ({ sokoban }) => {
    await sokoban.visit("/?player=Nobody");
    await expect(sokoban.caption).toContainText('player cannot be "Nobody"');
    await expectPlayer(sokoban, "Zoë");
  });
});
