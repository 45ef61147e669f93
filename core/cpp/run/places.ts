import type { Field } from "../check/entities.ts";
import { bitWidthOf, type Expr, type ExprOf } from "../check/ir.ts";
import { isAggregate, representation, type Type } from "../check/types.ts";
import { type Convert, identity, wrapTo } from "./arithmetic.ts";
import type { Compiler } from "./compiler.ts";
import { checkedOperation, scalarConversion } from "./scalar_operations.ts";
import { type Evaluate, Reference, type Slots, type Value } from "./values.ts";

export function compileIndex(compiler: Compiler, expr: ExprOf<"element">): (frame: Slots, array: Slots) => number {
  const index = compiler.expression(expr.index);
  return (frame, array) => {
    const position = Number(index(frame));
    if (position >= 0 && position < array.length) return position;
    throw compiler.runtime.fault(`Index ${position} is out of range for an array of ${array.length}.`, expr.at);
  };
}

export function compilePointer(compiler: Compiler, expr: ExprOf<"dereference">): Evaluate<object> {
  const pointer = compiler.expression(expr.operand);
  const { runtime } = compiler;
  const { operand } = expr;
  const name = operand.kind === "local"
    ? `'${operand.name}'`
    : operand.kind === "field"
    ? `'${operand.field.name}'`
    : "This pointer";
  return (frame) => {
    const target = pointer(frame) as object | null;
    if (target === null) throw runtime.fault(`${name} is null. Check it before using it.`, expr.at);
    if (runtime.deleted?.has(target)) throw runtime.fault(`${name} points to something that was deleted.`, expr.at);
    if (target instanceof Reference && target.index >= target.slots.length) {
      throw runtime.fault("This points past the end of its array.", expr.at);
    }
    return target;
  };
}

/** The address of a scalar. A value with no storage is given some. */
export function compileAddress(compiler: Compiler, expr: Expr): Evaluate<Reference> {
  switch (expr.lvalue && expr.kind) {
    case "local": {
      const { slot } = expr as ExprOf<"local">;
      return (frame) => new Reference(frame, slot);
    }
    case "constant": {
      const address = new Reference((expr as ExprOf<"constant">).storage!, 0);
      return () => address;
    }
    case "global": {
      const { variable } = expr as ExprOf<"global">;
      return () => new Reference(compiler.globals.holding(variable, expr.at), variable.index);
    }
    case "field": {
      const { object, field: { slot } } = expr as ExprOf<"field">;
      const holder = compiler.expression(object);
      return (frame) => new Reference(holder(frame) as Slots, slot);
    }
    case "element": {
      const element = expr as ExprOf<"element">;
      const [array, index] = [compiler.expression(element.array), compileIndex(compiler, element)];
      return (frame) => {
        const slots = array(frame) as Slots;
        return new Reference(slots, index(frame, slots), true);
      };
    }
    case "dereference":
      return compilePointer(compiler, expr as ExprOf<"dereference">) as Evaluate<Reference>;
    case "assign":
    case "update":
      return compileWriteThrough(compiler, expr as ExprOf<"assign" | "update">);
    default: {
      const value = compiler.expression(expr);
      return (frame) => new Reference([value(frame)], 0);
    }
  }
}

export function bitfieldWrap(type: Type, bitWidth: Field["bitWidth"]): Convert {
  const held = representation(type);
  if (bitWidth === undefined || held.kind !== "integer") return identity;
  // g++ gives a plain enum no sign bit unless an enumerator needs one.
  const isUnsigned = type.kind === "enum" && !type.declaration.underlying && !type.declaration.isScoped &&
    bitWidth < held.bits && [...type.enumerators.values()].every((value) => value >= 0);
  return wrapTo(isUnsigned ? { ...held, signed: false } : held, bitWidth);
}

/** From the old value and the right side to the value that is stored. */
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

/** The right side goes first, as C++17 requires. */
function compileWriteThrough(compiler: Compiler, expr: ExprOf<"assign" | "update">): Evaluate<Reference> {
  const right = compiler.expression(expr.kind === "assign" ? expr.value : expr.operand);
  const [address, combine] = [compileAddress(compiler, expr.target), compileCombine(compiler, expr)];
  return (frame) => {
    const value = right(frame);
    const place = address(frame);
    place.set(combine(place.get(), value));
    return place;
  };
}

export function compileWrite(compiler: Compiler, expr: ExprOf<"assign" | "update">): Evaluate {
  const { target } = expr;
  const right = compiler.expression(expr.kind === "assign" ? expr.value : expr.operand);
  if (isAggregate(expr.type)) {
    const [object, assign] = [compiler.expression(target), compiler.lifecycle.assigner(expr.type)];
    return (frame) => {
      const source = right(frame) as Slots;
      const destination = object(frame) as Slots;
      assign(destination, source);
      return destination;
    };
  }
  const combine = compileCombine(compiler, expr);
  const yieldsOld = expr.kind === "update" && expr.yieldsOld;
  const isPlain = expr.kind === "assign" && bitWidthOf(target) === undefined;
  if (target.kind === "local" && isPlain) {
    const { slot } = target;
    return (frame) => frame[slot] = right(frame);
  }
  if (target.kind === "local" || target.kind === "field") {
    const slot = target.kind === "local" ? target.slot : target.field.slot;
    const holder = target.kind === "field" ? compiler.expression(target.object) : undefined;
    return (frame) => {
      const value = right(frame);
      const slots = holder ? holder(frame) as Slots : frame;
      const old = slots[slot];
      slots[slot] = isPlain ? value : combine(old, value);
      return yieldsOld ? old : slots[slot];
    };
  }
  const address = compileAddress(compiler, target);
  return (frame) => {
    const value = right(frame);
    const place = address(frame);
    const old = place.get();
    place.set(combine(old, value));
    return yieldsOld ? old : place.get();
  };
}
