// The samples in the manual, as they are printed.

import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { packageFolder } from "../support/paths.ts";

const imports = '<script type="importmap">{"imports":{"curbcut":"../../src/index.js"}}</script>';

async function samples(file: string, language: string): Promise<string[]> {
  const page = await readFile(path.join(packageFolder, "..", file), "utf8");
  const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```/gms)];
  const found = blocks.filter((block) => block[1] === language).map((block) => block[2]);
  return found.map((sample) => sample.replaceAll('src="', 'src="../'));
}

for (const file of ["docs/javascript.md", "js/README.md"]) {
  test(`the game in ${file} plays`, async ({ host, user, game }) => {
    const [first, second] = await samples(file, "js");
    await host.compose({
      query: oneSwitch,
      head: `${imports}<script type="module" src="main.js"></script>`,
      scripts: { "bell.js": first, "main.js": second ?? first },
    });
    await host.expectShell();
    await user.choose("ring");
    await expect(game.caption).toHaveText("1 rung");
  });
}

test("the manual's test passes under Node", async () => {
  const [bell, , tests] = await samples("docs/javascript.md", "js");
  const project = await mkdtemp(path.join(tmpdir(), "curbcut-manual-"));
  await mkdir(path.join(project, "node_modules"));
  await symlink(packageFolder, path.join(project, "node_modules/curbcut"), "junction");
  const files = { "package.json": '{"type":"module"}', "bell.js": bell, "bell.test.js": tests };
  for (const [name, text] of Object.entries(files)) await writeFile(path.join(project, name), text);
  expect(execFileSync("node", ["--test"], { cwd: project }).toString()).toContain("pass 1");
  await rm(project, { recursive: true });
});

test("the manual's translated game plays in Spanish", async ({ host, user, game }) => {
  const [, main, , translated] = await samples("docs/javascript.md", "js");
  await host.compose({
    query: `${oneSwitch}&lang=es`,
    head: `${imports}<script type="module" src="main.js"></script>`,
    scripts: { "bell.js": translated, "main.js": main, "es.ftl": "rung = Toques: { $count }" },
  });
  await host.expectShell();
  await user.choose("ring");
  await expect(game.caption).toHaveText("Toques: 1");
});

test("the manual's markup is adopted", async ({ host, user, page }) => {
  await host.compose({ query: oneSwitch, body: (await samples("docs/javascript.md", "html"))[0] });
  await host.expectShell();
  await user.choose("page:Ring", "page:Cut", "continue");
  await expect(page.locator("#app")).toHaveText("Rung");
});

for (const index of [0, 1]) {
  test(`the manual's retrofit number ${index + 1} moves a game`, async ({ host, user }) => {
    const walker = '<output></output><script src="walker.js" data-reads="code" data-on="document">';
    const tags = (await samples("docs/retrofit.md", "html"))[index];
    await host.compose({ query: oneSwitch, body: `${walker}</script>${tags}` });
    await host.expectShell();
    await user.choose("Left");
    expect(await host.read("walker.moves")).toEqual(["left"]);
  });
}
