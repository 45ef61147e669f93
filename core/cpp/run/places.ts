/**
 * Compiles addresses, dereferences and array indexes. A null or deleted pointer, or an index out of range, is a fault
 * with a message, where C++ leaves it undefined.
 */
import type { Expr, ExprOf } from "../check/ir.ts";
import { isAggregate, representation } from "../check/types.ts";
import type { CppError } from "../diagnostics.ts";
import { Reference, type Slots, type Value } from "../values.ts";
import type { Operand } from "./assembler.ts";
import type { Context, Place } from "./context.ts";
import { compileInOrder, compileValue } from "./expressions.ts";
import { inlineCall, inlineOf, returnsAtEnd } from "./inlining.ts";
import { type Apply, Op } from "./interpreter.ts";
import { compileWriteThrough } from "./writes.ts";

/** The expression that a pointer came from, behind any casts, smart pointers and inlined calls. */
function pointerSource(context: Context, pointer: Expr): Expr {
  if (pointer.kind === "convert") return pointerSource(context, pointer.operand);
  const { caller, call } = context;
  if (pointer.kind === "local" && call && !context.facts.changing.has(pointer.slot)) {
    const given = [call.self, ...call.arguments][pointer.slot];
    if (given?.kind === "local" || given?.kind === "field") return pointerSource(caller!, given);
  }
  const isUnwrapping = pointer.kind === "call" &&
    /^(operator->|operator\*|Get|\(conversion\))$/.test(pointer.callee.name);
  return isUnwrapping && pointer.self ? pointerSource(context, pointer.self) : pointer;
}

function pointerFault(context: Context, { operand, at }: ExprOf<"dereference">, isNull: boolean): CppError {
  const source = pointerSource(context, operand);
  const name = source.kind === "local"
    ? `'${source.name}'`
    : source.kind === "field"
    ? `'${source.field.name}'`
    : source.kind === "call" && !source.callee.name.startsWith("__")
    ? `The result of ${source.callee.name}`
    : "This pointer";
  if (!isNull) return context.runtime.fault(`${name} points to something that was deleted.`, at);
  const specifiers = source.kind === "field" ? source.field.declaration.annotation?.specifiers.keys() : undefined;
  const hint = [...specifiers ?? []].some((specifier) => specifier.startsWith("edit"))
    ? " If a Blueprint sets it, a scenario's 'defaults' can."
    : "";
  return context.runtime.fault(`${name} is null. Check it before using it.${hint}`, at);
}

function pointerCheck(context: Context, expr: ExprOf<"dereference">): Apply {
  const { runtime } = context;
  return (target) => {
    if (target === null || runtime.deleted?.has(target as object)) throw pointerFault(context, expr, target === null);
    if (target instanceof Reference && target.isPastEnd) {
      throw runtime.fault("This points past the end of its array.", expr.at);
    }
  };
}

/** The place that `pointer` points to, if that is known without making the pointer. */
function knownPointee(context: Context, pointer: Expr): Place | undefined {
  if (pointer.kind === "address") return compilePlace(context, pointer.operand);
  const local = pointer.kind === "local" ? context.local(pointer.slot) : undefined;
  return local && "kind" in local ? local : undefined;
}

export function compilePointee(context: Context, expr: ExprOf<"dereference">): Place {
  const follow = (inner: Context, pointer: Expr): Place => {
    const inline = pointer.kind === "call" && inlineOf(inner, pointer);
    if (inline && returnsAtEnd(inline)) {
      let place: Place | undefined;
      inlineCall(inner, inline, (innermost, value) => place = follow(innermost, value!));
      return place!;
    }
    const known = knownPointee(inner, pointer);
    if (known) return known;
    const check = context.action(pointerCheck(context, expr));
    const op = isAggregate(expr.type) ? Op.Pointer : Op.ScalarPointer;
    const operand = context.code.compute(op, compileValue(inner, pointer), undefined, check);
    return { kind: op === Op.Pointer ? "value" : "reference", operand };
  };
  return follow(context, expr.operand);
}

function indexCheck({ runtime }: Context, { at }: Expr): (array: Value, index: Value) => number {
  return (array, index) => {
    const { length } = array as Slots;
    const position = Number(index);
    if (position >= 0 && position < length) return position;
    throw runtime.fault(`Index ${index} is out of range for an array of ${length}.`, at);
  };
}

function compileElement(context: Context, expr: ExprOf<"element">): Place {
  const { array, index } = expr;
  const [list, given] = compileInOrder(context, [array, index]);
  const check = indexCheck(context, expr);
  const held = representation(index.type);
  const isNumber = held.kind === "integer" && held.bits < 64;
  const outOfRange = context.action(check);
  return { kind: "element", list, index: isNumber ? given : context.compute(check, list, given), outOfRange };
}

/** Where the value of `expr` is. The place must be used before any other code runs. */
export function compilePlace(context: Context, expr: Expr): Place {
  if (expr.kind === "element") return compileElement(context, expr);
  switch (expr.lvalue && !isAggregate(expr.type) && expr.kind) {
    case "local":
      return { kind: "direct", operand: compileValue(context, expr) };
    case "constant":
      return {
        kind: "reference",
        operand: context.code.constant(new Reference((expr as ExprOf<"constant">).storage!, 0)),
      };
    case "global": {
      const { globals } = context.compiler;
      const { variable, at } = expr as ExprOf<"global">;
      const operand = context.compute(() => new Reference(globals.holding(variable, at), variable.index));
      return { kind: "reference", operand };
    }
    case "field": {
      const { object, field } = expr as ExprOf<"field">;
      return { kind: "direct", operand: context.code.field(compileValue(context, object), field.slot) };
    }
    case "dereference":
      return compilePointee(context, expr as ExprOf<"dereference">);
    case "assign":
    case "update":
      return compileWriteThrough(context, expr as ExprOf<"assign" | "update">);
    default:
      return { kind: "value", operand: compileValue(context, expr) };
  }
}

export function load({ code }: Context, place: Place): Operand {
  if (place.kind === "element") return code.compute(Op.Element, place.list, place.index, place.outOfRange);
  return place.kind === "reference" ? code.compute(Op.Load, place.operand) : place.operand;
}

export function store({ code }: Context, place: Place, value: Operand): void {
  if (place.kind === "element") code.emit(Op.SetElement, undefined, place.list, place.index, place.outOfRange, [value]);
  else if (place.kind === "reference") code.emit(Op.Store, undefined, place.operand, value);
  else if (place.kind === "direct") code.move(place.operand, value);
  code.noteEffect();
}

/** A `Reference` to a scalar. A value with no storage is given some. */
export function addressOf(context: Context, place: Place): Operand {
  if (place.kind === "element") {
    const { apply: check, site } = place.outOfRange;
    const apply: Apply = (list, index, frame) =>
      new Reference(list as Slots, check(list, index, frame) as number, true);
    return context.code.compute(Op.Apply, place.list, place.index, { apply, site });
  }
  const { kind, operand } = place;
  if (kind === "reference") return operand;
  if (kind === "value") return context.compute((value) => new Reference([value], 0), operand);
  const { holder, field, slot } = operand;
  if (holder) return context.compute((object) => new Reference(object as Slots, field), holder);
  return context.compute((_a, _b, frame) => new Reference(frame, slot));
}

/** The address of a scalar. A written `&` may point just past an array, but not past a `TArray`. */
export function compileAddress(context: Context, { operand, mayPassEnd }: ExprOf<"address">): Operand {
  const pointer = mayPassEnd && operand.kind === "dereference" ? operand.operand : undefined;
  if (pointer?.kind === "binary" && pointer.operator === "+") return compileValue(context, pointer);
  if (!mayPassEnd || operand.kind !== "element" || operand.array.type.kind !== "array") {
    return addressOf(context, compilePlace(context, operand));
  }
  const [array, index] = compileInOrder(context, [operand.array, operand.index]);
  const check = indexCheck(context, operand);
  return context.compute(
    (elements, position) => {
      const { length } = elements as Slots;
      return new Reference(elements as Slots, Number(position) === length ? length : check(elements, position), true);
    },
    array,
    index,
  );
}
