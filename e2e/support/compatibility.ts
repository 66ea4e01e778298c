// Finds what a style sheet or a script uses that the oldest browsers lack, by MDN's data.

import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import * as acorn from "acorn";
import * as cssTree from "css-tree";

const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
const oldest = { chrome: 100, safari: 15.4, safari_ios: 15.4 } as const;

type Browser = keyof typeof oldest;

/** `isPrefixed` says whether the form with `-webkit-` is given too. */
function isLacking(feature: Identifier | undefined, isPrefixed = false): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const has = (browser: Browser) => (entry: SimpleSupportStatement) =>
    number(entry.version_added) <= oldest[browser] &&
    !(number(entry.version_removed) <= oldest[browser]) &&
    !(entry.flags || entry.alternative_name || (entry.prefix && !isPrefixed));
  const browsers = Object.keys(oldest) as Browser[];
  return !browsers.every((browser) => [support[browser] ?? []].flat().some(has(browser)));
}

function number(version: unknown): number {
  return parseFloat(String(version).replace("≤", ""));
}

/** Each feature at or below this one, with its name. */
function* below(parent: Identifier): Generator<[string, Identifier]> {
  for (const [name, feature] of Object.entries(parent) as [string, Identifier][]) {
    if (name === "__compat") continue;
    yield [name, feature];
    yield* below(feature);
  }
}

/** What is behind `@supports` does not count. */
export function lackedByCss(css: string): string[] {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const functions = new Map(below(types));
  const lacked = new Set<string>();
  const note = (name: string, isLacked: boolean): void => void (isLacked && lacked.add(name));
  const onParseError = (error: Error): void => note(`syntax: ${error.message}`, true);

  cssTree.walk(cssTree.parse(css, { parseCustomProperty: true, onParseError }), function (node) {
    const property = (node.type === "Declaration" ? node : this.declaration)?.property ?? "";
    const hasPrefixed = (name: string): boolean =>
      Boolean(this.block?.children.some((it) => "property" in it && it.property === `-webkit-${name}`));
    if (node.type === "Atrule" && node.name === "supports") return cssTree.walk.skip;
    if (node.type === "Atrule") note(`@${node.name}`, isLacking(atRules[node.name]));
    if (node.type === "Feature") note(`(${node.name})`, isLacking(atRules.media[node.name]));
    if (node.type === "FeatureRange") note("a range in @media", this.atrule?.name === "media");
    if (node.type === "NestingSelector" || node.type === "Rule") {
      note("nesting", node.type === "NestingSelector" || Boolean(this.rule));
    }
    if (node.type === "PseudoClassSelector" || node.type === "PseudoElementSelector") {
      note(`:${node.name}`, isLacking(selectors[node.name]));
    }
    if (node.type === "Nth") note(":nth-child(of)", Boolean(node.selector));
    if (node.type === "Declaration" && !property.startsWith("-")) {
      note(property, isLacking(properties[property], hasPrefixed(property)));
    }
    if (node.type === "Identifier" && property) {
      const isClip = node.name === "text" && /^background(-clip)?$/.test(property);
      // MDN counts Chrome's `text` as partial and not as prefixed.
      if (isClip) note("text, unprefixed", property === "background" || !hasPrefixed(property));
      else if (node.name === "safe") note("safe", true);
      else note(`${property}: ${node.name}`, isLacking(properties[property]?.[node.name]));
    }
    if (node.type === "Operator") note("content: /", property === "content" && node.value === "/");
    if (node.type === "Function") note(`${node.name}()`, isLacking(functions.get(node.name)));
    if (node.type === "Dimension") {
      note("container units", node.unit.startsWith("cq"));
      note(node.unit, isLacking(types.length[node.unit]));
    }
    return undefined;
  });
  return [...lacked].sort();
}

/** The names of built-ins, and of their members, that no interface has in all the oldest browsers. */
const newNames = ((): Set<string> => {
  const names = new Map<string, boolean>();
  const owners = Object.entries({ ...data.api, ...data.javascript.builtins });
  for (const [owner, members] of owners as [string, Identifier][]) {
    for (const [key, feature] of [[owner, members], ...Object.entries(members)]) {
      const name = String(key).replace(/_static$/, "").replace(/^(.*)_event$/, "on$1");
      names.set(name, (names.get(name) ?? true) && isLacking(feature as Identifier));
    }
  }
  return new Set([...names].filter(([, isNew]) => isNew).map(([name]) => name));
})();

/** It goes by names alone, so it passes over any that one of these scripts declares for itself. */
export function lackedByScripts(scripts: string[]): string[] {
  const [used, own, syntax] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const nameOf = (node: acorn.Node): string => (node as acorn.Identifier).name;
  const visit = (node: acorn.AnyNode, script: string): void => {
    if (node.type === "Identifier") used.add(node.name);
    if ("key" in node) own.add(nameOf(node.key));
    if ("id" in node && node.id) own.add(nameOf(node.id));
    if ("params" in node) for (const parameter of node.params) own.add(nameOf(parameter));
    if (node.type === "ArrayPattern") node.elements.forEach((it) => it && own.add(nameOf(it)));
    if (node.type === "StaticBlock") syntax.add("a static block");
    if (node.type === "Literal" && /\(\?<[=!]/.test(node.regex?.pattern ?? `${node.value}`)) {
      syntax.add("a lookbehind");
    }
    // Safari before 16 can lose the variables that such an initialiser refers to.
    if (node.type === "PropertyDefinition" && node.value) {
      const isWrapped = script.slice(node.key.end, node.value.start).trimEnd().endsWith("(");
      if (isWrapped) syntax.add("a field's value in parentheses");
    }
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, script);
  };
  for (const script of scripts) {
    visit(acorn.parse(script, { ecmaVersion: 2022, sourceType: "module" }), script);
  }
  return [...syntax, ...[...used].filter((name) => newNames.has(name) && !own.has(name))].sort();
}
