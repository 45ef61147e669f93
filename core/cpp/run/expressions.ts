/**
 * Compiles each kind of checked expression to a closure that takes the frame. An aggregate evaluates to the object
 * itself, never to a copy: the checker has spelled out each copy.
 */
import { identity, unaryOperationFor } from "../check/arithmetic.ts";
import { isLazy } from "../check/entities.ts";
import type { Expr, ExprOf } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import { isAggregate, type PointerType } from "../check/types.ts";
import type { Evaluate, Reference, Slots, Value } from "../values.ts";
import { compileAssumed } from "./assumptions.ts";
import { compileOperator } from "./binary_operators.ts";
import { compileCall } from "./calls.ts";
import type { Compiler } from "./compiler.ts";
import { compileChain, runChain } from "./integer_chains.ts";
import { compileOperand, read } from "./operands.ts";
import { checkedIndex, compileAddress, compilePointer } from "./places.ts";
import { checkedOperation, needsNoCheck, reinterpretation, scalarConversion } from "./scalar_operations.ts";
import { classOf, type Typed } from "./typed_values.ts";
import { bitfieldWrap, compileWrite } from "./writes.ts";

function compileBinary(compiler: Compiler, expr: ExprOf<"binary">): Evaluate {
  const chain = compileChain(compiler, expr);
  if (chain) return (frame) => runChain(chain, frame);
  const { operator, left: { type } } = expr;
  const left = compileOperand(compiler, expr.left);
  const right = compileOperand(compiler, expr.right);
  if (operator === "&&") return (frame) => read<boolean>(left, frame) && read<boolean>(right, frame);
  if (operator === "||") return (frame) => read<boolean>(left, frame) || read<boolean>(right, frame);
  if (operator === ",") {
    return (frame) => {
      read<Value>(left, frame);
      return read<Value>(right, frame);
    };
  }
  const comparesObjects = type.kind === "pointer" && isAggregate(type.target) && /^[=!]=$/.test(operator);
  if (comparesObjects || needsNoCheck(operator, type, expr.right)) return compileOperator(operator, type, left, right);
  const operate = checkedOperation(compiler.runtime, operator, type, expr.right, expr.at);
  return (frame) => operate(read<Value>(left, frame), read<Value>(right, frame));
}

function compileField(compiler: Compiler, { object, field, type, at }: ExprOf<"field">): Evaluate {
  const { slot, name } = field;
  const holder = compileOperand(compiler, object);
  if (!isAggregate(type)) return (frame) => read<Slots>(holder, frame)[slot];
  if (isLazy(field)) return (frame) => read<Slots>(holder, frame)[slot] ??= compiler.createDefault(type, at);
  return (frame) => {
    const value = read<Slots>(holder, frame)[slot];
    if (value !== null) return value;
    const message = `'${name}' is used before it is constructed. Members start in the order of their declarations.`;
    throw compiler.runtime.fault(message, at);
  };
}

function compileChange(compiler: Compiler, expr: ExprOf<"convert" | "reinterpret" | "unary" | "copy">): Evaluate {
  const change = expr.kind === "unary"
    ? unaryOperationFor(expr.operator, expr.type)
    : expr.kind === "copy"
    ? compiler.lifecycle.copier(expr.type, expr.moves)
    : expr.kind === "convert"
    ? scalarConversion(compiler.runtime, expr.operand.type, expr.type, expr.at)
    : reinterpretation((expr.operand.type as PointerType).target, (expr.type as PointerType).target);
  if (change === identity) return compiler.expression(expr.operand);
  const operand = compileOperand(compiler, expr.operand);
  if (expr.kind === "unary" && expr.operator === "!") return (frame) => !read<boolean>(operand, frame);
  return (frame) => change(read<Value>(operand, frame));
}

function compileInlined(compiler: Compiler, { kept, value }: ExprOf<"inlined">): Evaluate {
  const slots = kept.map(({ slot }) => slot);
  const values = kept.map((argument) => compileOperand(compiler, argument.value));
  const result = compileOperand(compiler, value);
  return (frame) => {
    for (let index = 0; index < slots.length; index++) frame[slots[index]] = read<Value>(values[index], frame);
    return read<Value>(result, frame);
  };
}

/** A struct whose every member is given, as an inlined constructor makes one. */
function compileWholeStruct(compiler: Compiler, type: RecordType, items: readonly Expr[]): Evaluate {
  const { runtime } = compiler;
  const values = items.map((item) => compileOperand(compiler, item));
  const [x, y, z] = values;
  const cost = 2 * (values.length + 1);
  return (frame) => {
    runtime.stepsLeft -= cost;
    if (values.length === 3) return [type, read<Value>(x, frame), read<Value>(y, frame), read<Value>(z, frame)];
    if (values.length === 1) return [type, read<Value>(x, frame)];
    const object: Slots = [type];
    for (const value of values) object.push(read<Value>(value, frame));
    return object;
  };
}

/** Steps that a `delete` costs. It is high because adding to `runtime.deleted` is slow. */
const DELETE_COST = 200;

function compileDelete(compiler: Compiler, { operand, at }: Expr & { readonly operand: Expr }): Evaluate {
  const { runtime, lifecycle } = compiler;
  const pointer = compiler.expression(operand);
  const isRecord = (operand.type as PointerType).target.kind === "record";
  return (frame): undefined => {
    const object = pointer(frame) as Slots | null;
    if (!object) return;
    runtime.charge(DELETE_COST, at);
    if (runtime.deleted?.has(object)) throw runtime.fault("This has been deleted already.", at);
    if (isRecord) lifecycle.destroy(classOf(object), object);
    (runtime.deleted ??= new WeakSet()).add(object);
  };
}

/** For a struct, `filler` makes its base, and the items are the fields that follow. */
function compileAggregate(compiler: Compiler, { type, items, filler, selfSlot }: ExprOf<"aggregate">): Evaluate {
  // Only braces can bring a base or a bitfield here, and they always have a `selfSlot`.
  if (type.kind === "record" && selfSlot === undefined) return compileWholeStruct(compiler, type, items);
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
      frame[selfSlot!] = object;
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
      const array = compileOperand(compiler, expr.array);
      const index = compileOperand(compiler, expr.index);
      return (frame) => {
        const elements = read<Slots>(array, frame);
        return elements[checkedIndex(compiler.runtime, read(index, frame), elements, expr.at)];
      };
    }
    case "dereference": {
      const pointer = compilePointer(compiler, expr);
      return isAggregate(expr.type) ? pointer : (frame) => (pointer(frame) as Reference).get();
    }
    case "address":
      return isAggregate(expr.operand.type)
        ? compiler.expression(expr.operand)
        : compileAddress(compiler, expr.operand, expr.mayPassEnd);
    case "convert":
    case "reinterpret":
    case "unary":
    case "copy":
      return compileChange(compiler, expr);
    case "assumed":
      return compileAssumed(compiler, expr);
    case "inlined":
      return compileInlined(compiler, expr);
    case "delete":
      return compileDelete(compiler, expr);
    case "binary":
      return compileBinary(compiler, expr);
    case "conditional": {
      const [condition, whenTrue, whenFalse] = [expr.condition, expr.whenTrue, expr.whenFalse].map((part) =>
        compileOperand(compiler, part)
      );
      return (frame) => read<Value>(read<boolean>(condition, frame) ? whenTrue : whenFalse, frame);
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
