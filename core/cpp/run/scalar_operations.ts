/**
 * The conversions and operators that have no instruction: those of pointers and 64-bit integers, and the checks before a
 * division or a shift. What C++ leaves undefined in these is a fault or a warning.
 */
import { type Convert, convertNumber, fitsInteger, fromMemory, identity, toMemory } from "../check/arithmetic.ts";
import { classDistance } from "../check/conversions.ts";
import {
  type IntegerType,
  isAggregate,
  type PointerType,
  representation,
  type Type,
  typeName,
} from "../check/types.ts";
import type { Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { Reference, type Slots, type Value } from "../values.ts";
import type { Runtime } from "./runtime.ts";
import { classOf, type Typed } from "./typed_values.ts";

type Operate = (left: Value, right: Value) => Value;

const COMPARISONS: Readonly<Partial<Record<string, (a: bigint, b: bigint) => boolean>>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const WIDE_OPERATORS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << BigInt(b),
  ">>": (a, b) => a >> BigInt(b),
};

function convertPointer(runtime: Runtime, from: PointerType, to: PointerType, at: Location): Convert {
  const source = from.target;
  const target = to.target;
  if (source.kind === target.kind && source.kind !== "record") return identity;
  if (target.kind === "void") return (value): Typed | null => value === null ? null : { type: source, value };
  if (source.kind === "void") {
    return (pointer) => {
      if (pointer === null) return null;
      const { type, value } = pointer as Typed;
      const actual = type.kind === "record" ? classOf(value as Slots) : type;
      if (classDistance(actual, target) !== undefined) return value;
      throw unsupported(`reading the bytes of a ${typeName(type)} as a ${typeName(target)}`, runtime.blame(at));
    };
  }
  if (target.kind !== "record" || classDistance(source, target) !== undefined) return identity;
  // Casting an FVector down to FVector_NetQuantize is common, and harmless as that adds no fields.
  const addsNothing = source.kind === "record" && target.fields.length === source.fields.length && !target.annotation;
  return (value) => {
    if (value === null || addsNothing || classOf(value as Slots).derivesFrom(target)) return value;
    // The engine hands over a plain FArchive where Unreal has a subclass, so such a cast may well be valid.
    if (target.isEngine && !target.annotation && classOf(value as Slots).isEngine) {
      throw unsupported(`casting the engine's ${classOf(value as Slots).name} to ${target.name}`, runtime.blame(at));
    }
    throw runtime.fault(
      `This object is a ${classOf(value as Slots).name}, so it cannot be cast to ${target.name}.`,
      at,
    );
  };
}

export function scalarConversion(runtime: Runtime, from: Type, to: Type, at: Location): Convert {
  if (from === to || to.kind === "void" || from.kind === "function") return identity;
  if (to.kind === "pointer") return from.kind === "pointer" ? convertPointer(runtime, from, to, at) : () => null;
  if (from.kind === "pointer" || from.kind === "text") return (value) => value !== null;
  const convert = convertNumber(from, to);
  const target = representation(to);
  if (from.kind !== "float" || target.kind !== "integer") return convert;
  return (value) => {
    if (!fitsInteger(value as number, target)) {
      const message = `A value here does not fit in ${target.name}, so C++ leaves the conversion undefined. ` +
        "RepLab shows what x86-64 does; other processors differ. Clamp the value first.";
      runtime.warn("undefined-behaviour", message, at);
    }
    return convert(value);
  };
}

/** A pointer through which the same bytes are seen as another type. */
export function reinterpretation(from: Type, to: Type): Convert {
  if (representation(from) === representation(to)) return identity;
  return (pointer) => {
    if (!(pointer instanceof Reference)) return null;
    const view = new Proxy(pointer.slots, {
      get: (slots, key) => key === "length" ? slots.length : fromMemory(toMemory(slots[Number(key)], from), to),
      set: (slots, key, value: Value) => Reflect.set(slots, key, fromMemory(toMemory(value, to), from)),
    });
    return new Reference(view, pointer.index, pointer.inArray);
  };
}

function samePointer(left: Value, right: Value): boolean {
  if (left instanceof Reference && right instanceof Reference) {
    return left.slots === right.slots && left.index === right.index;
  }
  return left === right;
}

function pointerOperation(runtime: Runtime, operator: string, { target }: PointerType, at: Location): Operate {
  if (operator === "==" || operator === "!=") {
    const wanted = operator === "==";
    if (isAggregate(target)) return (left, right) => (left === right) === wanted;
    if (target.kind !== "void") return (left, right) => samePointer(left, right) === wanted;
    return (left, right) => samePointer((left as Typed | null)?.value, (right as Typed | null)?.value) === wanted;
  }
  return (pointer, offset) => {
    if (offset === 0n) return pointer;
    if (!(pointer instanceof Reference) || !pointer.inArray) {
      throw runtime.fault("This pointer does not point into an array, so it cannot be moved.", at);
    }
    const index = pointer.index + (operator === "+" ? Number(offset) : -Number(offset));
    if (index < 0 || index > pointer.slots.length) {
      throw runtime.fault("This pointer has been moved outside its array.", at);
    }
    return new Reference(pointer.slots, index, true);
  };
}

/** The order of two pointers, or the distance between them. */
function pointerRelation(runtime: Runtime, operator: string, at: Location): Operate {
  const operate = COMPARISONS[operator] ?? WIDE_OPERATORS[operator];
  return (left, right) => {
    if (samePointer(left, right)) return operate(0n, 0n);
    if (left instanceof Reference && right instanceof Reference && left.inArray && left.slots === right.slots) {
      return operate(BigInt(left.index), BigInt(right.index));
    }
    throw runtime.fault(`'${operator}' needs two pointers into the same array.`, at);
  };
}

/** An operator on pointers or 64-bit integers, or any comparison. */
export function operationFor(runtime: Runtime, operator: string, type: Type, rightType: Type, at: Location): Operate {
  if (rightType.kind === "pointer" && !/^[=!]=$/.test(operator)) return pointerRelation(runtime, operator, at);
  if (type.kind === "pointer") return pointerOperation(runtime, operator, type, at);
  const compare = COMPARISONS[operator];
  if (compare) return compare as Operate;
  const operate = WIDE_OPERATORS[operator];
  const wrap = (type as IntegerType).signed ? BigInt.asIntN : BigInt.asUintN;
  return (left, right) => wrap(64, operate(left as bigint, right as bigint));
}

/**
 * A function that gives an operator's right operand, or faults if C++ leaves the result undefined. There is none if the
 * operator needs no check, or if the operand is `known` and safe.
 */
export function rightOperandCheck(
  runtime: Runtime,
  operator: string,
  type: IntegerType,
  known: Value,
  at: Location,
): Operate | undefined {
  if (operator === "/" || operator === "%") {
    if (known as number > 0) return undefined;
    const lowest = type.bits === 64 ? -(2n ** 63n) : -(2 ** 31);
    return (dividend, divisor) => {
      if (!divisor) throw runtime.fault("Division by zero.", at);
      if (dividend === lowest && Number(divisor) === -1) {
        throw runtime.fault(`This division overflows ${type.name}.`, at);
      }
      return divisor;
    };
  }
  if (operator !== "<<" && operator !== ">>") return undefined;
  if (typeof known === "number" && known >= 0 && known < type.bits) return undefined;
  return (_, given) => {
    const count = Number(given);
    if (count >= 0 && count < type.bits) return count;
    throw runtime.fault(
      `Shifting a ${type.name} by ${given} bits is undefined in C++. The count must be 0 to ${type.bits - 1}.`,
      at,
    );
  };
}
