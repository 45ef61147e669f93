import type { Expr, ExprOf } from "../check/ir.ts";
import { isAggregate, type PointerType } from "../check/types.ts";
import { identity, unaryOperationFor } from "./arithmetic.ts";
import { compileCall } from "./calls.ts";
import type { Compiler } from "./compiler.ts";
import { bitfieldWrap, compileAddress, compileIndex, compilePointer, compileWrite } from "./places.ts";
import { checkedOperation, reinterpretation, scalarConversion } from "./scalar_operations.ts";
import { classOf, type Evaluate, type Reference, type Slots, type Typed } from "./values.ts";

function compileBinary(compiler: Compiler, expr: ExprOf<"binary">): Evaluate {
  const [left, right] = [compiler.expression(expr.left), compiler.expression(expr.right)];
  if (expr.operator === "&&") return (frame) => left(frame) && right(frame);
  if (expr.operator === "||") return (frame) => left(frame) || right(frame);
  if (expr.operator === ",") return (frame) => (left(frame), right(frame));
  const operate = checkedOperation(compiler.runtime, expr.operator, expr.left.type, expr.right, expr.at);
  if (expr.right.kind !== "constant") return (frame) => operate(left(frame), right(frame));
  const { value } = expr.right;
  if (expr.left.kind !== "local") return (frame) => operate(left(frame), value);
  const { slot } = expr.left;
  return (frame) => operate(frame[slot], value);
}

function compileField(compiler: Compiler, { object, field: { slot, name }, type, at }: ExprOf<"field">): Evaluate {
  const holder = compiler.expression(object);
  if (isAggregate(type)) {
    const message = `'${name}' is used before it is constructed. Members start in the order of their declarations.`;
    return (frame) => {
      const value = (holder(frame) as Slots)[slot];
      if (value === null) throw compiler.runtime.fault(message, at);
      return value;
    };
  }
  if (object.kind !== "local") return (frame) => (holder(frame) as Slots)[slot];
  const holderSlot = object.slot;
  return (frame) => (frame[holderSlot] as Slots)[slot];
}

function compileDelete(compiler: Compiler, { operand, at }: Expr & { readonly operand: Expr }): Evaluate {
  const { runtime, lifecycle } = compiler;
  const pointer = compiler.expression(operand);
  const isRecord = (operand.type as PointerType).target.kind === "record";
  return (frame): undefined => {
    const object = pointer(frame) as Slots | null;
    if (!object) return;
    if (runtime.deleted?.has(object)) throw runtime.fault("This has been deleted already.", at);
    if (isRecord) lifecycle.destroy(classOf(object), object);
    (runtime.deleted ??= new WeakSet()).add(object);
  };
}

/** For a struct, `filler` makes its base, and the items are the fields that follow. */
function compileAggregate(compiler: Compiler, { type, items, filler, selfSlot }: ExprOf<"aggregate">): Evaluate {
  const values = items.map((item) => compiler.expression(item));
  const fill = filler && compiler.expression(filler);
  if (type.kind === "record") {
    const fields = type.fields.slice(type.fields.length - items.length);
    const wraps = fields.map((field) => bitfieldWrap(field.declared.type, field.bitWidth));
    return (frame) => {
      compiler.runtime.allocate(values.length + 1);
      const object = fill ? fill(frame) as Slots : [];
      const blank = compiler.lifecycle.blank(type);
      for (let slot = object.length; slot < blank.length; slot++) object[slot] = blank[slot];
      object[0] = type;
      if (selfSlot !== undefined) frame[selfSlot] = object;
      values.forEach((value, index) => object[fields[index].slot] = wraps[index](value(frame)));
      return object;
    };
  }
  const length = type.kind === "array" ? type.length : items.length;
  return (frame) => {
    compiler.runtime.allocate(length);
    const elements = values.map((value) => value(frame));
    while (elements.length < length) elements.push(fill!(frame));
    return elements;
  };
}

function compileCleanup(compiler: Compiler, expr: ExprOf<"cleanup">): Evaluate {
  const value = compiler.expression(expr.value);
  const temporaries = expr.temporaries.toReversed();
  return (frame) => {
    const result = value(frame);
    for (const { slot, type } of temporaries) {
      if (frame[slot]) compiler.lifecycle.destroy(type, frame[slot]);
      frame[slot] = undefined;
    }
    return result;
  };
}

export function compileExpression(compiler: Compiler, expr: Expr): Evaluate {
  switch (expr.kind) {
    case "constant": {
      const { value } = expr;
      return () => value;
    }
    case "local": {
      const { slot } = expr;
      return (frame) => frame[slot];
    }
    case "global": {
      const { variable, at } = expr;
      return () => compiler.globals.holding(variable, at)[variable.index];
    }
    case "field":
      return compileField(compiler, expr);
    case "element": {
      const [array, index] = [compiler.expression(expr.array), compileIndex(compiler, expr)];
      return (frame) => {
        const elements = array(frame) as Slots;
        return elements[index(frame, elements)];
      };
    }
    case "dereference": {
      const pointer = compilePointer(compiler, expr);
      return isAggregate(expr.type) ? pointer : (frame) => (pointer(frame) as Reference).get();
    }
    case "address":
      return isAggregate(expr.operand.type)
        ? compiler.expression(expr.operand)
        : compileAddress(compiler, expr.operand);
    case "convert":
    case "reinterpret":
    case "unary":
    case "copy": {
      const operand = compiler.expression(expr.operand);
      const change = expr.kind === "unary"
        ? unaryOperationFor(expr.operator, expr.type)
        : expr.kind === "copy"
        ? compiler.lifecycle.copier(expr.type)
        : expr.kind === "convert"
        ? scalarConversion(compiler.runtime, expr.operand.type, expr.type, expr.at)
        : reinterpretation((expr.operand.type as PointerType).target, (expr.type as PointerType).target);
      return change === identity ? operand : (frame) => change(operand(frame));
    }
    case "delete":
      return compileDelete(compiler, expr);
    case "binary":
      return compileBinary(compiler, expr);
    case "conditional": {
      const [condition, whenTrue, whenFalse] = [expr.condition, expr.whenTrue, expr.whenFalse].map((part) =>
        compiler.expression(part)
      );
      return (frame) => condition(frame) ? whenTrue(frame) : whenFalse(frame);
    }
    case "assign":
    case "update":
      return compileWrite(compiler, expr);
    case "call":
    case "construct":
      return compileCall(compiler, expr);
    case "aggregate":
      return compileAggregate(compiler, expr);
    case "variadic": {
      const items = expr.items.map((item) => ({ type: item.type, value: compiler.expression(item) }));
      return (frame) => items.map(({ type, value }): Typed => ({ type, value: value(frame) }));
    }
    case "length": {
      const list = compiler.expression(expr.list);
      return (frame) => (list(frame) as Slots).length;
    }
    case "temporary": {
      const value = compiler.expression(expr.value);
      return (frame) => frame[expr.slot] = value(frame);
    }
    case "cleanup":
      return compileCleanup(compiler, expr);
  }
}
