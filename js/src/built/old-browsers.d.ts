// `cargo xtask js` builds the module, from crates/curbcut-site/src/page/old-browsers.

export function fallBack(root: Element, signal?: AbortSignal): (css: string) => string;
export function splitList(list: string): string[];
