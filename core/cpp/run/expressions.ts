/**
 * Compiles each kind of checked expression to instructions, and gives the operand that holds its value. An aggregate
 * evaluates to the object itself, never to a copy: the checker has spelled out each copy.
 */
import { isLazy } from "../check/entities.ts";
import type { Expr, ExprOf } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import { isAggregate, type PointerType } from "../check/types.ts";
import type { Slots } from "../values.ts";
import { compileAggregate, compileCopy } from "./aggregates.ts";
import { newLabel, type Operand } from "./assembler.ts";
import { compileAssumed } from "./assumptions.ts";
import { asRead } from "./body_facts.ts";
import { compileCall } from "./calls.ts";
import { compileTest, isTest } from "./conditions.ts";
import type { Context } from "./context.ts";
import { Op } from "./interpreter.ts";
import { compileConversion, compileOperator, compileUnary } from "./operators.ts";
import { addressOf, compileAddress, compilePlace, compilePointee, load } from "./places.ts";
import { reinterpretation } from "./scalar_operations.ts";
import { classOf, type Typed } from "./typed_values.ts";
import { compileWrite } from "./writes.ts";

export function compileInOrder(context: Context, exprs: readonly Expr[]): Operand[] {
  return context.code.inOrder(exprs, (expr) => compileValue(context, expr));
}

/** A wrapper whose value is a slot of `owner`. It is slow, and only a pointer or a reference to the wrapper needs it. */
function liveWrapper(wrapper: RecordType, owner: Slots, slot: number): Slots {
  return Object.defineProperty([wrapper], 1, {
    get: () => owner[slot],
    set: (value) => owner[slot] = value,
    enumerable: true,
  });
}

function compileField(context: Context, { object, field, type, at }: ExprOf<"field">): Operand {
  const { code, compiler } = context;
  const { slot, name, wrapper } = field;
  const holder = compileValue(context, object);
  const part = code.part(holder, slot);
  if (part) return part;
  if (!isAggregate(type)) return code.field(holder, slot);
  if (wrapper) return code.wrapper(holder, slot, context.action((owner) => liveWrapper(wrapper, owner as Slots, slot)));
  const whenMissing = context.action((_, owner) => {
    if (isLazy(field)) return (owner as Slots)[slot] = compiler.host.createDefault(type, at);
    const message = `'${name}' is used before it is constructed. Members start in the order of their declarations.`;
    throw compiler.runtime.fault(message, at);
  });
  return code.compute(Op.Member, code.field(holder, slot), holder, whenMissing);
}

function compileChoice(context: Context, condition: Expr, first: () => Operand, second: () => Operand): Operand {
  const { code } = context;
  const result = code.temporary();
  const [whenTrue, whenFalse, end] = [newLabel(), newLabel(), newLabel()];
  compileTest(context, condition, whenTrue, whenFalse);
  code.mark(whenTrue);
  code.move(result, first());
  code.jump(end);
  code.mark(whenFalse);
  code.move(result, second());
  code.mark(end);
  return result;
}

/** Steps that a `delete` costs. It is high because adding to `runtime.deleted` is slow. */
const DELETE_COST = 200;

function compileDelete(context: Context, { operand, at }: ExprOf<"delete">): Operand {
  const { runtime, lifecycle } = context.compiler;
  const isRecord = (operand.type as PointerType).target.kind === "record";
  return context.perform((pointer) => {
    const object = pointer as Slots | null;
    if (!object) return;
    runtime.charge(DELETE_COST, at);
    if (runtime.deleted?.has(object)) throw runtime.fault("This has been deleted already.", at);
    if (isRecord) lifecycle.destroy(classOf(object), object);
    (runtime.deleted ??= new WeakSet()).add(object);
  }, compileValue(context, operand));
}

function compileCleanup(context: Context, expr: ExprOf<"cleanup">): Operand {
  const { lifecycle } = context.compiler;
  const result = context.code.compute(Op.Move, compileValue(context, expr.value));
  const temporaries = expr.temporaries.toReversed();
  context.perform((_a, _b, frame) => {
    for (const { slot, type } of temporaries) lifecycle.destroyLocal(type, frame, slot);
  });
  return result;
}

export function compileValue(context: Context, given: Expr): Operand {
  const { code } = context;
  const expr = asRead(given);
  if (isTest(expr)) return compileChoice(context, expr, () => code.constant(true), () => code.constant(false));
  switch (expr.kind) {
    case "constant":
      return code.constant(expr.value);
    case "local": {
      const local = context.local(expr.slot);
      return "kind" in local ? addressOf(context, local) : local;
    }
    case "global": {
      const { globals } = context.compiler;
      const { variable, at } = expr;
      return context.compute(() => globals.holding(variable, at)[variable.index]);
    }
    case "field":
      return compileField(context, expr);
    case "element":
      return load(context, compilePlace(context, expr));
    case "dereference":
      return load(context, compilePointee(context, expr));
    case "address":
      return isAggregate(expr.operand.type) ? compileValue(context, expr.operand) : compileAddress(context, expr);
    case "convert":
      return compileConversion(context, compileValue(context, expr.operand), expr.operand.type, expr.type, expr.at);
    case "reinterpret": {
      const view = reinterpretation((expr.operand.type as PointerType).target, (expr.type as PointerType).target);
      return context.compute(view, compileValue(context, expr.operand));
    }
    case "unary":
      return compileUnary(context, expr.operator, expr.type, compileValue(context, expr.operand));
    case "copy":
      return compileCopy(context, expr);
    case "assumed":
      return compileAssumed(context, expr);
    case "delete":
      return compileDelete(context, expr);
    case "binary": {
      const [left, right] = compileInOrder(context, [expr.left, expr.right]);
      if (expr.operator === ",") return right;
      return compileOperator(context, expr.operator, [expr.left.type, expr.right.type], left, right, expr.at);
    }
    case "conditional": {
      const { condition, whenTrue, whenFalse } = expr;
      const valueOf = (part: Expr) => (): Operand => compileValue(context, part);
      return compileChoice(context, condition, valueOf(whenTrue), valueOf(whenFalse));
    }
    case "assign":
    case "update":
      return compileWrite(context, expr);
    case "call":
    case "construct":
      return compileCall(context, expr);
    case "aggregate":
      return compileAggregate(context, expr);
    case "variadic": {
      const { items } = expr;
      return context.compute(
        (values) => items.map(({ type }, index): Typed => ({ type, value: (values as Slots)[index] })),
        code.gather(compileInOrder(context, items)),
      );
    }
    case "length":
      return code.compute(Op.Length, compileValue(context, expr.list));
    case "temporary": {
      const value = compileValue(context, expr.value);
      context.declare(expr.slot, value);
      return value;
    }
    case "cleanup":
      return compileCleanup(context, expr);
  }
}
