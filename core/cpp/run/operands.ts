/**
 * Operands, which let a closure read a constant, a local or a local's field without calling another closure. Reading an
 * operand gives the same value as evaluating its expression.
 */
import { identity } from "../check/arithmetic.ts";
import type { Expr } from "../check/ir.ts";
import { isAggregate } from "../check/types.ts";
import type { Evaluate, Slots, Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { simplify } from "./inlining.ts";
import { scalarConversion } from "./scalar_operations.ts";

/**
 * A part of an expression. Calling a closure costs more than any operator does, so the leaves, which are most of the
 * nodes, are data that `read` handles inside its caller.
 */
export interface Operand {
  readonly evaluate: Evaluate | undefined;
  /** The local's slot, or -1 for a constant. */
  readonly slot: number;
  /** The slot of a scalar field in that local, or 0 for the local itself. */
  readonly field: number;
  readonly value: Value;
}

export function read<Result extends Value = number>(operand: Operand, frame: Slots): Result {
  const { evaluate } = operand;
  if (evaluate !== undefined) return evaluate(frame) as Result;
  if (operand.slot < 0) return operand.value as Result;
  const local = frame[operand.slot];
  return (operand.field === 0 ? local : (local as Slots)[operand.field]) as Result;
}

export function slotOperand(slot: number, field = 0): Operand {
  return { evaluate: undefined, slot, field, value: undefined };
}

export function constantOperand(value: Value): Operand {
  return { evaluate: undefined, slot: -1, field: 0, value };
}

export function compileOperand(compiler: Compiler, given: Expr): Operand {
  const expr = simplify(compiler, given);
  if (expr.kind === "constant") return constantOperand(expr.value);
  if (expr.kind === "local") return slotOperand(expr.slot);
  if (expr.kind === "field" && expr.object.kind === "local" && !isAggregate(expr.type)) {
    return slotOperand(expr.object.slot, expr.field.slot);
  }
  const changesNothing = expr.kind === "address"
    ? isAggregate(expr.operand.type)
    : expr.kind === "convert" && scalarConversion(compiler.runtime, expr.operand.type, expr.type, expr.at) === identity;
  if (changesNothing && "operand" in expr) return compileOperand(compiler, expr.operand);
  return { evaluate: compiler.expression(expr), slot: -1, field: 0, value: undefined };
}
