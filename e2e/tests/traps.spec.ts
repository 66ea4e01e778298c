// Faults that other products have shipped.

import { boxOf } from "../models/geometry.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const oneSwitch = "scheme=one-switch&scan=1000";

test.describe("a switch", () => {
  test("that repeats while it is down selects once", async ({ page, workbench }) => {
    await workbench.enter("bench", oneSwitch);
    await page.keyboard.down("Enter");
    for (let repeat = 0; repeat < 20; repeat++) {
      await workbench.wait(100);
      await page.keyboard.down("Enter");
    }
    await page.keyboard.up("Enter");
    await workbench.wait();
    await workbench.expectChosen("bell");
  });

  test("that bounces into a hold pauses, and selects nothing", async ({ page, workbench }) => {
    await workbench.enter("bench", oneSwitch);
    for (let bounce = 0; bounce < 3; bounce++) {
      await page.keyboard.down("Enter");
      await workbench.wait(5);
      await page.keyboard.up("Enter");
      await workbench.wait(8);
    }
    await workbench.hold("Enter", 6000);
    await expect(workbench.dialog).toHaveAccessibleName("Paused");
    await workbench.expectChosen();
  });

  test("that outlasts a scan step selects what it went down on", async ({ workbench }) => {
    await workbench.enter("bench", `${oneSwitch}&speech=off`);
    await workbench.wait(2400);
    await workbench.expectHighlight("horn");
    await workbench.hold("Enter", 1200);
    await workbench.expectChosen("horn");
  });

  for (const releases of [
    ["Space", "Enter"],
    ["Enter", "Space"],
  ]) {
    test(`that goes down with the other acts alone, if ${releases[0]} comes up first`, async ({
      page,
      workbench,
    }) => {
      await workbench.enter("bench", "scheme=two-switch");
      await workbench.press("Space");
      await page.keyboard.down("Space");
      await page.keyboard.down("Enter");
      for (const key of releases) {
        await workbench.wait(100);
        await page.keyboard.up(key);
      }
      await workbench.wait();
      await workbench.expectHighlight("horn");
      await workbench.expectChosen();
    });
  }

  test("that was rebound works with a short tap", async ({ workbench }) => {
    await workbench.enter("bench", "scheme=two-switch");
    await workbench.activate("settings", "curbcut:more", "curbcut:section.controls");
    await workbench.activate("curbcut:keys", "curbcut:key.select");
    await workbench.wait(1000);
    await workbench.press("q");
    await expect(workbench.caption).toContainText("Q is now Select switch");
    await workbench.activate("curbcut:keep");

    await workbench.enter("bench");
    await workbench.press("Space");
    await workbench.hold("q", 80);
    await workbench.expectChosen("bell");
  });
});

test.describe("when the window loses focus", () => {
  test("a switch that is down selects nothing", async ({ page, workbench }) => {
    await workbench.enter("bench", oneSwitch);
    await page.keyboard.down("Enter");
    await workbench.loseWindowFocus();
    await workbench.wait(6000);
    await page.keyboard.up("Enter");
    await workbench.wait();
    await expect(workbench.dialog).toBeHidden();
    await workbench.expectChosen();
  });

  test("the scan does not run away", async ({ page, workbench }) => {
    await workbench.enter("bench", "scheme=two-switch");
    await workbench.press("Space", "Space");
    await page.keyboard.down("Space");
    await workbench.loseWindowFocus();
    await workbench.wait(6000);
    await workbench.expectHighlight("horn");
  });

  test("a direction stops repeating", async ({ page, workbench }) => {
    await workbench.enter("drill");
    await page.keyboard.down("ArrowUp");
    await workbench.loseWindowFocus();
    await workbench.wait(2000);
    await workbench.expectChosen("up");
  });
});

test("focus that moves among our own buttons cancels nothing", async ({ page, workbench }) => {
  await workbench.enter("bench", oneSwitch);
  await page.keyboard.down("Enter");
  await workbench.item("horn").focus();
  await page.keyboard.up("Enter");
  await workbench.wait();
  await workbench.expectChosen("bell");
});

test.describe("a key", () => {
  test("whose release Meta swallowed ends with Meta", async ({ page, workbench }) => {
    await workbench.enter("drill");
    await workbench.sendKey("keydown", { code: "KeyD", key: "d" });
    await page.keyboard.press("Meta");
    await workbench.wait(2000);
    await workbench.expectChosen("right");
    await workbench.press("d");
    await workbench.expectChosen("right", "right");
  });

  test("in W's place that prints z moves up, and does not undo", async ({ sokoban, recorder }) => {
    await sokoban.openLevel(1);
    await sokoban.wait(1000);
    await recorder.take("announcements");
    await sokoban.sendKey("keydown", { code: "KeyW", key: "z" });
    await sokoban.sendKey("keyup", { code: "KeyW", key: "z" });
    await sokoban.wait();
    expect(await recorder.take("announcements")).toEqual(["Up, 3, 3"]);
    await sokoban.expectMoves(1);
  });

  test("that ends a composition is ignored, down and up", async ({ workbench }) => {
    await workbench.enter("bench", oneSwitch);
    const enter = { code: "Enter", key: "Enter" };
    expect(await workbench.sendKey("keydown", { ...enter, keyCode: 229 })).toBe(false);
    expect(await workbench.sendKey("keyup", { ...enter, keyCode: 13 })).toBe(false);
    await workbench.wait();
    await workbench.expectChosen();
  });

  test("is released even if the page stops its key-up", async ({ page, workbench }) => {
    await workbench.enter("drill");
    await page.evaluate(() => {
      document.body.addEventListener("keyup", (event) => event.stopPropagation(), true);
    });
    await workbench.press("ArrowUp");
    await workbench.wait(2000);
    await workbench.expectChosen("up");
  });
});

test.describe("on a cold page", () => {
  test("Tab finds the buttons", async ({ page, game }) => {
    await game.open("/sokoban/");
    await page.keyboard.press("Tab");
    await game.expectHighlight("levels");
  });

  test("a click with no focus before it works", async ({ game }) => {
    await game.open("/sokoban/");
    await game.activate("credits");
    await expect(game.dialog).toHaveAccessibleName("Credits");
  });
});

test.describe("a pointer", () => {
  const finger = { pointerId: 7, pointerType: "touch", width: 20, height: 20, pressure: 0.5 };
  const lifted = { ...finger, pressure: 0 };

  test("on the canvas, then a click on the mirror, activates once", async ({ page, workbench }) => {
    await workbench.enter("yard");
    await page.locator("canvas").dispatchEvent("pointerdown", finger);
    await page.locator("canvas").dispatchEvent("pointerup", lifted);
    await workbench.activate("well");
    await workbench.expectChosen("well");
  });

  test("that is released slowly, with no click, still selects", async ({ workbench }) => {
    await workbench.enter("bench", oneSwitch);
    await workbench.item("horn").dispatchEvent("pointerdown", finger);
    await workbench.wait(3000);
    await workbench.item("horn").dispatchEvent("pointerup", lifted);
    await workbench.expectChosen("horn");

    await workbench.wait(1000);
    await workbench.activate("bell");
    await workbench.expectChosen("horn", "bell");
  });

  test("whose click is held up by a busy page selects once", async ({ page, workbench }) => {
    await workbench.enter("bench");
    await workbench.item("bell").dispatchEvent("pointerdown", finger);
    await workbench.item("bell").dispatchEvent("pointerup", lifted);
    const timeStamp = await page.evaluate(() => performance.now());
    await workbench.wait(2000);
    await workbench.item("bell").evaluate((bell, value) => {
      const click = new PointerEvent("click", { bubbles: true });
      bell.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
    }, timeStamp);
    await workbench.expectChosen("bell");
  });

  for (const [kind, pointer] of Object.entries({
    "of no size, from VoiceOver,": { pointerType: "touch", width: 0, height: 0 },
    "of a third of a pixel, from VoiceOver,": { pointerType: "touch", width: 0.33, height: 0.33 },
    "with no pressure, from TalkBack,": { pointerType: "mouse", width: 1, height: 1 },
  })) {
    test(`${kind} leaves the choice to its click`, async ({ workbench }) => {
      await workbench.enter("bench");
      for (const type of ["pointerdown", "pointerup"]) {
        await workbench.item("horn").dispatchEvent(type, { ...pointer, pressure: 0 });
      }
      await workbench.item("bell").dispatchEvent("click", { buttons: 1, detail: 1 });
      await workbench.expectChosen("bell");
    });
  }

  test("in Safari, where no mouse has pressure, holds the scan", async ({ page, workbench }) => {
    await page.addInitScript(() => {
      Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    });
    await workbench.enter("bench", `${oneSwitch}&speech=off`);
    await workbench.item("horn").dispatchEvent("pointerdown", { pointerType: "mouse" });
    await workbench.wait(3000);
    await workbench.expectHighlight("bell");
  });
});

test.describe("a finger on the cross", () => {
  test.use(phone);

  test("that is cancelled is released, and selects nothing", async ({ workbench, fingers }) => {
    await workbench.remember({ "show-pad": "always" });
    await workbench.enter("bench");
    await fingers.down(workbench.padButton("down"));
    await workbench.expectHighlight("horn");
    await fingers.cancel();
    await expect(workbench.lit).toHaveCount(0);
    await workbench.wait(500);
    await workbench.expectHighlight("horn");
    await workbench.expectChosen();
  });

  test("slides from arm to arm, but not onto A", async ({ workbench, fingers }) => {
    await workbench.enter("drill");
    await fingers.down(workbench.padButton("up"));
    await fingers.slideTo(workbench.padButton("right"));
    await expect(workbench.lit).toHaveAccessibleName("Right");
    await fingers.slideTo(workbench.padButton("a"));
    await expect(workbench.lit).toHaveCount(0);
    await fingers.up();
    await workbench.expectChosen("up", "right");
  });

  test("that slides off it stops repeating", async ({ page, workbench }) => {
    await workbench.enter("drill");
    const { x, y } = await boxOf(workbench.padButton("up"));
    await page.mouse.move(x + 10, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 10, y - 100);
    await expect(workbench.lit).toHaveCount(0);
    await workbench.wait(2000);
    await workbench.expectChosen("up");
  });
});

test.describe("a screen reader", () => {
  test("hears two bumps into one wall twice", async ({ sokoban, recorder }) => {
    await sokoban.openLevel(1);
    await sokoban.press("ArrowDown", "ArrowDown");
    await sokoban.wait(1000);
    await recorder.take("announcements");
    await sokoban.press("ArrowDown", "ArrowDown", "ArrowDown");
    expect(await recorder.take("announcements")).toEqual(["Wall", "Wall\u00a0", "Wall"]);
  });

  test("hears a setting change while a dialog is open", async ({ sokoban, recorder }) => {
    await sokoban.openLevel(1);
    await sokoban.activate("settings", "curbcut:setting.sound");
    await sokoban.wait(1000);
    await expect(sokoban.dialog).toHaveAccessibleName("Settings");
    expect(await recorder.take("announcements")).toContainEqual(
      expect.stringContaining("Sound Effects, Off"),
    );
  });
});

test.describe("the voice", () => {
  test("speaks by sentences, and frees the scan if none ever ends", async ({
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ neverEnds: true });
    await workbench.enter("bench", "scheme=one-switch&scan=20000");
    await workbench.activate("lecture");
    await workbench.wait(30_000);
    await workbench.expectHighlight("lecture");

    await workbench.wait(45_000);
    const sentences = (await synthesiser.started()).filter(({ text }) => text.includes("twelve"));
    expect(sentences.map(({ text }) => text.length)).toEqual(Array(12).fill(49));
    await workbench.expectHighlight("safe");
  });

  test("is heard after a cancel whose error comes late", async ({
    page,
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ errorDelay: 120 });
    await workbench.enter("bench", "speech=voice");
    await workbench.wait(2000);
    await page.keyboard.press("ArrowDown");
    await workbench.wait(100);
    await workbench.activate("lecture");
    await workbench.wait(4000);

    const heard = await synthesiser.heard();
    expect((await synthesiser.started()).map(({ text }) => text)).toContain("Horn");
    expect(heard).not.toContain("Horn");
    expect(heard.filter((text) => text.includes("twelve"))).toHaveLength(12);
  });

  test("does not wait for a list of voices, and keeps the saved one", async ({
    workbench,
    synthesiser,
  }) => {
    await workbench.remember({ voice: "Moira" });
    await workbench.enter("bench", "speech=voice");
    await workbench.wait(2000);
    expect(await synthesiser.heard()).toEqual(["Bench", "Bell"]);
    expect(await workbench.savedProfile()).toMatchObject({ speech: "voice", voice: "Moira" });

    await synthesiser.offer([
      { name: "Daniel", lang: "en-GB", localService: true },
      { name: "Moira", lang: "en-IE", localService: true },
    ]);
    await workbench.press("ArrowDown");
    const last = (await synthesiser.started()).at(-1);
    expect(last).toMatchObject({ text: "Horn", voice: { name: "Moira" } });
  });

  test("asks for a press when it is refused, then repeats the label", async ({
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ needsGesture: true });
    await workbench.enter("bench", oneSwitch);
    await workbench.wait();
    await expect(workbench.prompt).toBeVisible();
    await expect(workbench.prompt).toContainText("to turn speech on");

    await workbench.press("Enter");
    await workbench.wait(500);
    await expect(workbench.prompt).toBeHidden();
    expect(await synthesiser.heard()).toContain("Bell");
    await workbench.expectChosen();
  });
});

test.describe("a gamepad", () => {
  test("that goes while it holds Right lets go, and the other works", async ({
    workbench,
    gamepads,
  }) => {
    await workbench.enter("drill");
    await gamepads.connect(0);
    await gamepads.connect(1);
    await gamepads.down("right", 0);
    await gamepads.disconnect(0);
    await workbench.wait(1000);
    await gamepads.press("left", 1);
    await workbench.expectChosen("right", "left");
  });

  test("with no mapping, and an axis at rest at -1, does nothing by itself", async ({
    workbench,
    gamepads,
  }) => {
    await workbench.enter("drill");
    await workbench.wait(1000);
    await gamepads.connect(0, { mapping: "", axes: [-1, -1, 0, -1] });
    await workbench.wait(1000);
    await gamepads.tilt([-0.98, -1, 0, -1]);
    await gamepads.press("a");
    await workbench.expectChosen("jump");
  });
});
