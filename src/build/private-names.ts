// Short names for the properties that never leave the library. An app's minifier must keep every property's name.
//
// A name is changed everywhere or nowhere, so a change can show only if an object crosses the library's edge, or its
// keys are used as text. Any sign of either, anywhere, keeps the name.

import ts from "typescript";

/** The commonest in English and in code first, because gzip writes those in the fewest bits. */
const LETTERS = [..."etnsrioaulcdhpmfgybvwkxjqzETNSRIOAULCDHPMFGYBVWKXJQZ"];

function eachNode(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => eachNode(child, visit));
}

function membersOf(type: ts.Type): readonly ts.Type[] {
  return type.isUnionOrIntersection() ? type.types.flatMap(membersOf) : [type];
}

/** Every name in the declarations that the entries' exports lead to, leaving out the bodies of functions. */
function listPublicNames(entries: readonly ts.SourceFile[], checker: ts.TypeChecker): Set<string> {
  const names = new Set<string>();
  const symbols = new Set(
    entries.flatMap((file) => checker.getExportsOfModule(checker.getSymbolAtLocation(file) as ts.Symbol)),
  );
  const visit = (node: ts.Node): void => {
    if (ts.isBlock(node)) return;
    if (ts.isIdentifier(node)) {
      names.add(node.text);
      const symbol = checker.getSymbolAtLocation(node);
      if (symbol) symbols.add(symbol);
    }
    ts.forEachChild(node, visit);
  };
  for (const symbol of symbols) {
    if (symbol.flags & ts.SymbolFlags.Alias) symbols.add(checker.getAliasedSymbol(symbol));
    for (const each of symbol.declarations ?? []) if (!each.getSourceFile().isDeclarationFile) visit(each);
  }
  return names;
}

/** What this node goes through by key: `a[key]`, `key in a`, `for (key in a)`, `keyof A`, `Object.keys(a)` and so on. */
function readByKey(node: ts.Node): readonly ts.Node[] {
  if (ts.isElementAccessExpression(node) || ts.isForInStatement(node)) return [node.expression];
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword)
    return ts.isStringLiteral(node.left) ? [] : [node.right];
  if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.KeyOfKeyword) return [node.type];
  return ts.isCallExpression(node) && /^(Object|JSON|Reflect)\./.test(node.expression.getText()) ? node.arguments : [];
}

/** The property that this node reads or writes by name, and the type that it is taken to belong to. */
function propertyAt(node: ts.Node, checker: ts.TypeChecker): [ts.Node, () => ts.Type | undefined] | undefined {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(node)) return [node.name, () => checker.getTypeAtLocation(node.expression)];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken)
    return [node.propertyName ?? node.name, () => checker.getTypeAtLocation(parent)];
  if (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(parent) && node.name)
    return [node.name, () => checker.getContextualType(parent)];
  return undefined;
}

/** Whether an interface, a class or a written object type declares it. */
function declares(type: ts.Type, name: string, checker: ts.TypeChecker): boolean {
  const declarations = membersOf(type).flatMap(
    (member) => checker.getApparentType(member).getProperty(name)?.declarations ?? [],
  );
  return declarations.some((each) => ts.isTypeElement(each) || ts.isClassElement(each));
}

/** The short name of each private property, the shortest for the most used. */
export function shortenPrivateNames(entries: readonly string[]): Record<string, string> {
  const program = ts.createProgram(entries, {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
  });
  const checker = program.getTypeChecker();
  const kept = listPublicNames(
    entries.flatMap((path) => program.getSourceFile(path) ?? []),
    checker,
  );
  const uses = new Map<string, number>();
  const inDeclarations = (node: ts.Node): void => {
    if ((ts.isTypeElement(node) || ts.isClassElement(node)) && node.name) kept.add(node.name.getText());
  };
  const inSource = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) kept.add(node.text);
    for (const type of readByKey(node).flatMap((each) => membersOf(checker.getTypeAtLocation(each))))
      for (const { name } of type.getProperties()) kept.add(name);
    const [key, getOwner] = propertyAt(node, checker) ?? [];
    if (!key || !ts.isIdentifier(key) || kept.has(key.text)) return;
    const owner = getOwner?.();
    // A key of a `Record`, or of an object with no written type, may be data.
    if (owner && declares(owner, key.text, checker)) uses.set(key.text, (uses.get(key.text) ?? 0) + 1);
    else kept.add(key.text);
  };
  for (const file of program.getSourceFiles()) eachNode(file, file.isDeclarationFile ? inDeclarations : inSource);
  const free = [...LETTERS, ...LETTERS.flatMap((last) => LETTERS.map((first) => first + last))].filter(
    (name) => !kept.has(name) && !uses.has(name),
  );
  const byUse = [...uses].filter(([name]) => !kept.has(name)).sort((a, b) => b[1] - a[1]);
  return Object.fromEntries(byUse.map(([name], place) => [name, free[place]]));
}
