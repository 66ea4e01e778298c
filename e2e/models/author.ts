// A Rust developer outside this repository, with a temporary folder and the `curbcut` program.

import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { curbcutProgram, fixturesFolder } from "../support/paths.ts";

/** A build may have to compile the engine, beside other tests. */
export const patience = { timeout: 600_000 };

// With the site's target folder and lock file, only the engine and the game are compiled anew.
const env = {
  ...process.env,
  CARGO_TARGET_DIR: path.join(fixturesFolder, "../.."),
  CARGO_NET_OFFLINE: "true",
};
const lockFile = path.join(import.meta.dirname, "../../Cargo.lock");

export class Author {
  readonly folder: string;
  /** All that `curbcut dev` has printed. */
  terminal = "";
  private server?: ChildProcess;

  private constructor(folder: string) {
    this.folder = folder;
  }

  static async startGame(name: string): Promise<Author> {
    const parent = await mkdtemp(path.join(tmpdir(), "curbcut-author-"));
    await promisify(execFile)(curbcutProgram, ["new", name], { cwd: parent, env });
    await copyFile(lockFile, path.join(parent, name, "Cargo.lock"));
    return new Author(path.join(parent, name));
  }

  /** Returns the folder of the site. */
  async build(): Promise<string> {
    await promisify(execFile)(curbcutProgram, ["build"], { cwd: this.folder, env });
    return path.join(this.folder, "dist");
  }

  /** Returns the address. Like a shell, it gives the program a process group of its own. */
  async dev(): Promise<string> {
    const options = { cwd: this.folder, env, detached: true };
    this.server = spawn(curbcutProgram, ["dev", "--port", "0"], options);
    for (const stream of [this.server.stdout, this.server.stderr]) {
      stream?.on("data", (text) => (this.terminal += text));
    }
    const address = /is at (http:\S+)\s/;
    await expect.poll(() => this.terminal, patience).toMatch(address);
    return address.exec(this.terminal)![1];
  }

  async pressControlC(): Promise<void> {
    const { server } = this;
    if (!server?.pid || server.exitCode !== null || server.signalCode) return;
    process.kill(-server.pid, "SIGINT");
    await once(server, "exit");
  }

  async write(file: string, text: string): Promise<void> {
    await mkdir(path.dirname(path.join(this.folder, file)), { recursive: true });
    await writeFile(path.join(this.folder, file), text);
  }

  async edit(file: string, from: string, to: string): Promise<void> {
    const text = await readFile(path.join(this.folder, file), "utf8");
    expect(text).toContain(from);
    await this.write(file, text.replace(from, to));
  }

  async tidyUp(): Promise<void> {
    await this.pressControlC();
    await rm(path.dirname(this.folder), { recursive: true, maxRetries: 3 });
  }
}
