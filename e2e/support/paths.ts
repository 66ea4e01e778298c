// Where `cargo xtask test` leaves what the tests need.

import path from "node:path";

export const repository: string = path.resolve(import.meta.dirname, "../..");
const target = path.resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");

export const curbcutProgram: string = process.env.CURBCUT ?? path.join(target, "debug", "curbcut");
export const siteFolder: string = path.join(target, "site", "www");
export const benchFolder: string = path.join(target, "site", "bench");
export const fixturesFolder: string = path.join(target, "site", "fixtures");
export const examplesFolder: string = path.join(target, "site", "examples");
export const packageFolder: string = path.join(repository, "js");
export const oldGamesFolder: string = path.join(repository, "e2e", "old-games");
export const orcaListen: string = path.join(repository, "e2e", "tools", "orca-listen");
