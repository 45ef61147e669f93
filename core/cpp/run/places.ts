/**
 * Compiles addresses, dereferences and array indexes. A null or deleted pointer, or an index out of range, is a fault
 * with a message, where C++ leaves it undefined.
 */
import type { Expr, ExprOf } from "../check/ir.ts";
import { isAggregate } from "../check/types.ts";
import type { Location } from "../diagnostics.ts";
import { type Evaluate, Reference, type Slots } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { simplify } from "./inlining.ts";
import { compileOperand, read } from "./operands.ts";
import type { Runtime } from "./runtime.ts";
import { compileWriteThrough } from "./writes.ts";

export function checkedIndex(runtime: Runtime, index: number | bigint, array: Slots, at: Location): number {
  const position = typeof index === "number" ? index : Number(index);
  if (position >= 0 && position < array.length) return position;
  throw runtime.fault(`Index ${index} is out of range for an array of ${array.length}.`, at);
}

/** The expression that a pointer came from, behind any casts and smart pointers. A fault's message names it. */
function pointerSource(pointer: Expr): Expr {
  if (pointer.kind === "convert") return pointerSource(pointer.operand);
  const isUnwrapping = pointer.kind === "call" &&
    /^(operator->|operator\*|Get|\(conversion\))$/.test(pointer.callee.name);
  return isUnwrapping && pointer.self ? pointerSource(pointer.self) : pointer;
}

export function compilePointer(compiler: Compiler, expr: ExprOf<"dereference">): Evaluate<object> {
  const pointer = compileOperand(compiler, expr.operand);
  const isScalar = !isAggregate(expr.type);
  const { runtime } = compiler;
  const source = pointerSource(expr.written ?? expr.operand);
  const name = source.kind === "local"
    ? `'${source.name}'`
    : source.kind === "field"
    ? `'${source.field.name}'`
    : source.kind === "call" && !source.callee.name.startsWith("__")
    ? `The result of ${source.callee.name}`
    : "This pointer";
  const specifiers = source.kind === "field" ? source.field.declaration.annotation?.specifiers.keys() : undefined;
  const hint = [...specifiers ?? []].some((specifier) => specifier.startsWith("edit"))
    ? " If a Blueprint sets it, a scenario's 'defaults' can."
    : "";
  return (frame) => {
    const target = read<object | null>(pointer, frame);
    if (target === null) throw runtime.fault(`${name} is null. Check it before using it.${hint}`, expr.at);
    if (runtime.deleted?.has(target)) throw runtime.fault(`${name} points to something that was deleted.`, expr.at);
    if (isScalar && (target as Reference).index >= (target as Reference).slots.length) {
      throw runtime.fault("This points past the end of its array.", expr.at);
    }
    return target;
  };
}

/** The address of a scalar. A value with no storage is given some. */
export function compileAddress(compiler: Compiler, given: Expr, mayPassEnd = false): Evaluate<Reference> {
  const expr = given.lvalue && given.kind === "dereference" ? simplify(compiler, given) : given;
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
      const holder = compileOperand(compiler, object);
      return (frame) => new Reference(read<Slots>(holder, frame), slot);
    }
    case "element": {
      const element = expr as ExprOf<"element">;
      const array = compileOperand(compiler, element.array);
      const index = compileOperand(compiler, element.index);
      // `TArray::operator[]` checks its index before any address is taken.
      const allowsEnd = mayPassEnd && element.array.type.kind === "array";
      return (frame) => {
        const slots = read<Slots>(array, frame);
        const position = Number(read(index, frame));
        const isEnd = allowsEnd && position === slots.length;
        return new Reference(slots, isEnd ? position : checkedIndex(compiler.runtime, position, slots, expr.at), true);
      };
    }
    case "dereference": {
      const { operand } = expr as ExprOf<"dereference">;
      const isOffset = mayPassEnd && operand.kind === "binary" && operand.operator === "+";
      return (isOffset
        ? compiler.expression(operand)
        : compilePointer(compiler, expr as ExprOf<"dereference">)) as Evaluate<Reference>;
    }
    case "assign":
    case "update":
      return compileWriteThrough(compiler, expr as ExprOf<"assign" | "update">);
    default: {
      const value = compiler.expression(expr);
      return (frame) => new Reference([value(frame)], 0);
    }
  }
}
