/**
 * Compiles the making, copying and assigning of structs and arrays. A small struct of the engine's, such as an `FVector`,
 * is handled field by field, so that a temporary one often need not be made at all.
 */
import { identity } from "../check/arithmetic.ts";
import type { ExprOf } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import type { Type } from "../check/types.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import type { Slots } from "../values.ts";
import { newLabel, type Operand } from "./assembler.ts";
import type { Context } from "./context.ts";
import { compileInOrder, compileValue } from "./expressions.ts";
import { Op } from "./interpreter.ts";
import { fitBitfield } from "./writes.ts";

const MAX_SMALL_FIELDS = 4;

function isSmall({ compiler }: Context, type: Type, special: string, moves = false): type is RecordType {
  return type.kind === "record" && type.isEngine && type.fields.length <= MAX_SMALL_FIELDS &&
    compiler.lifecycle.isFlat(type, special, moves);
}

/** A new struct whose every field is given. */
export function compileStruct({ code }: Context, record: RecordType, fields: readonly Operand[]): Operand {
  code.charge(2 * (fields.length + 1));
  return code.struct([code.constant(record), ...fields]);
}

export function compileCopy(context: Context, { operand, type, moves }: ExprOf<"copy">): Operand {
  const { code, compiler } = context;
  const source = compileValue(context, operand);
  if (isSmall(context, type, CONSTRUCTOR, moves)) {
    const fields = type.fields.map((_, index) => code.part(source, index + 1) ?? code.field(source, index + 1));
    return compileStruct(context, type, fields);
  }
  const copy = compiler.lifecycle.copier(type, moves);
  return copy === identity ? source : context.perform(copy, source);
}

export function compileAssignment(context: Context, { target, value, type, moves }: ExprOf<"assign">): Operand {
  const { code, compiler } = context;
  const [source, destination] = compileInOrder(context, [value, target]);
  if (!isSmall(context, type, "operator=", moves)) {
    const assign = compiler.lifecycle.assigner(type, moves);
    context.perform((to, from) => assign(to as Slots, from as Slots), destination, source);
    return destination;
  }
  // A part that is not stable may be a field of the destination, as in `V = FVector(V.Y, V.X, 0)`.
  const parts = type.fields.map((_, index) => code.part(source, index + 1));
  const areSafe = parts.every((part) => part?.isStable);
  code.charge(parts.length + 1);
  parts.forEach((part, index) =>
    code.move(code.field(destination, index + 1), areSafe ? part! : code.field(source, index + 1))
  );
  return destination;
}

/** `filler` makes the struct's base, and the items are the fields that follow. */
function compileMemberwise(context: Context, record: RecordType, expr: ExprOf<"aggregate">): Operand {
  const { code, runtime, compiler: { lifecycle } } = context;
  const { items, filler, selfSlot } = expr;
  if (selfSlot === undefined) return compileStruct(context, record, compileInOrder(context, items));
  const object = context.compute((base) => {
    runtime.allocate(items.length + 1);
    const blank = lifecycle.blank(record);
    const made = (base ?? blank) as Slots;
    for (let slot = made.length; slot < blank.length; slot++) made[slot] = blank[slot];
    made[0] = record;
    return made;
  }, filler ? compileValue(context, filler) : code.constant(null));
  context.declare(selfSlot, object);
  record.fields.slice(record.fields.length - items.length).forEach(({ slot, declared, bitWidth }, index) => {
    const value = fitBitfield(context, compileValue(context, items[index]), declared.type, bitWidth);
    code.move(code.field(object, slot), value);
  });
  return object;
}

export function compileAggregate(context: Context, expr: ExprOf<"aggregate">): Operand {
  const { code, runtime } = context;
  const { type, items, filler } = expr;
  if (type.kind === "record") return compileMemberwise(context, type, expr);
  const length = type.kind === "array" ? type.length : items.length;
  if (length > 0) context.compute(() => runtime.allocate(length));
  const elements = code.gather(compileInOrder(context, items));
  if (items.length === length) return elements;
  const [fill, end] = [newLabel(), newLabel()];
  code.repeating(() => {
    code.mark(fill);
    const count = context.perform((list, item) => (list as Slots).push(item), elements, compileValue(context, filler!));
    code.branch(Op.IfLess, count, code.constant(length), fill, end);
  });
  code.mark(end);
  return elements;
}
