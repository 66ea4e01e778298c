// `cargo xtask js` builds the module, from crates/curbcut/languages.

import type { LanguageFile } from "../types.js";

export const translations: Record<string, { name: string; file: LanguageFile }>;
