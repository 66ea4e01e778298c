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

/** @param {ts.Node} node */
function textOf(node) {
  const text = printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return text.replace(/import\("[^"]*"\)\.|\b(?:export|declare) |;$/g, "").replace(/\s+/g, " ");
}

/**
 * Each member of an object and each choice of a named union has a line, so that adding one changes none.
 * @param {ts.Node} node
 * @returns {string[]}
 */
function factsOf(node) {
  /** @param {string} name @param {ts.Node} inner */
  const within = (name, inner) => factsOf(inner).map((fact) => `${name} ${fact}`);
  if (ts.isTypeAliasDeclaration(node) || ts.isParenthesizedTypeNode(node)) return factsOf(node.type);
  if (ts.isUnionTypeNode(node) && ts.isTypeAliasDeclaration(node.parent)) {
    return node.types.flatMap((type) => within("|", type));
  }
  if (ts.isImportTypeNode(node) && node.isTypeOf) {
    return checker.getPropertiesOfType(checker.getTypeAtLocation(node)).map(({ name }) => name);
  }
  if (ts.isIntersectionTypeNode(node)) return node.types.flatMap((type) => within("&", type));
  if (ts.isPropertySignature(node) && node.type) {
    return within(`${textOf(node.name)}${node.questionToken ? "?" : ""}:`, node.type);
  }
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
    const members = [...node.members].filter(({ name }) => !name || !ts.isPrivateIdentifier(name));
    return [...(node.heritageClauses ?? []), ...members].flatMap(factsOf);
  }
  // The members of a union's object stay together, since they mean nothing apart.
  const isSplit = ts.isTypeLiteralNode(node) && !ts.isUnionTypeNode(node.parent);
  return isSplit ? node.members.flatMap(factsOf) : [textOf(node)];
}

for (const name of Object.keys(entries)) console.log(`curbcut${name.slice(1)}`);
for (const { name, file } of modules) {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing; run \`cargo xtask js\``);
  for (const exported of checker.getExportsOfModule(module)) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const { declarations = [] } = isAlias ? checker.getAliasedSymbol(exported) : exported;
    for (const fact of declarations.flatMap(factsOf)) {
      console.log(`curbcut${name.slice(1)} ${exported.name}: ${fact}`);
    }
  }
}
