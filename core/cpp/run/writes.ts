/**
 * Compiles assignments and updates such as `+=` and `++`. The right side runs before the target is found, as C++17
 * requires, and a value is cut to its bitfield's width.
 */
import { type Convert, identity, wrapTo } from "../check/arithmetic.ts";
import type { Field } from "../check/entities.ts";
import { bitWidthOf, type Expr, type ExprOf } from "../check/ir.ts";
import { isAggregate, representation, type Type } from "../check/types.ts";
import type { Evaluate, Reference, Slots, Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { isFixedPlace, onlyReads } from "./expression_trees.ts";
import { simplify } from "./inlining.ts";
import { compileOperand, read } from "./operands.ts";
import { checkedIndex, compileAddress } from "./places.ts";
import { checkedOperation, scalarConversion } from "./scalar_operations.ts";

export function bitfieldWrap(type: Type, bitWidth: Field["bitWidth"]): Convert {
  const held = representation(type);
  if (bitWidth === undefined || held.kind !== "integer") return identity;
  // g++ gives a plain enum no sign bit unless an enumerator needs one.
  const isUnsigned = type.kind === "enum" && !type.declaration.underlying && !type.declaration.isScoped &&
    bitWidth < held.bits && [...type.enumerators.values()].every((value) => value >= 0);
  return wrapTo(isUnsigned ? { ...held, signed: false } : held, bitWidth);
}

/** A function from the target's old value and the right side to the value that is stored. */
function compileCombine(compiler: Compiler, expr: ExprOf<"assign" | "update">): (old: Value, right: Value) => Value {
  const wrap = bitfieldWrap(expr.type, bitWidthOf(expr.target));
  if (expr.kind === "assign") return (_, right) => wrap(right);
  const { runtime } = compiler;
  const operate = checkedOperation(runtime, expr.operator, expr.computedAs, expr.operand, expr.at);
  const widen = scalarConversion(runtime, expr.type, expr.computedAs, expr.at);
  const narrow = scalarConversion(runtime, expr.computedAs, expr.type, expr.at);
  if ([wrap, widen, narrow].every((step) => step === identity)) return operate;
  return (old, right) => wrap(narrow(operate(widen(old), right)));
}

/** Compiles a write whose result is used as an lvalue, and so gives the target's address. */
export function compileWriteThrough(compiler: Compiler, expr: ExprOf<"assign" | "update">): Evaluate<Reference> {
  const right = compiler.expression(expr.kind === "assign" ? expr.value : expr.operand);
  const address = compileAddress(compiler, expr.target);
  const combine = compileCombine(compiler, expr);
  return (frame) => {
    const value = right(frame);
    const place = address(frame);
    place.set(combine(place.get(), value));
    return place;
  };
}

/** What an assignment or an update stores, where it can be worked out by reading alone and then stored as it is. */
export function storedValue(expr: ExprOf<"assign" | "update">): Expr | undefined {
  const { target, type, at } = expr;
  if (isAggregate(type) || !isFixedPlace(target) || bitWidthOf(target) !== undefined) return undefined;
  if (expr.kind === "assign") return expr.value;
  if (!onlyReads(expr.operand)) return undefined;
  const { operator, computedAs } = expr;
  const left: Expr = { kind: "convert", operand: target, type: computedAs, at };
  const operand: Expr = { kind: "binary", operator, left, right: expr.operand, type: computedAs, at };
  return { kind: "convert", operand, type, at };
}

export function compileWrite(compiler: Compiler, expr: ExprOf<"assign" | "update">): Evaluate {
  const target = simplify(compiler, expr.target);
  const right = compileOperand(compiler, expr.kind === "assign" ? expr.value : expr.operand);
  if (expr.kind === "assign" && isAggregate(expr.type)) {
    const object = compileOperand(compiler, target);
    const assign = compiler.lifecycle.assigner(expr.type, expr.moves);
    return (frame) => {
      const source = read<Slots>(right, frame);
      const destination = read<Slots>(object, frame);
      assign(destination, source);
      return destination;
    };
  }
  const combine = compileCombine(compiler, expr);
  const yieldsOld = expr.kind === "update" && expr.yieldsOld === true;
  const write = (slots: Slots, slot: number, value: Value): Value => {
    const old = slots[slot];
    slots[slot] = combine(old, value);
    return yieldsOld ? old : slots[slot];
  };
  if (target.kind === "local") return (frame) => write(frame, target.slot, read<Value>(right, frame));
  if (target.kind === "field" || target.kind === "element") {
    const holder = compileOperand(compiler, target.kind === "field" ? target.object : target.array);
    const index = target.kind === "element" ? compileOperand(compiler, target.index) : undefined;
    const slot = target.kind === "field" ? target.field.slot : 0;
    const { at } = target;
    return (frame) => {
      const value = read<Value>(right, frame);
      const slots = read<Slots>(holder, frame);
      return write(slots, index ? checkedIndex(compiler.runtime, read(index, frame), slots, at) : slot, value);
    };
  }
  const address = compileAddress(compiler, target);
  return (frame) => {
    const value = read<Value>(right, frame);
    const { slots, index } = address(frame);
    return write(slots, index, value);
  };
}
