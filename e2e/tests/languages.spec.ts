import { boxOf } from "../models/geometry.ts";
import { languages, phrase } from "../models/phrases.ts";
import { firstLevel } from "../models/sokoban.ts";
import { key, SwitchUser } from "../models/switches.ts";
import { audit } from "../support/audit.ts";
import { phone } from "../support/screens.ts";
import { expect, test } from "../support/test.ts";

const voices = ["en", ...languages].map((lang) => ({ name: lang, lang, localService: true }));
const toLanguages = ["pause", "settings", "curbcut:languages"];

test.beforeEach(async ({ context }) => {
  await context.addInitScript((voices) => {
    addEventListener("DOMContentLoaded", () => (window.synthesiser.voices = voices));
  }, voices);
});

for (const language of languages) {
  test.describe(`in a browser that is set to ${language}`, () => {
    test.use({ locale: language });

    test("a first visitor with one switch wins a level, and hears no English", async ({
      page,
      sokoban,
      synthesiser,
    }) => {
      const fetched: string[] = [];
      page.on("request", (request) => fetched.push(request.url()));
      const newcomer = await SwitchUser.at(sokoban, key("Enter"));
      await sokoban.visit("/");
      await newcomer.press();
      await newcomer.choose("curbcut:first-run.one-switch", "game:sokoban", "play");
      await newcomer.choose(...firstLevel.pushes);
      await expect(sokoban.item("next")).toBeVisible();
      await sokoban.wait(3000);

      const spoken = await synthesiser.started();
      expect(spoken.length).toBeGreaterThan(20);
      expect(spoken.filter(({ voice }) => voice?.lang !== language)).toEqual([]);
      const english = /\b(push|level|the|switch|box|play|solved|choose)\b/i;
      // German has borrowed "Level".
      const texts = spoken.map(({ text }) =>
        language === "de" ? text.replace("Level", "") : text,
      );
      expect(texts.filter((text) => english.test(text))).toEqual([]);
      const files = fetched.flatMap((url) => /(\w+)\.ftl$/.exec(url)?.[1] ?? []);
      expect([...new Set(files)]).toEqual([language]);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    });

    test("a game that cannot be loaded says so in it", async ({ page, synthesiser, errors }) => {
      await page.route("**/game.wasm*", (route) => route.abort());
      await page.goto("/golf/?scheme=one-switch");
      await expect(page.getByRole("button")).toHaveText(phrase(language, "page-load-hub"));
      await page.clock.runFor(1000);
      const [{ text, voice }] = await synthesiser.started();
      expect(text).toContain(phrase(language, "page-load-press-for-hub"));
      expect(voice?.lang).toBe(language);
      errors.length = 0;
    });
  });
}

test("an English player fetches no language file", async ({ page, sokoban }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await sokoban.openLevel(1);
  await sokoban.activate(...toLanguages);
  expect(fetched.filter((url) => url.includes(".ftl"))).toEqual([]);
  for (const language of languages) {
    const label = sokoban.item(`curbcut:language.${language}`).locator(".cc-label");
    await expect(label).toHaveText(phrase(language, "language-name"));
    await expect(label).toHaveAttribute("lang", language);
  }
  await page.clock.resume();
  await audit(page, "the list of languages");
});

test("a change in mid-round loses nothing, and a failed one changes nothing", async ({
  page,
  sokoban,
  errors,
}) => {
  await sokoban.openLevel(1);
  await sokoban.activate(firstLevel.pushes[0]);
  const pushes = await sokoban.pushes();
  await page.route("**/de.ftl*", (route) => route.abort());
  await sokoban.activate(...toLanguages, "curbcut:language.de");
  await expect(sokoban.caption).toContainText("could not be loaded");
  // The engine's file and the game's each fail, and the second may come late.
  await expect.poll(() => errors.length).toBe(2);
  errors.length = 0;

  await sokoban.activate("curbcut:language.ja");
  await expect(sokoban.heading).toHaveText(phrase("ja", "settings"));
  await sokoban.activate("curbcut:back", "continue");
  expect(await sokoban.pushes()).toEqual(pushes);
  await expect(page).toHaveTitle(phrase("ja", "title", "sokoban"));
  await sokoban.activate("undo");
  expect(await sokoban.pushes()).toContain(firstLevel.pushes[0]);
});

test("a language file that hangs does not keep the game from starting", async ({ page, game }) => {
  await page.route("**/*.ftl*", () => {});
  await page.goto("/golf/?scheme=direct&lang=fr", { waitUntil: "commit" });
  await expect(async () => {
    await page.clock.runFor(500);
    await expect(game.item("settings")).toContainText("Settings", { timeout: 100 });
  }).toPass({ intervals: [100] });
});

test("a phrase that a translation lacks is marked and spoken as English", async ({
  page,
  sokoban,
  synthesiser,
}) => {
  await page.route("**/shell/es.ftl", async (route) => {
    const text = await (await route.fetch()).text();
    await route.fulfill({ body: text.replace(/^paused = .*$/m, "paused = { broken") });
  });
  await sokoban.openLevel(1, "lang=es&speech=voice&scheme=direct");
  await sokoban.activate("pause");
  await sokoban.wait(1000);
  await expect(sokoban.heading).toHaveText("Paused");
  await expect(sokoban.heading).toHaveAttribute("lang", "en");
  const spoken = (await synthesiser.started()).map(({ text, voice }) => `${voice?.lang}: ${text}`);
  expect(spoken.slice(-2)).toEqual(["en: Paused", `es: ${phrase("es", "continue")}`]);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("two players on one tablet keep their own languages, in games not yet opened", async ({
    context,
    page,
    game,
  }) => {
    const stored = (): Promise<string[]> =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        const urls = name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
        return urls.flatMap((url) => /golf\/languages\/(\w+)\.ftl$/.exec(url)?.[1] ?? []).sort();
      });
    await game.visit("/?scheme=direct&lang=fr");
    await game.activate("curbcut:carers", "curbcut:player.add");
    await page.locator(".cc-field").fill("ليلى");
    await game.activate("curbcut:done", "curbcut:way.direct", "curbcut:set-up.next");
    await game.activate("curbcut:set-up.next", "curbcut:set-up.unlocked");
    await game.activate("curbcut:player.2", "curbcut:languages", "curbcut:language.ar");
    await expect(game.item("curbcut:languages")).toContainText(phrase("ar", "language-name"));
    await expect.poll(stored).toEqual(["ar", "fr"]);

    await context.setOffline(true);
    for (const [player, language] of Object.entries({ ليلى: "ar", "player 1": "fr" })) {
      await game.visit(`/golf/?player=${player}`);
      await expect(game.item("settings")).toContainText(phrase(language, "settings"));
      await expect(page).toHaveTitle(phrase(language, "title", "golf"));
    }
  });
});

test.describe("in Arabic", () => {
  test("a menu and its scan run from the right, and so do the arrows", async ({ page, game }) => {
    await game.visit("/?scheme=direct&lang=ar");
    const [first, second] = ["game:sokoban", "game:island"].map((id) => game.item(id));
    expect((await boxOf(first)).x).toBeGreaterThan((await boxOf(second)).x);
    await game.expectHighlight("game:sokoban");
    await game.press("ArrowLeft");
    await game.expectHighlight("game:island");
    await page.clock.resume();
    await audit(page, "the hub in Arabic");
  });

  test.describe("on a phone", () => {
    test.use(phone);

    for (const isSwapped of [false, true]) {
      test(`the board and the ${isSwapped ? "swapped " : ""}pad keep their sides`, async ({
        sokoban,
      }) => {
        await sokoban.remember({ "mirror-pad": isSwapped });
        const places = async (language: string): Promise<boolean[]> => {
          await sokoban.openLevel(1, `lang=${language}`);
          const things = [sokoban.padButton("left"), sokoban.padButton("right")];
          things.push(
            sokoban.item("undo"),
            ...["1,3:up", "3,4:left"].map((it) => sokoban.item(`push:${it}`)),
          );
          const [left, right, undo, one, other] = await Promise.all(things.map(boxOf));
          return [left.x < right.x, left.x < undo.x, one.x < other.x];
        };
        const expected = [true, isSwapped, true];
        expect([await places("en"), await places("ar")]).toEqual([expected, expected]);
      });
    }
  });
});

test("a name is typed on a kana grid", async ({ page, game }) => {
  await game.visit("/?scheme=direct&lang=ja");
  await game.activate("curbcut:carers", "curbcut:player.add");
  await game.activate(
    ...["し", "accent", "よ", "accent", "う"].map((it) => `curbcut:typing.${it}`),
  );
  await expect(page.locator(".cc-field")).toHaveValue("じょう");
});

test("the list of games may be saved as UTF-16", async ({ page, game }) => {
  const list = JSON.stringify({ games: [{ id: "a", title: "Größe", path: "golf/" }] });
  const body = Buffer.from(`\ufeff${list}`, "utf16le");
  await page.route("**/games.json*", (route) => route.fulfill({ body }));
  await game.open("/");
  await expect(game.item("game:a")).toHaveText("Größe");
});
