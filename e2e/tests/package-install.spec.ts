import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { phrase } from "../models/phrases.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";
import { packageFolder } from "../support/paths.ts";
import { serveFolder } from "../support/static-server.ts";

async function run(cwd: string, line: string, ...more: string[]): Promise<string> {
  const [program, ...values] = line.split(" ");
  const shell = process.platform === "win32";
  return (await promisify(execFile)(program, [...values, ...more], { cwd, shell })).stdout;
}

const underNode = `import { check } from "curbcut/testing";
const screen = () => ({ id: "a", title: "A", items: [{ id: "b", label: "B" }] });
const { states }: { states: number } = check(() => ({ about: { id: "a", title: "A" }, screen }));
console.log(String(states));
`;
const mistaken = `import type { Screen } from "curbcut";
// @ts-expect-error There is no such icon.
export const screen: Screen = { id: "a", title: "A", items: [{ id: "b", label: "B", icon: "nope" }] };
`;

test("the tarball type-checks, builds and plays in a new Vite project", async ({
  game,
  host,
  page,
  user,
}) => {
  test.setTimeout(600_000);
  const project = await mkdtemp(path.join(tmpdir(), "curbcut-vite-"));
  const write = (name: string, text: string): Promise<void> =>
    writeFile(path.join(project, name), text);
  const { packages } = JSON.parse(
    await readFile(path.join(packageFolder, "package-lock.json"), "utf8"),
  );
  const tools = ["vite", "typescript"].map(
    (name) => `${name}@${packages[`node_modules/${name}`].version}`,
  );
  const tarball = (
    await run(packageFolder, "npm pack --ignore-scripts --silent --pack-destination", project)
  ).trim();

  await cp(path.join(packageFolder, "examples/lamps"), project, { recursive: true });
  await write("package.json", '{ "private": true, "type": "module" }');
  await write("under-node.ts", underNode);
  await write("mistaken.ts", mistaken);
  await run(project, "npm install --prefer-offline --no-audit --no-fund", `./${tarball}`, ...tools);
  await run(
    project,
    "npx tsc --strict --target es2023 --module nodenext --outDir out main.ts under-node.ts mistaken.ts",
  );
  expect(await run(project, "node out/under-node.js")).toBe("1\n");
  await run(project, "npx vite build --base=./");

  const server = await serveFolder(path.join(project, "dist"), "/lamps/");
  try {
    await host.open(server.url + oneSwitch);
    await user.choose("4", "0");
    await expect(game.caption).toHaveText("All out. You win!");

    const scripts: string[] = [];
    page.on("request", (request) => scripts.push(request.url()));
    await host.open(`${server.url}?lang=es`);
    await expect(game.item("pause")).toHaveText(phrase("es", "pause"));
    expect(scripts.flatMap((url) => /language-(\w\w)-/.exec(url)?.[1] ?? [])).toEqual(["es"]);
  } finally {
    server.close();
    await rm(project, { recursive: true });
  }
});
