/** The features that scripts use. TypeScript's checker tells whose `at` or `close` a name is. */

import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { isFeature } from "./support.mjs";

/** What esbuild leaves as it is, and a browser then refuses: in patterns, and in selectors. */
const IN_LITERALS = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.modifier": /\(\?[ims-]+:/,
  "javascript.builtins.RegExp.unicodeSets": /^\/.*\/[dgimsy]*v[dgimsy]*$/,
};
const LITERALS = [
  SyntaxKind.StringLiteral,
  SyntaxKind.RegularExpressionLiteral,
  SyntaxKind.NoSubstitutionTemplateLiteral,
  SyntaxKind.TemplateExpression,
];

function nodesIn(parent, nodes = []) {
  parent.forEachChild((child) => void nodesIn(child, nodes).push(child));
  return nodes;
}

/** The names of a type's interface and of all that it extends. A union has those of each of its members. */
function interfacesOf(checker, type) {
  if (type.isUnionType() || type.isIntersectionType())
    return type.getTypes().flatMap((each) => interfacesOf(checker, each));
  const symbol = checker.getApparentType(type).getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  const name = symbol.name.replace(/^Readonly|Constructor$/g, "");
  return [name, ...bases.flatMap((base) => interfacesOf(checker, base))];
}

function memberPaths(checker, owner, name) {
  const interfaces = interfacesOf(checker, checker.getTypeAtLocation(owner));
  const ownerName = owner.getText();
  return [
    `api.${ownerName}.${name}_static`,
    `javascript.builtins.${ownerName}.${name}`,
    ...interfaces.flatMap((each) => [`api.${each}.${name}`, `javascript.builtins.${each}.${name}`]),
    ...(interfaces.includes("Window") ? globalPaths(name) : []),
  ];
}

function globalPaths(name) {
  return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
}

function isGlobal(checker, node) {
  if (node.parent.name === node || node.parent.propertyName === node) return false;
  return checker.getSymbolAtLocation(node)?.declarations.every(({ path }) => path.endsWith(".d.ts")) ?? true;
}

/** The paths of the features that a node uses. */
function pathsOf(checker, node) {
  const first = (paths) => paths.filter(isFeature).slice(0, 1);
  const { kind, parent } = node;
  if (kind === SyntaxKind.PropertyAccessExpression) {
    const isOptional = parent.questionDotToken && parent.expression === node;
    return isOptional ? [] : first(memberPaths(checker, node.expression, node.name.text));
  }
  if (kind === SyntaxKind.BindingElement && parent.kind === SyntaxKind.ObjectBindingPattern)
    return first(memberPaths(checker, parent, (node.propertyName ?? node.name).getText()));
  if (kind === SyntaxKind.Identifier) {
    const paths = first(globalPaths(node.text));
    if (parent.kind === SyntaxKind.NewExpression) paths.push(...first([`api.${node.text}.${node.text}`]));
    return paths.length && isGlobal(checker, node) ? paths : [];
  }
  if (!LITERALS.includes(kind)) return [];
  if (parent.arguments?.[0] === node && parent.expression.getText().endsWith("addEventListener")) {
    const owners = ["Element", "HTMLElement", "Document", "Window"];
    return first(owners.map((owner) => `api.${owner}.${node.text}_event`));
  }
  const text = node.getText();
  const selectors = [...text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);
  return [...Object.keys(IN_LITERALS).filter((path) => IN_LITERALS[path].test(text)), ...selectors];
}

/**
 * @param {string} config A tsconfig.json, for its options.
 * @param {string[]} files
 * @returns {{file: string, path: string, line: number}[]}
 */
export function usesInScripts(config, files) {
  const api = new API();
  try {
    const { options, fileNames } = api.parseConfigFile(config);
    const declarations = fileNames.filter((file) => file.endsWith(".d.ts"));
    const program = api.createProgram([...files, ...declarations], options);
    const { checker } = program.getProject();
    return files.flatMap((file) => {
      const source = program.getSourceFile(file);
      return nodesIn(source).flatMap((node) =>
        pathsOf(checker, node).map((path) => {
          const { line } = source.getLineAndCharacterOfPosition((node.name ?? node).getStart());
          return { file, path, line: line + 1 };
        }),
      );
    });
  } finally {
    api.close();
  }
}
