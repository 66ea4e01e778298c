// Serves an exported site and the fixture pages for the length of a run.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { dropAddressBarPages } from "./chromium.ts";
import { curbcutProgram, examplesFolder, fixturesFolder, packageFolder } from "./paths.ts";
import { serveFolder } from "./static-server.ts";

export default async function globalSetup(): Promise<() => Promise<void>> {
  await dropAddressBarPages();
  const exportFolder = await mkdtemp(path.join(tmpdir(), "curbcut-export-"));
  execFileSync(curbcutProgram, ["export", exportFolder]);

  const exported = await serveFolder(exportFolder, "/some/sub-path/");
  const fixtures = await serveFolder(fixturesFolder, "/fixtures/");
  const examples = await serveFolder(examplesFolder, "/examples/");
  const npmPackage = await serveFolder(packageFolder, "/package/");
  process.env.CURBCUT_EXAMPLES_URL = examples.url;
  process.env.CURBCUT_PACKAGE_URL = npmPackage.url;
  process.env.CURBCUT_EXPORT_URL = exported.url;
  process.env.CURBCUT_FIXTURES_URL = fixtures.url;

  return async () => {
    for (const server of [exported, fixtures, examples, npmPackage]) server.close();
    await rm(exportFolder, { recursive: true });
  };
}
