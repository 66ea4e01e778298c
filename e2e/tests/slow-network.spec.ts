// Downloads that are slow, or that stop half-way and never end.

import type { ServerResponse } from "node:http";
import type { Game, Profile } from "../models/game.ts";
import { audit } from "../support/audit.ts";
import { siteFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";
import { expect, test as base, type Models } from "../support/test.ts";

interface Network {
  url: string;
  /** The next download of this file stops half-way. */
  stall(file: string): void;
  /** Resolves once it has stopped. */
  stalled(): Promise<void>;
  /** Sends this much more of it, or all that is left. */
  resume(bytes?: number): void;
}

const test = base.extend<{ network: Network }>({
  network: async ({ game }, use) => {
    let wanted: string | undefined;
    let stuck: { rest: Buffer; response: ServerResponse } | undefined;
    const server = await serveFolder(siteFolder, "/", (address, body, response) => {
      if (address !== `/${wanted}`) return false;
      const half = body.length >> 1;
      [wanted, stuck] = [undefined, { rest: body.subarray(half), response }];
      response.write(body.subarray(0, half));
      return true;
    });
    await game.page.addInitScript(countBytesRead);
    await use({
      url: server.url,
      stall: (file) => void (wanted = file),
      stalled: () => expect.poll(() => Boolean(stuck)).toBe(true),
      resume(bytes) {
        if (bytes === undefined) return void stuck!.response.end(stuck!.rest);
        stuck!.response.write(stuck!.rest.subarray(0, bytes));
        stuck!.rest = stuck!.rest.subarray(bytes);
      },
    });
    server.close();
  },
});

const oneSwitch = { scheme: "one-switch" };
const inherited = { voice: "Away", "voice-inherited": true };
const local = { name: "Here", lang: "en-GB", localService: true };
const online = { name: "Away", lang: "en-GB", localService: false };

/** Runs in the page. The network keeps real time, so a test must know when bytes have arrived. */
function countBytesRead(): void {
  const { read } = ReadableStreamDefaultReader.prototype;
  Object.assign(window, { bytesRead: 0 });
  ReadableStreamDefaultReader.prototype.read = async function () {
    const result = await read.call(this);
    (window as unknown as { bytesRead: number }).bytesRead += result.value?.length ?? 0;
    return result;
  };
}

const bytesRead = (game: Game) => game.page.evaluate<number>("bytesRead");

/** Lets the page take in what has been sent, and then lets simulated time pass. */
async function waitOn(game: Game, millis: number): Promise<void> {
  let before = -1;
  await expect.poll(async () => before === (before = await bytesRead(game))).toBe(true);
  await game.wait(millis);
}

async function openStalled(game: Game, network: Network, profile: Profile): Promise<void> {
  await game.remember(profile);
  await game.visit(network.url);
  network.stall("sokoban/game.wasm");
  await game.activate("game:sokoban");
  await network.stalled();
}

test("a slow load says so, and the game still starts", async ({ game, network, synthesiser }) => {
  await openStalled(game, network, oneSwitch);
  await waitOn(game, 4000);
  expect((await synthesiser.heard()).at(-1)).toBe("Sokoban is still loading.");
  await game.press("Enter");

  network.resume();
  await expect(async () => {
    await game.wait(100);
    expect(await game.item("play").isVisible()).toBe(true);
  }).toPass();
});

test.describe("a download that stops half-way", () => {
  test.use({ hasTouch: true });

  const presses: Record<string, (models: Pick<Models, "game" | "gamepads">) => Promise<void>> = {
    "any key": ({ game }) => game.page.keyboard.press("F7"),
    "a touch": ({ game }) => game.page.touchscreen.tap(5, 500),
    "a D-pad that is an axis": ({ gamepads }) => gamepads.tilt([0, 0, -1, 0]),
    "a resting pointer": async ({ game }) => {
      const { x, y } = (await game.page.getByRole("button").boundingBox())!;
      await game.page.mouse.move(x + 9, y + 9);
      await game.wait(1000);
    },
  };
  for (const [name, press] of Object.entries(presses)) {
    test(`is told aloud, and ${name} leads back`, async ({
      game,
      network,
      gamepads,
      synthesiser,
    }) => {
      await openStalled(game, network, { ...oneSwitch, dwell: 1000 });
      await gamepads.connect();
      await waitOn(game, 16_000);
      expect((await synthesiser.heard()).at(-1)).toBe(
        "Sokoban is taking too long to load. Press any button to go back to the games.",
      );
      await press({ game, gamepads });

      await game.activate("game:sokoban");
      await expect(game.item("play")).toBeVisible();
    });
  }

  for (const file of ["game.wasm", "game.js", "games.json"]) {
    test(`in the hub's own ${file} is told, and a press tries again`, async ({
      game,
      network,
      synthesiser,
    }) => {
      network.stall(file);
      await game.page.goto(`${network.url}?scheme=one-switch`, { waitUntil: "domcontentloaded" });
      await network.stalled();
      await waitOn(game, 16_000);
      expect((await synthesiser.heard()).at(-1)).toContain("Press any button to try again.");

      await game.page.keyboard.press("Space");
      await expect(game.item("game:sokoban")).toBeVisible();
      await expect(game.page.locator("[data-scanning]")).toBeAttached();
    });
  }

  test("is an alert for a screen reader", async ({ game, network, synthesiser }) => {
    await openStalled(game, network, { scheme: "direct" });
    await waitOn(game, 16_000);
    await expect(game.page.getByRole("alert")).toContainText("taking too long");
    expect(await synthesiser.started()).toEqual([]);
    await game.page.clock.resume();
    await audit(game.page, "a stalled load");
  });

  for (const [who, profile, voices, spokenBy] of [
    ["by a voice on the device", {}, [online, local], ["Here"]],
    ["by no online voice", {}, [online], []],
    ["by an online voice that was chosen", { voice: "Away" }, [online], ["Away"]],
    ["by no online voice that another hub named", inherited, [online], []],
    ["by nobody if speech is off", { speech: "off" }, [local], []],
    ["by nobody if the game is muted", { muted: true }, [local], []],
  ] as const) {
    test(`is spoken ${who}`, async ({ game, network, synthesiser }) => {
      await openStalled(game, network, { ...oneSwitch, ...profile });
      await synthesiser.offer([...voices]);
      await waitOn(game, 16_000);
      await expect(game.page.getByRole("button", { name: "Back to the games" })).toBeVisible();
      const messages = (await synthesiser.started()).filter(({ text }) => /too long/.test(text));
      expect(messages.map(({ voice }) => voice?.name)).toEqual(spokenBy);
    });
  }

  test("is not spoken by a voice that Chrome has yet to list", async ({
    game,
    network,
    synthesiser,
  }) => {
    await synthesiser.suffer({ unlisted: [online] });
    await openStalled(game, network, oneSwitch);
    await waitOn(game, 16_000);
    await expect(game.page.getByRole("alert")).toContainText("taking too long");
    expect(await synthesiser.started()).toEqual([]);
  });

  test("is spoken by the settings of this tab's player", async ({ game, network, synthesiser }) => {
    await game.remember({ scheme: "direct" });
    await game.visit(network.url);
    await game.store("curbcut.player2.profile", JSON.stringify({ version: 1, ...oneSwitch }));
    const players = { version: 1, current: "1", names: { 1: "", 2: "Amy" } };
    await game.store("curbcut.players", JSON.stringify(players));
    await game.visit(`${network.url}?player=Amy`);
    // As another tab would.
    await game.store("curbcut.players", JSON.stringify(players));
    network.stall("sokoban/game.wasm");
    await game.activate("game:sokoban");
    await network.stalled();
    await waitOn(game, 4000);
    expect((await synthesiser.heard()).at(-1)).toBe("Sokoban is still loading.");
  });
});

test("a trickle is given a minute before the way back is offered", async ({ game, network }) => {
  await openStalled(game, network, oneSwitch);
  const wayBack = game.page.getByRole("button", { name: "Back to the games" });
  for (let waits = 0; waits < 6; waits++) {
    await expect(wayBack).toHaveCount(0);
    const before = await bytesRead(game);
    network.resume(1000);
    await expect.poll(() => bytesRead(game)).toBeGreaterThan(before);
    await waitOn(game, 10_000);
  }
  await expect(wayBack).toBeFocused();
});

test("a reader of the prose is not interrupted", async ({ page, game, network }) => {
  network.stall("adventure/read/game.wasm");
  await page.goto(`${network.url}adventure/read/`, { waitUntil: "domcontentloaded" });
  await network.stalled();
  await waitOn(game, 61_000);
  await game.press("ArrowDown");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Dead Letter");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a file converter that never arrives is told of", async ({ sokoban, network }) => {
  await sokoban.open(`${network.url}sokoban/`);
  network.stall("sokoban/sokoban-reader/game.wasm");
  await sokoban.importFile("Mine.xsb", "#####\n#@$.#\n#####\n");
  await network.stalled();
  await sokoban.wait(20_000);
  await expect(sokoban.caption).toHaveText("That file could not be read");
});

test("a sound file that never arrives gives way to its cue", async ({
  page,
  workbench,
  recorder,
}) => {
  await page.route("**/missing.wav", () => {});
  await workbench.enter("bench");
  await workbench.press("n");
  // The browser reports a stall after three seconds of real time.
  await expect
    .poll(() => recorder.take("soundsPlayed"), { timeout: 20_000 })
    .toEqual([expect.stringMatching(/^blob:/)]);
});
