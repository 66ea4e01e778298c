// `cargo xtask js` builds the module, from crates/curbcut-js/src/kit.

import type { Rules } from "../rules.js";
import type { Maker } from "../testing/maker.js";
import type { Guard } from "../unpack.js";
import type { LookUp } from "../words.js";

export interface Simulation {
  choose(id: string): Uint32Array;
  tap(key: string): void;
  down(key: string): void;
  up(key: string): void;
  hold(key: string, millis: number): void;
  gamepad(button: number): void;
  touch(button: string): void;
  click(id: string): void;
  enter(text: string): void;
  wait(millis: number): void;
  update(reply: string): void;
  reload(rules: Rules): void;
  profile(json: string): void;
  find(label: string): string | undefined;
  now(): number;
  screen(): string;
  highlight(): string | undefined;
  caption(): string;
  marker(): string;
  transcript(): string;
  steps(): string;
  fault(): string | undefined;
}

export interface Kit {
  Simulation: new (rules: Rules, options: string) => Simulation;
  phrase: LookUp;
  check(maker: Maker, options: string): string;
  replay(maker: Maker, script: string): string;
}

export const packed: string;
export function instantiate(module: WebAssembly.Module, guard: Guard): Promise<Kit>;
