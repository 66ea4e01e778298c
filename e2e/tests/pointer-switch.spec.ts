import { rightMouseButton, SwitchUser } from "../models/switches.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const selectingWith = (control: string) => ({
  scheme: "one-switch",
  scan: 20_000,
  bindings: [[control, "select"]],
});

test("a right mouse button as the switch opens no browser menu", async ({ page, sokoban }) => {
  const menus: boolean[] = [];
  await page.exposeFunction("noteMenu", (opens: boolean) => menus.push(opens));
  await page.addInitScript(
    'addEventListener("contextmenu", (event) => noteMenu(!event.defaultPrevented))',
  );
  const player = await SwitchUser.at(sokoban, rightMouseButton);
  await sokoban.visit("/sokoban/");
  await player.press();
  await player.choose("curbcut:first-run.one-switch", "curbcut:keep", "play");
  await sokoban.expectMoves(0);
  await expect.poll(() => menus).toEqual([false, false, false, false]);
});

test("a mouse's back button as the switch does not leave the page", async ({ page, workbench }) => {
  await workbench.remember(selectingWith("Mouse3"));
  await workbench.enter("yard");
  await workbench.enter("bench");
  const browser = await page.context().newCDPSession(page);
  const click = { x: 20, y: 300, button: "back", clickCount: 1 } as const;
  await workbench.wait();
  await browser.send("Input.dispatchMouseEvent", { type: "mousePressed", force: 0.5, ...click });
  await browser.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click });
  await workbench.wait();
  await workbench.settle();
  await workbench.expectChosen("bell");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a touch that slides is still a press of the switch", async ({ workbench, fingers }) => {
    await workbench.remember(selectingWith("Touch"));
    await workbench.enter("bench");
    await workbench.wait();
    await fingers.down(workbench.item("safe"));
    await fingers.slideTo(workbench.item("lecture"));
    await fingers.slideTo(workbench.item("horn"));
    await fingers.up();
    await workbench.wait();
    await workbench.expectChosen("bell");
  });
});
