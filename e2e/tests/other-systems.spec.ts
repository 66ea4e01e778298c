// How speech and screen readers differ on other systems. These are models, and not devices.

import { Nvda } from "../models/nvda.ts";
import { key, SwitchUser } from "../models/switches.ts";
import type { Voice } from "../models/synthesiser.ts";
import { expect, test } from "../support/test.ts";

const oneSwitch = "scheme=one-switch&scan=2000";
const cloud: Voice = { name: "Cloud", lang: "en-US", localService: false, default: true };
const local = (name: string, lang: string): Voice => ({ name, lang, localService: true });
const daniel = local("Daniel", "en-GB");

test.describe("on iOS", () => {
  test.use({ hasTouch: true });
  const [here, there] = [
    { x: 20, y: 300 },
    { x: 20, y: 400 },
  ];

  for (const [player, profile] of [
    ["who plays by touch", { speech: "voice" }],
    ["whose switch is a touch", { scheme: "one-switch", bindings: [["Touch", "select"]] }],
  ] as const) {
    test(`a first touch that slides leaves the prompt up, and a tap unlocks the voice, for one ${player}`, async ({
      workbench,
      synthesiser,
      fingers,
    }) => {
      await synthesiser.suffer({ system: "ios" });
      await workbench.remember(profile);
      await workbench.enter("bench");
      await expect(workbench.prompt).toContainText("to turn speech on");
      await expect(workbench.prompt.locator("svg")).toBeVisible();

      await fingers.down(here);
      await fingers.slideTo(there);
      await fingers.up();
      await workbench.wait(1000);
      await expect(workbench.prompt).toContainText("Tap the screen once");
      expect(await synthesiser.started()).toEqual([]);

      await fingers.tap(here);
      await workbench.wait(1000);
      await expect(workbench.prompt).toBeHidden();
      expect(await synthesiser.heard()).not.toEqual([]);
    });
  }

  test("a key that is a switch unlocks the voice, and selects nothing", async ({
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ system: "ios" });
    await workbench.enter("bench", oneSwitch);
    await workbench.press("Enter");
    await workbench.wait(500);
    await expect(workbench.prompt).toBeHidden();
    expect(await synthesiser.heard()).toEqual(["Bench", "Bell"]);
    await workbench.expectChosen();
  });

  test("a switch turns speech on, though it acts after its gesture", async ({
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ system: "ios" });
    const player = await SwitchUser.at(workbench, key("Enter"));
    await workbench.enter("bench", `${oneSwitch}&speech=off`);
    await player.choose("pause", "settings", "curbcut:text-to-speech");
    await workbench.wait(1000);
    expect(await synthesiser.heard()).not.toEqual([]);
  });

  test("a gamepad that cannot unlock the voice plays on, and is told what can", async ({
    workbench,
    synthesiser,
    gamepads,
  }) => {
    await synthesiser.suffer({ system: "ios" });
    await workbench.remember({ scheme: "one-switch", bindings: [["Button0", "select"]] });
    await workbench.enter("bench");
    await gamepads.connect();
    for (let press = 0; press < 3; press++) {
      await gamepads.press("a");
      await workbench.wait(700);
    }
    await workbench.expectChosen("bell", "bell");
    await expect(workbench.prompt).toContainText("Tap the screen once");
    await expect(workbench.caption).toHaveText("Ding");
    await workbench.wait(2500);
    await workbench.expectHighlight("horn");
    expect(await synthesiser.started()).toEqual([]);
  });

  test("a gamepad unlocks the voice where its connecting is a gesture", async ({
    workbench,
    synthesiser,
    gamepads,
  }) => {
    await synthesiser.suffer({ system: "ios", connectingIsGesture: true });
    await workbench.enter("bench", oneSwitch);
    await gamepads.connect();
    await workbench.wait(1000);
    await expect(workbench.prompt).toBeHidden();
    expect(await synthesiser.heard()).toContain("Bell");
  });
});

test.describe("in Britain", () => {
  test.use({ locale: "en-GB" });

  test("Safari's many default voices give way to the region's, and no joke voice is in the short list", async ({
    workbench,
    synthesiser,
  }) => {
    await workbench.enter("bench", "speech=voice");
    const all = [local("Albert", "en-US"), local("Eddy", "en-GB"), local("Karen", "en-AU"), daniel];
    await synthesiser.offer(
      [...all, local("Karen", "fi-FI")].map((it) => ({ ...it, default: true })),
    );
    await workbench.activate("pause", "settings");
    const used = [];
    for (let press = 0; press < 3; press++) {
      await workbench.wait(1000);
      used.push((await synthesiser.started()).at(-1)?.voice?.lang);
      await workbench.activate("curbcut:voice");
    }
    expect(used).toEqual(["en-GB", "en-AU", "en-GB"]);
  });

  test("Voice changes the voice on Android, which goes by language alone", async ({
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ system: "android" });
    await workbench.enter("bench", "speech=voice");
    const india = { ...local("English India", "en_IN"), default: true };
    await synthesiser.offer([india, local("English United Kingdom", "en_GB")]);
    await workbench.activate("pause", "settings");
    for (const name of ["English United Kingdom", "English India"]) {
      await workbench.wait(1000);
      expect((await synthesiser.started()).at(-1)?.voice?.name).toBe(name);
      await workbench.activate("curbcut:voice");
    }
  });
});

test.describe("in Chrome and Edge", () => {
  test("no word goes to an online default while the list of voices is late", async ({
    workbench,
    synthesiser,
  }) => {
    await synthesiser.suffer({ unlisted: [cloud, daniel] });
    await workbench.enter("bench", oneSwitch);
    await workbench.wait(4000);
    await workbench.expectHighlight("horn");
    await synthesiser.offer([cloud, daniel]);
    await workbench.wait(500);
    expect(await synthesiser.started()).toMatchObject([
      { text: "Bench", voice: daniel },
      { text: "Horn", voice: daniel },
    ]);
  });

  for (const network of ["down", "stalled"] as const) {
    test(`a chosen online voice gives way to a local one when the network is ${network}`, async ({
      workbench,
      synthesiser,
    }) => {
      await synthesiser.suffer({ network });
      await workbench.enter("bench", oneSwitch);
      await synthesiser.offer([cloud, daniel]);
      await workbench.activate("pause", "settings", "curbcut:voice");
      await expect(workbench.item("curbcut:voice.Cloud")).toHaveText("Cloud, online");
      await workbench.activate("curbcut:voice.Cloud");
      await workbench.wait(12_000);
      expect(await synthesiser.heard()).toContain(
        "The voice Cloud is not working, so another is speaking.",
      );
      expect(await workbench.savedProfile()).toMatchObject({ voice: "Cloud" });
    });
  }
});

test.describe("with NVDA", () => {
  test("Escape reaches the game, and so do the letters after it", async ({ page, sokoban }) => {
    const nvda = new Nvda(page);
    await sokoban.openLevel(1);
    await nvda.press("p");
    await expect(sokoban.dialog).toBeVisible();
    await nvda.press("Escape");
    await expect(sokoban.dialog).toBeHidden();
    await nvda.press("ArrowDown");
    await sokoban.expectMoves(1);
    await nvda.press("Escape");
    await sokoban.expectHighlight("level:1");
  });

  test("the story as a text is no application, so that browse mode can read it", async ({
    page,
    game,
  }) => {
    await game.open("/adventure/read/");
    await expect(page.locator("main article")).toBeAttached();
    await expect(page.getByRole("application")).toHaveCount(0);
  });
});
