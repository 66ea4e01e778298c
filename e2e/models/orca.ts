// The real Orca screen reader, listening to a real Chromium window while real keys are pressed.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { test } from "@playwright/test";
import { orcaListen } from "../support/paths.ts";

export interface Heard {
  /** The step as it was given, or `(load)`. */
  step: string;
  utterances: string[];
  /** The utterances, joined by spaces. */
  text: string;
}

export interface Listening {
  load: Heard;
  /** One for each step, in order. */
  steps: Heard[];
}

/**
 * Opens a loopback `url` on a private desktop and performs `steps`: xdotool key names (`Tab`,
 * `Return`, `space`, `Left`, `shift+Tab`) or `wait:SECONDS`. A key's step ends at a silence.
 */
export async function listenWithOrca(url: string, steps: string[]): Promise<Listening> {
  // Ending the tool before the test times out lets it close its desktop; Orca runs only once.
  const timeout = Math.floor(test.info().timeout * 0.9);
  const { stdout } = await promisify(execFile)(orcaListen, [url, ...steps], { timeout });
  await test.info().attach("What Orca said", { body: stdout });

  const [load, ...rest] = stdout.split(/^> /m).slice(1).map(parseStep);
  if (rest.length !== steps.length) throw new Error(`Orca's transcript is cut short:\n${stdout}`);
  return { load, steps: rest };
}

function parseStep(section: string): Heard {
  const [step, ...utterances] = section.trim().split(/\n\s*/);
  return { step, utterances, text: utterances.join(" ") };
}
