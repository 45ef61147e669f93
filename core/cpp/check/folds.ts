/**
 * Checks fold expressions, by expanding the pack into a chain of binary operators. An empty pack folds only with `&&`,
 * `||` or a comma, as in C++.
 */
import { CppError } from "../diagnostics.ts";
import type { ExpressionSyntax, PackPattern } from "../syntax/tree.ts";
import { checkExpression } from "./expressions.ts";
import { constant, type Expr } from "./ir.ts";
import { lookup } from "./lookup.ts";
import { checkBinary } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { expandPacks } from "./templates.ts";
import { BOOL, VOID } from "./types.ts";

/** `(Values + ...)`, `(Ar << ... << Values)` and their kin. */
export function checkFold(scope: Scope, { operator, before, after, at }: ExpressionSyntax & { kind: "fold" }): Expr {
  const foldsRight = !after || before?.names.some((name) => lookup(scope, name)?.kind === "pack") === true;
  const operands = (side: PackPattern | undefined, isPack: boolean): Expr[] =>
    !side
      ? []
      : (isPack ? expandPacks(scope, side.names, at) : [scope]).map((inner) => checkExpression(inner, side.operand));
  const values = [...operands(before, foldsRight), ...operands(after, !foldsRight)];
  if (values.length > 0) {
    return foldsRight
      ? values.reduceRight((right, left) => checkBinary(scope, operator, left, right, at))
      : values.reduce((left, right) => checkBinary(scope, operator, left, right, at));
  }
  if (operator === ",") return constant(VOID, undefined, at);
  if (operator === "&&" || operator === "||") return constant(BOOL, operator === "&&", at);
  throw new CppError("type", `An empty pack cannot be folded with '${operator}'. Give the fold a first value.`, at);
}
