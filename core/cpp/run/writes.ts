/**
 * Compiles assignments and updates such as `+=` and `++`. The right side runs before the target is found, as C++17
 * requires, and a value is cut to its bitfield's width.
 */
import { type Convert, identity, wrapTo } from "../check/arithmetic.ts";
import type { Field } from "../check/entities.ts";
import { bitWidthOf, type ExprOf } from "../check/ir.ts";
import { isAggregate, representation, type Type } from "../check/types.ts";
import { compileAssignment } from "./aggregates.ts";
import type { Operand } from "./assembler.ts";
import type { Context, Place } from "./context.ts";
import { compileValue } from "./expressions.ts";
import { Op } from "./interpreter.ts";
import { compileConversion, compileOperator } from "./operators.ts";
import { addressOf, compilePlace, load, store } from "./places.ts";

type Write = ExprOf<"assign" | "update">;

function bitfieldWrap(type: Type, bitWidth: Field["bitWidth"]): Convert {
  const held = representation(type);
  if (bitWidth === undefined || held.kind !== "integer") return identity;
  // g++ gives a plain enum no sign bit unless an enumerator needs one.
  const isUnsigned = type.kind === "enum" && !type.declaration.underlying && !type.declaration.isScoped &&
    bitWidth < held.bits && [...type.enumerators.values()].every((value) => value >= 0);
  return wrapTo(isUnsigned ? { ...held, signed: false } : held, bitWidth);
}

/** `value` as a field of this type and width holds it. */
export function fitBitfield(context: Context, value: Operand, type: Type, bitWidth: Field["bitWidth"]): Operand {
  const wrap = bitfieldWrap(type, bitWidth);
  if (wrap === identity) return value;
  const known = value.constant;
  return known === undefined ? context.compute(wrap, value) : context.code.constant(wrap(known));
}

/** Writes to the place that `find` gives, and returns that place and the value of the expression. */
function write(context: Context, expr: Write, find: () => Place): [Place, Operand] {
  const { code } = context;
  const { type, at } = expr;
  const given = compileValue(context, expr.kind === "assign" ? expr.value : expr.operand);
  let value = code.hold(given);
  const place = find();
  code.release(value, given);
  let old: Operand | undefined;
  if (expr.kind === "update") {
    const { operator, computedAs, operand } = expr;
    const current = load(context, place);
    if (expr.yieldsOld) old = code.compute(Op.Move, current);
    const left = compileConversion(context, current, type, computedAs, at);
    const result = compileOperator(context, operator, [computedAs, operand.type], left, value, at);
    value = compileConversion(context, result, computedAs, type, at);
  }
  value = fitBitfield(context, value, type, bitWidthOf(expr.target));
  store(context, place, value);
  return [place, old ?? value];
}

/** Compiles a write whose result is used as an lvalue. */
export function compileWriteThrough(context: Context, expr: Write): Place {
  const find = (): Place => ({ kind: "reference", operand: addressOf(context, compilePlace(context, expr.target)) });
  return write(context, expr, find)[0];
}

export function compileWrite(context: Context, expr: Write): Operand {
  if (expr.kind === "assign" && isAggregate(expr.type)) return compileAssignment(context, expr);
  return write(context, expr, () => compilePlace(context, expr.target))[1];
}
