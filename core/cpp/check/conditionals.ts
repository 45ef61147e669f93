/**
 * Checks `?:`, and finds the type that its two results share. If both are lvalues of one type and neither is a
 * bitfield, the result is an lvalue too.
 */
import { mismatch } from "../diagnostics.ts";
import type { ExpressionSyntax } from "../syntax/tree.ts";
import { asValue, classDistance, convertImplicitly, convertToBool, decay, findConversion } from "./conversions.ts";
import { checkExpression } from "./expressions.ts";
import { addressOf, bitWidthOf, dereference, type Expr } from "./ir.ts";
import { isOpaque } from "./opaque.ts";
import { commonPointerType, commonType } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { isArithmetic, isOpenEnded, NULL, pointerTo, sameType, TEXT, type Type, typeName } from "./types.ts";

function resultType(scope: Scope, first: Expr, second: Expr): Type | undefined {
  if (sameType(first.type, second.type)) return first.type;
  const [unknown, other] = isOpaque(first) ? [first, second] : [second, first];
  if (isOpaque(unknown)) return other.type.kind === "null" || other.type.kind === "void" ? unknown.type : other.type;
  if (isArithmetic(first.type) && isArithmetic(second.type)) return commonType(first, second);
  const pointer = commonPointerType(scope, first, second);
  if (pointer) return pointer;
  if (classDistance(first.type, second.type) !== undefined) return second.type;
  if (classDistance(second.type, first.type) !== undefined) return first.type;
  const reachable = [[first, second], [second, first]].filter(([from, to]) =>
    findConversion(scope, from, { type: to.type })
  );
  return (reachable.find(([, to]) => to.type.kind !== "record") ?? reachable[0])?.[1].type;
}

export function checkConditional(scope: Scope, syntax: ExpressionSyntax & { kind: "conditional" }): Expr {
  const { at } = syntax;
  const condition = convertToBool(scope, checkExpression(scope, syntax.condition));
  const branches = [syntax.whenTrue, syntax.whenFalse].map((branch) => checkExpression(scope, branch));
  const [first, second] = branches;
  if (
    sameType(first.type, second.type) && branches.every((branch) => branch.lvalue && bitWidthOf(branch) === undefined)
  ) {
    const type = pointerTo(first.type, first.isConst || second.isConst);
    return dereference({
      kind: "conditional",
      condition,
      whenTrue: addressOf(first),
      whenFalse: addressOf(second),
      type,
      at,
    });
  }
  const type = resultType(scope, decay(first), decay(second));
  if (!type) {
    const types = [first.type, second.type];
    const isNullText = types.includes(TEXT) && types.includes(NULL);
    throw mismatch(
      isNullText || types.some(isOpenEnded),
      `The two results of '?:' do not match: ${typeName(first.type)} and ${typeName(second.type)}.`,
      at,
    );
  }
  const [whenTrue, whenFalse] = branches.map((branch) => asValue(convertImplicitly(scope, branch, { type })));
  return { kind: "conditional", condition, whenTrue, whenFalse, type, at };
}
