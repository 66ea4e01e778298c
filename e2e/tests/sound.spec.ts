import { firstLevel } from "../models/sokoban.ts";
import { expect, test } from "../support/test.ts";

const builtIn = expect.stringMatching(/^blob:/);

test("sounds play through audio elements, never an AudioContext", async ({ sokoban, recorder }) => {
  await sokoban.openLevel(1);
  await sokoban.press("ArrowDown");
  await expect.poll(() => recorder.take("soundsPlayed")).toEqual([builtIn]);

  await sokoban.activate(...firstLevel.pushes);
  expect(await recorder.take("sounds")).toEqual(Array(9).fill(builtIn));
  expect(await recorder.take("audioContexts")).toEqual([]);
});

test("M mutes the sounds and the voice", async ({ workbench, recorder, synthesiser }) => {
  await workbench.enter("bench", "speech=voice");
  await workbench.press("m");
  await recorder.take("sounds");
  await workbench.press("Enter");
  await workbench.expectChosen("bell");
  expect(await recorder.take("sounds")).toEqual([]);
  expect(await synthesiser.heard()).not.toContain("Ding");
});

test("a missing sound file falls back to its cue, with a warning", async ({
  page,
  workbench,
  recorder,
  errors,
}) => {
  await workbench.enter("bench");
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await workbench.press("n");

  expect((await warning).text()).toContain('"missing.wav" did not load');
  await expect.poll(() => recorder.take("soundsPlayed")).toEqual([builtIn]);
  await expect.poll(() => errors.splice(0)).toEqual([expect.stringContaining("404")]);
});
