import { expect, test } from "../support/test.ts";

test("gamepads are polled only while one is connected", async ({ workbench, gamepads }) => {
  const pollsInTenFrames = async () => {
    const before = await gamepads.polls();
    await workbench.wait(160);
    return (await gamepads.polls()) - before;
  };
  await workbench.enter("bench");
  expect(await pollsInTenFrames()).toBe(0);

  await gamepads.connect(0);
  await gamepads.connect(1);
  expect(await pollsInTenFrames()).toBe(10);

  await gamepads.disconnect(0);
  await gamepads.disconnect(1);
  await workbench.wait();
  expect(await pollsInTenFrames()).toBe(0);
});

for (const [place, address] of Object.entries({
  "on the hub": "/",
  "on the title": "/sokoban/",
  "in a round": "/sokoban/?level=1",
})) {
  test(`a player who waits ${place} costs no timer, frame or DOM write`, async ({
    game,
    recorder,
  }) => {
    await game.open(address);
    await game.press("ArrowDown");
    await game.settle();
    await game.wait(3000);
    expect(await recorder.take("work")).not.toEqual([]);

    await game.wait(60_000);
    expect(await recorder.take("work")).toEqual([]);
  });
}

test("a hidden tab stops the scan", async ({ workbench }) => {
  await workbench.enter("bench", "scheme=one-switch&scan=1000&speech=off");
  await workbench.setTabHidden(true);
  await workbench.wait(3000);
  await workbench.expectHighlight("bell");

  await workbench.setTabHidden(false);
  await workbench.wait(2000);
  await workbench.expectHighlight("horn");
});
