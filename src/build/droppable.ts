import { parseAst } from "rollup/parseAst";

/** Bundlers already know that making these does nothing else. */
const PLAIN: ReadonlySet<string> = new Set(["Literal", "ArrowFunctionExpression"]);

/**
 * Marks each top-level constant of a module as one that a bundler may drop if nothing reads it. The package says of
 * every file that it has no side effects, but once files are joined a bundler must judge each constant by itself.
 */
export function markDroppable(code: string): string {
  const values = parseAst(code).body.flatMap((statement) => {
    const declared = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    return declared?.type === "VariableDeclaration" ? declared.declarations.flatMap(({ init }) => init ?? []) : [];
  });
  return values
    .filter(({ type }) => !PLAIN.has(type))
    .reduceRight((text, value) => {
      const { start, end } = value as typeof value & { start: number; end: number };
      return `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`;
    }, code);
}
