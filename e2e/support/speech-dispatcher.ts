// A private speech-dispatcher, with a real synthesiser whose sound is thrown away.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect } from "@playwright/test";

export interface SpeechDispatcher {
  /** The environment in which a program uses this one, and not the desktop's. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

const configuration = `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
`;

export async function startSpeechDispatcher(): Promise<SpeechDispatcher> {
  const home = await mkdtemp(path.join(tmpdir(), "curbcut-speech-"));
  const socket = path.join(home, "socket");
  await writeFile(path.join(home, "speechd.conf"), configuration);
  await writeFile(path.join(home, ".libao"), "default_driver=null\n");
  const env = {
    PATH: process.env.PATH ?? "",
    HOME: home,
    XDG_RUNTIME_DIR: home,
    SPEECHD_ADDRESS: `unix_socket:${socket}`,
  };

  const flags = ["--run-single", "--timeout=0", `--config-dir=${home}`, `--socket-path=${socket}`];
  const server = spawn("speech-dispatcher", flags, { env, stdio: "ignore" });
  await once(server, "spawn");
  const exit = once(server, "exit");
  const stop = async (): Promise<void> => {
    server.kill();
    await exit;
    await rm(home, { recursive: true, force: true });
  };
  try {
    await expect.poll(() => existsSync(socket), { timeout: 30_000 }).toBe(true);
  } catch (cause) {
    await stop();
    throw new Error("speech-dispatcher did not start", { cause });
  }
  return { env, stop };
}
