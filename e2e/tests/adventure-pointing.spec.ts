// The Dead Letter's opening, played by a newcomer who only clicks or taps what they see.

import type { Locator } from "@playwright/test";
import type { Adventure } from "../models/adventure.ts";
import { centreOf, type Point } from "../models/geometry.ts";
import { expect, test } from "../support/scene-test.ts";
import { desktop, phone } from "../support/screens.ts";

interface Hand {
  tap(at: Point): Promise<void>;
  hold(at: Point): Promise<void>;
}

/** In metres along the carriage, and above its floor. */
const lamp: Point = { x: -2.12, y: 1.03 };
const conductor: Point = { x: 1.3, y: 0.92 };
const book: Point = { x: 0.08, y: 0.74 };
const door: Point = { x: 2.8, y: 1.2 };
const poster: Point = { x: 0.2, y: 1.9 };

/** Where something that has no button is drawn, judged from two things that have. */
async function inCarriage(adventure: Adventure, { x, y }: Point): Promise<Point> {
  const left = await centreOf(adventure.item("thing:lamp"));
  const right = await centreOf(adventure.item("thing:conductor"));
  const metre = (right.x - left.x) / (conductor.x - lamp.x);
  return { x: left.x + (x - lamp.x) * metre, y: left.y - (y - lamp.y) * metre };
}

function markOf(hotspot: Locator): Promise<string> {
  return hotspot.evaluate((it) => getComputedStyle(it, "::before").borderTopStyle);
}

async function playTheOpening(adventure: Adventure, hand: Hand): Promise<void> {
  const act = async (target: string | Point, gesture = hand.tap): Promise<void> => {
    await adventure.aim();
    await adventure.layOut();
    const isButton = typeof target === "string";
    await gesture(
      await (isButton ? centreOf(adventure.liveItem(target)) : inCarriage(adventure, target)),
    );
    await adventure.wait(1800);
    await adventure.listen(async () => {
      await adventure.aim();
      await hand.tap(await centreOf(adventure.line));
    });
  };
  await adventure.visit("/adventure/");
  await act("curbcut:first-run.direct");
  await act("play");
  await act("thing:lamp");
  await act("thing:letter", hand.hold);
  await act("thing:letter");
  await act("thing:conductor");
  await act(poster);
  await expect(adventure.caption).toContainText("See the Upper Valleys");
  await act(book);
  await expect(adventure.caption).toContainText("In the bag: Ticket");

  await act("bag");
  const picture = adventure.item("hold:ticket").locator("img");
  await expect(picture).toBeVisible();
  await picture.evaluate((it: HTMLImageElement) => it.decode());
  await act("hold:ticket");
  await act("thing:conductor");
  await act(door);
  await expect(adventure.status).toContainText("Chapter 2");

  await expect(adventure.item("thing:to-yard").locator("svg")).toBeVisible();
  await act("thing:to-yard");
  await expect(adventure.item("thing:snowman")).toBeAttached();
}

test.describe("on a desktop", () => {
  test.use(desktop);

  test("by mouse, with marks on request", async ({ page, adventure }) => {
    const tap = ({ x, y }: Point): Promise<void> => page.mouse.click(x, y);
    const hold = async ({ x, y }: Point): Promise<void> => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await adventure.wait(450);
      await page.mouse.up();
    };
    await playTheOpening(adventure, { tap, hold });
    expect(await markOf(adventure.item("thing:snowman"))).toBe("none");
    await adventure.item("curbcut:marks").click();
    expect(await markOf(adventure.item("thing:snowman"))).toBe("solid");
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("by touch, with marks from the start", async ({ adventure, fingers }) => {
    const hold = async (at: Point): Promise<void> => {
      await fingers.down(at);
      await adventure.wait(450);
      await fingers.up();
    };
    await playTheOpening(adventure, { tap: (at) => fingers.tap(at), hold });
    expect(await markOf(adventure.item("thing:snowman"))).toBe("solid");
  });
});
