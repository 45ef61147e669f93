/** Compiles conditions to jumps, so that `&&`, `!` and a comparison make no `bool` on the way to an `if`. */
import type { Expr, ExprOf } from "../check/ir.ts";
import { isAggregate, representation, type Type } from "../check/types.ts";
import { type Label, newLabel } from "./assembler.ts";
import type { Context } from "./context.ts";
import { compileInOrder, compileValue } from "./expressions.ts";
import { inlineCall, inlineOf } from "./inlining.ts";
import { Op } from "./interpreter.ts";
import { operationFor } from "./scalar_operations.ts";

const COMPARISONS: ReadonlySet<string> = new Set(["==", "!=", "<", ">", "<=", ">="]);

function isHeldAsNumber(type: Type): boolean {
  const held = representation(type);
  return held.kind === "float" || (held.kind === "integer" && held.bits < 64);
}

/** Whether `expr` is compiled as jumps even where its value is wanted. */
export function isTest(expr: Expr): boolean {
  if (expr.kind === "unary") return expr.operator === "!";
  if (expr.kind === "binary") return COMPARISONS.has(expr.operator) || expr.operator === "&&" || expr.operator === "||";
  if (expr.kind !== "convert" || expr.type.kind !== "bool") return false;
  return expr.operand.type.kind === "pointer" || isHeldAsNumber(expr.operand.type);
}

function compileComparison(context: Context, expr: ExprOf<"binary">, yes: Label, no: Label): void {
  const { code } = context;
  const { operator, left: { type } } = expr;
  const [left, right] = compileInOrder(context, [expr.left, expr.right]);
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && (isHeldAsNumber(type) || (type.kind === "pointer" && isAggregate(type.target)))) {
    const op = type.kind !== "pointer" ? Op.IfEqual : right.constant === null ? Op.IfNull : Op.IfSame;
    return operator === "==" ? code.branch(op, left, right, yes, no) : code.branch(op, left, right, no, yes);
  }
  if (isHeldAsNumber(type)) {
    const op = operator.length === 1 ? Op.IfLess : Op.IfLessOrEqual;
    return operator[0] === "<" ? code.branch(op, left, right, yes, no) : code.branch(op, right, left, yes, no);
  }
  const compare = operationFor(context.runtime, operator, type, expr.right.type, expr.at);
  code.branch(Op.If, context.compute(compare, left, right), undefined, yes, no);
}

/** Emits code that goes on at `yes` if `expr` is true, and otherwise at `no`. */
export function compileTest(context: Context, expr: Expr, yes: Label, no: Label): void {
  const { code } = context;
  const inline = expr.kind === "call" && inlineOf(context, expr);
  if (inline) return inlineCall(context, inline, (inner, value) => compileTest(inner, value!, yes, no));
  if (!isTest(expr)) {
    const value = compileValue(context, expr);
    const known = value.constant;
    return known === undefined ? code.branch(Op.If, value, undefined, yes, no) : code.jump(known ? yes : no);
  }
  if (expr.kind === "unary") return compileTest(context, expr.operand, no, yes);
  if (expr.kind === "convert") {
    const value = compileValue(context, expr.operand);
    if (expr.operand.type.kind === "pointer") return code.branch(Op.IfNull, value, undefined, no, yes);
    return code.branch(Op.IfEqual, value, code.constant(0), no, yes);
  }
  const binary = expr as ExprOf<"binary">;
  if (COMPARISONS.has(binary.operator)) return compileComparison(context, binary, yes, no);
  const undecided = newLabel();
  if (binary.operator === "&&") compileTest(context, binary.left, undecided, no);
  else compileTest(context, binary.left, yes, undecided);
  code.mark(undecided);
  compileTest(context, binary.right, yes, no);
}
