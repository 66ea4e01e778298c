import type { Page } from "@playwright/test";
import { firstLevel } from "../models/sokoban.ts";
import { expect, test } from "../support/test.ts";
import { fixtureUrl } from "../support/urls.ts";

for (const [setUp, byVoice, byReader] of [
  ["speech=voice", true, false],
  ["speech=reader", false, true],
  ["speech=off", false, false],
  ["scheme=direct", false, true],
  ["scheme=two-switch", true, false],
  ["scheme=two-switch&speech=reader", false, true],
] as const) {
  const route = byVoice ? "the voice alone" : byReader ? "a live region alone" : "neither route";
  test(`with ${setUp}, an outcome takes ${route}, and is captioned`, async ({
    workbench,
    synthesiser,
    recorder,
  }) => {
    await workbench.enter("bench", setUp);
    await workbench.activate("bell");
    await workbench.wait(2000);

    const [spoken, announced] = [await synthesiser.heard(), await recorder.take("announcements")];
    expect(spoken).toEqual(byVoice ? expect.arrayContaining(["Ding"]) : []);
    expect(announced).toEqual(byReader ? expect.arrayContaining(["Ding"]) : []);
    await expect(workbench.caption).toHaveText("Ding");
    await expect(workbench.caption).toBeInViewport();
    await workbench.expectHighlight("bell");
  });
}

test("the voice is local, in English, at the set rate", async ({ workbench, synthesiser }) => {
  await workbench.remember({ speech: "voice", rate: 150 });
  await workbench.enter("bench");
  await synthesiser.offer([
    { name: "Online", lang: "en-US", localService: false },
    { name: "Afrikaans", lang: "af", localService: true },
    { name: "Daniel", lang: "en-GB", localService: true },
  ]);
  await workbench.press("Enter");
  const ding = (await synthesiser.started()).find(({ text }) => text === "Ding");
  expect(ding).toMatchObject({ lang: "en-GB", rate: 1.5, voice: { name: "Daniel" } });
});

test("the first words wait for a list of voices that is on its way", async ({
  page,
  workbench,
  synthesiser,
}) => {
  await page.addInitScript(() => void (speechSynthesis.onvoiceschanged = null));
  await workbench.remember({ speech: "voice" });
  await workbench.visit(fixtureUrl("workbench"));
  await workbench.expectHighlight("bell");
  await synthesiser.offer([
    { name: "Online", lang: "en-US", localService: false },
    { name: "Hans", lang: "de-DE", localService: true },
  ]);
  await workbench.wait(1000);
  expect(await synthesiser.started()).toMatchObject([
    { text: "Bench", voice: { name: "Hans" } },
    { text: "This device has no voice for this language.", voice: { name: "Hans" } },
    { text: "One can be added in the device's speech settings.", voice: { name: "Hans" } },
    { text: "Bell", voice: { name: "Hans" } },
  ]);
});

test("a browser with no synthesiser still scans", async ({ page, workbench }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(window, "speechSynthesis");
    Reflect.deleteProperty(window, "SpeechSynthesisUtterance");
  });
  await workbench.enter("bench", "scheme=one-switch&scan=1000");
  await workbench.wait(2000);
  await workbench.expectHighlight("horn");
});

test("two polite, atomic live regions part arrivals from outcomes", async ({ page, sokoban }) => {
  await sokoban.openLevel(1);
  await sokoban.wait(1000);
  await sokoban.press("ArrowDown");
  const regions = page.locator("[aria-live]");
  await expect(regions).toHaveText([/^Down/, /^Level 1\. Push 2 boxes/]);
  await expect(page.locator('[aria-live="polite"][aria-atomic="true"]')).toHaveCount(2);
});

test("the win is announced from behind its dialog", async ({ sokoban, recorder }) => {
  await sokoban.openLevel(1);
  await sokoban.activate(...firstLevel.pushes.slice(0, -1));
  await sokoban.wait(1000);
  await sokoban.activate(...firstLevel.pushes.slice(-1));
  await sokoban.wait(1000);
  await expect(sokoban.dialog).toBeVisible();
  expect((await recorder.take("announcements")).at(-1)).toBe("Solved in 33 moves.");
});

test("a dialog leaves nothing else in reach but the live regions", async ({ page, sokoban }) => {
  await sokoban.openLevel(1);
  await sokoban.press("p");
  await expect(page.locator('[role="dialog"]')).toHaveAccessibleName("Paused");
  // The button that had the focus stays for a moment, for Orca's sake.
  await sokoban.wait(1000);
  const inDialog = await sokoban.dialog.getByRole("button").count();
  expect(await exposedButtons(page)).toHaveLength(inDialog);
  await expect(page.locator("[aria-live]:not([inert], [inert] *)")).toHaveCount(2);

  await sokoban.press("Escape");
  await expect(page.locator("[inert]")).toHaveCount(0);
});

test("a dialogue's text goes to the reader whole", async ({ page, workbench, recorder }) => {
  await workbench.enter("dialogue");
  await expect(workbench.dialog).toHaveAccessibleName("Keeper");
  await expect(workbench.dialog).toBeFocused();
  await workbench.wait(1000);

  const descriptions = (await exposed(page, "dialog")).map(({ description }) => description?.value);
  const told = [...descriptions, ...(await recorder.take("announcements"))];
  expect(told).toContainEqual(expect.stringContaining("Good morning. Mind the step."));
});

test("a long list has its size, positions and paging buttons", async ({ page, game }) => {
  await game.open("/sokoban/");
  await game.activate("levels");
  const places = () =>
    page.getByRole("listitem").evaluateAll((items) => {
      return items.map((item) => `${item.ariaPosInSet} of ${item.ariaSetSize}`);
    });
  const from = (first: number, length: number) =>
    Array.from({ length }, (_, index) => `${first + index} of 155`);

  expect(await places()).toEqual(from(1, 20));
  await page.getByRole("button", { name: "Next page" }).click();
  expect(await places()).toEqual(from(21, 20));
  await expect(game.caption).toHaveText("Page 2 of 8");
  await page.getByRole("button", { name: "Previous page" }).click({ clickCount: 2 });
  expect(await places()).toEqual(from(141, 15));
});

test("each button's accessible name is its visible label", async ({ page, game }) => {
  await game.open("/sokoban/");
  for (const route of [[], ["levels"], ["level:1"], ["pause"], ["settings"]]) {
    await game.activate(...route);
    const labels = await page
      .locator("button[data-curbcut-id]:not([inert] *):visible")
      .evaluateAll((buttons: HTMLElement[]) =>
        buttons.map((button) =>
          button.innerText.replace(button.querySelector(".cc-description")!.textContent, ""),
        ),
      );
    expect(labels).not.toEqual([]);
    expect(await exposedButtons(page)).toEqual(expect.arrayContaining(labels.map(tidy)));
  }
});

test("a setting's sentence is its description, and no part of its name", async ({ game }) => {
  await game.open("/sokoban/");
  await game.activate("settings");
  await expect(game.item("curbcut:setting.scan")).toHaveAccessibleName("Scan Speed 2 seconds");
  await expect(game.item("curbcut:setting.scan")).toHaveAccessibleDescription(/^How long/);
});

test("a locked item can be reached, and says why it is locked", async ({ workbench }) => {
  await workbench.enter("bench");
  await workbench.press("ArrowUp", "Enter");
  await workbench.expectHighlight("safe");
  await expect(workbench.item("safe")).toHaveAttribute("aria-disabled", "true");
  await expect(workbench.item("safe")).toHaveAccessibleName(/^Safe .*It needs a key/);
  await expect(workbench.caption).toHaveText("It needs a key");
  await workbench.expectChosen();
});

/** Asks the browser's own accessibility tree, which knows what is inert. */
async function exposed(page: Page, wanted: string) {
  const browser = await page.context().newCDPSession(page);
  const { nodes } = await browser.send("Accessibility.getFullAXTree");
  return nodes.filter(({ ignored, role }) => !ignored && role?.value === wanted);
}

async function exposedButtons(page: Page) {
  return (await exposed(page, "button")).map(({ name }) => tidy(name?.value));
}

function tidy(text: string) {
  return text.replace(/\s+/g, " ").trim();
}
