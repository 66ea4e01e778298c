// `cargo xtask js` builds the module, from crates/curbcut-js/src/engine.

import type { Host } from "../page/host.js";
import type { Rules } from "../rules.js";
import type { Guard } from "../unpack.js";
import type { LookUp } from "../words.js";

export interface Engine {
  style(): string;
  phrase: LookUp;
  prepare(host: Host, rules: Rules, words: string | undefined): string | undefined;
  launch(host: Host, rules: Rules, words: string | undefined, draws: boolean): void;
  update(reply: string): void;
  redraw(): void;
  refocus(): void;
  activate(id: string): void;
  admit(id: string, isTouch: boolean): boolean;
  focus(id: string): void;
  hover(id: string | undefined): void;
}

export const packed: string;
export function instantiate(module: WebAssembly.Module, guard: Guard): Promise<Engine>;
