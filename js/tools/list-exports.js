// Prints all that the package exports, a fact to a line, for the snapshot of its API.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

/** @param {string} file */
const inPackage = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));
/** @type {Record<string, string | { types: string }>} */
const entries = JSON.parse(readFileSync(inPackage("package.json"), "utf8")).exports;
const modules = Object.entries(entries).flatMap(([name, entry]) =>
  typeof entry === "string" ? [] : [{ name, file: inPackage(entry.types) }],
);
const program = ts.createProgram(
  modules.map(({ file }) => file),
  { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

/** Without what no caller depends on: where a type is from, and parameters' names. @param {ts.Node} node */
function textOf(node) {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/import\("[^"]*"\)\.|\b(?:export|declare) |;$/g, "")
    .replace(/\s+/g, " ")
    .replace(/(?<=\(|, )\w+(\??): /g, "$1");
}

/**
 * An optional member has a line of its own, so that adding one changes no other. The rest share
 * one, since a game may have to give them all.
 * @param {readonly ts.TypeElement[]} members
 */
function factsOfObject(members) {
  const required = members.filter((member) => !member.questionToken).map(textOf);
  const kind = required.find((member) => member.startsWith('type: "'));
  const optional = members.filter((member) => member.questionToken).map(textOf);
  return [`{ ${required.sort().join("; ")} }`, ...optional.map((it) => (kind ? `${kind}; ${it}` : it))];
}

/** @param {ts.Node} node @returns {string[]} */
function factsOf(node) {
  if (ts.isTypeAliasDeclaration(node)) return factsOf(node.type);
  if (ts.isUnionTypeNode(node)) return node.types.flatMap(factsOf).map((fact) => `| ${fact}`);
  if (ts.isImportTypeNode(node) && node.isTypeOf) {
    return checker.getPropertiesOfType(checker.getTypeAtLocation(node)).map(({ name }) => name);
  }
  if (ts.isTypeLiteralNode(node)) return factsOfObject(node.members);
  if (ts.isInterfaceDeclaration(node)) {
    return [...(node.heritageClauses ?? []).map(textOf), ...factsOfObject(node.members)];
  }
  if (!ts.isClassDeclaration(node)) return [textOf(node)];
  return node.members.filter(({ name }) => !name || !ts.isPrivateIdentifier(name)).map(textOf);
}

/** Whether it is there when the program runs, and its type parameters. @param {ts.Symbol} exported @param {ts.Symbol} symbol */
function natureOf(exported, symbol) {
  const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
  const [first] = symbol.declarations ?? [];
  const parameters = /** @type {ts.InterfaceDeclaration} */ (first).typeParameters ?? [];
  const nature = symbol.flags & ts.SymbolFlags.Value && !isTypeOnly ? "value" : "type";
  return parameters.length > 0 ? `${nature}<${parameters.map(textOf).join(", ")}>` : nature;
}

for (const name of Object.keys(entries)) console.log(`curbcut${name.slice(1)}`);
for (const { name, file } of modules) {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing; run \`cargo xtask js\``);
  for (const exported of checker.getExportsOfModule(module)) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    for (const fact of [natureOf(exported, symbol), ...(symbol.declarations ?? []).flatMap(factsOf)]) {
      console.log(`curbcut${name.slice(1)} ${exported.name}: ${fact}`);
    }
  }
}
