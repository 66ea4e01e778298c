// Serves an exported site and the fixture pages for the length of a run.

import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { curbcutProgram, fixturesFolder } from "./paths.ts";
import { serveFolder } from "./static-server.ts";

export default async function globalSetup(): Promise<() => Promise<void>> {
  const exportFolder = await mkdtemp(path.join(tmpdir(), "curbcut-export-"));
  execFileSync(curbcutProgram, ["export", exportFolder]);

  const exported = await serveFolder(exportFolder, "/some/sub-path/");
  const fixtures = await serveFolder(fixturesFolder, "/fixtures/");
  process.env.CURBCUT_EXPORT_URL = exported.url;
  process.env.CURBCUT_FIXTURES_URL = fixtures.url;

  return async () => {
    exported.close();
    fixtures.close();
    await rm(exportFolder, { recursive: true });
  };
}
