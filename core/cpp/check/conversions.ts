/**
 * Finds implicit conversions, and ranks them for overload resolution. Finding a conversion builds nothing: only the one
 * that is applied reaches its constructor or operator.
 */
import { mismatch } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { CONVERSION } from "../syntax/tree.ts";
import { requireAccessibleBase } from "./access.ts";
import { convertNumber } from "./arithmetic.ts";
import { findOpaqueConversion, findUncertainPointerConversion } from "./assumptions.ts";
import { buildCall } from "./calls.ts";
import { findBracedConversion, findConstruction } from "./construction.ts";
import { type FunctionEntity, hasModifier } from "./entities.ts";
import { ownOverloads } from "./functions.ts";
import { addressOf, type Argument, bitWidthOf, constant, type Expr, isPersistent } from "./ir.ts";
import { isOpaque, requireUsable } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import {
  BOOL,
  type Declared,
  declaredName,
  DOUBLE,
  FLOAT,
  INT32,
  isAggregate,
  isArithmetic,
  isIntegral,
  isOpenEnded,
  pointerTo,
  type PointerType,
  representation,
  sameType,
  type Type,
  typeName,
  UINT32,
} from "./types.ts";

/**
 * How well an argument fits a parameter; lower is better. Fractions of a rank break ties, as C++ does for constness,
 * references and class depth.
 */
export const RANK = { exact: 0, promotion: 1, conversion: 2, user: 3, opaque: 3.5, ellipsis: 4 } as const;
export const TIE = 0.001;
const CLASS_STEP = 0.01;

/** A way to make an argument fit. Nothing is built or reached until it is applied. */
export interface Conversion {
  readonly rank: number;
  apply(): Expr;
}

/** The type that a value takes on in arithmetic. */
export function promotedType(type: Type, bitWidth?: number): Type {
  if (!isIntegral(type)) return type;
  const held = representation(type);
  if (held.kind !== "integer") return INT32;
  const bits = type.kind === "enum" ? held.bits : bitWidth ?? held.bits;
  return bits < 32 ? INT32 : bits === 32 ? (held.signed ? INT32 : UINT32) : held;
}

/** Converts between scalar types with no questions asked. */
export function convertScalar(operand: Expr, type: Type): Expr {
  if (operand.type === type) return operand;
  const from = representation(operand.type);
  const to = representation(type);
  const isNumeric = (held: Type): boolean => "bits" in held || held.kind === "bool";
  if (
    operand.kind === "constant" && isNumeric(from) && isNumeric(to) && !(from.kind === "float" && to.kind === "integer")
  ) {
    return constant(type, convertNumber(from, to)(operand.value), operand.at);
  }
  return { kind: "convert", operand, type, at: operand.at };
}

/** An array used as a value is a pointer to its first element. */
export function decay(value: Expr): Expr {
  if (value.type.kind !== "array") return value;
  const { at, isConst } = value;
  const first: Expr = {
    kind: "element",
    array: value,
    index: constant(INT32, 0, at),
    type: value.type.element,
    lvalue: true,
    isConst,
    at,
  };
  return addressOf(first);
}

export function classDistance(from: Type, to: Type): number | undefined {
  if (from.kind === "record" && to.kind === "record") return from.distanceTo(to);
  return sameType(from, to) ? 0 : undefined;
}

function distanceRank(distance: number): number {
  return distance === 0 ? RANK.exact : RANK.conversion + distance * CLASS_STEP;
}

function pointerRank(from: PointerType, to: PointerType): number | undefined {
  if (from.targetIsConst && !to.targetIsConst) return undefined;
  const tie = to.targetIsConst && !from.targetIsConst ? TIE : 0;
  const distance = classDistance(from.target, to.target);
  if (distance !== undefined) return distanceRank(distance) + tie;
  // `T* const*` becomes `const T* const*`.
  const inner = from.target;
  const wanted = to.target;
  if (
    to.targetIsConst && inner.kind === "pointer" && wanted.kind === "pointer" && wanted.targetIsConst &&
    sameType(inner.target, wanted.target)
  ) return TIE;
  return to.target.kind === "void" ? RANK.conversion + 0.5 + tie : undefined;
}

function scalarRank(value: Expr, to: Type): number | undefined {
  const from = value.type.kind === "array" ? pointerTo(value.type.element, value.isConst) : value.type;
  if (sameType(from, to)) return RANK.exact;
  if (to.kind === "pointer") {
    const isZero = value.kind === "constant" && from.kind === "integer" && Number(value.value) === 0;
    return from.kind === "pointer"
      ? pointerRank(from, to)
      : from.kind === "null" || isZero
      ? RANK.conversion
      : undefined;
  }
  if (to.kind === "bool" && (from.kind === "pointer" || from.kind === "text")) return RANK.conversion + 0.9;
  if (!isArithmetic(from) || !isArithmetic(to) || to.kind === "enum") return undefined;
  if (from.kind === "enum" && from.declaration.underlying && to === from.underlying) return RANK.promotion;
  const promotes = from === FLOAT ? to === DOUBLE : to === promotedType(from, bitWidthOf(value));
  return promotes ? RANK.promotion + TIE : RANK.conversion;
}

/** A reference to a scalar is its address; a reference to an aggregate is the aggregate. */
export function asReference(value: Expr): Expr {
  return isAggregate(value.type) ? value : addressOf(value);
}

/** The value alone, no longer tied to its storage. */
export function asValue(value: Expr): Expr {
  return value.lvalue && !isAggregate(value.type)
    ? { kind: "convert", operand: value, type: value.type, at: value.at }
    : value;
}

function findBinding(scope: Scope, from: Argument, to: Declared, allowUser: boolean): Conversion | undefined {
  const takesTemporaries = to.isConst || to.reference === "rvalue";
  const tie = to.isConst && (from.kind === "braced" || !from.isConst || !from.lvalue) ? TIE : 0;
  const distance = from.kind === "braced" ? undefined : classDistance(from.type, to.type);
  if (from.kind !== "braced" && distance !== undefined) {
    const isBitfield = bitWidthOf(from) !== undefined;
    if (from.isConst && from.lvalue && !to.isConst) return undefined;
    if (isPersistent(from) && !isBitfield ? to.reference === "rvalue" : !takesTemporaries) return undefined;
    const apply = (): Expr => {
      requireAccessibleBase(scope, from.type, to.type, from.at);
      return asReference(isBitfield ? asValue(from) : from);
    };
    return { rank: distanceRank(distance) + tie, apply };
  }
  const inner = takesTemporaries ? findConversion(scope, from, { type: to.type }, allowUser) : undefined;
  return inner && { rank: inner.rank + tie / 100, apply: () => asReference(asValue(inner.apply())) };
}

export function conversionFunctions(value: Expr): FunctionEntity[] {
  if (value.type.kind !== "record") return [];
  const usable: FunctionEntity[] = [];
  for (const record of value.type.lineage()) {
    for (const overload of ownOverloads(record, CONVERSION)) {
      if (overload.kind !== "function" || !overload.result) continue;
      if (!value.isConst || hasModifier(overload, "const")) usable.push(overload);
    }
  }
  return usable;
}

export function callConversion(scope: Scope, entity: FunctionEntity, value: Expr): Expr {
  return buildCall(scope, { callee: entity, self: value, conversions: [] }, value.at);
}

function findConversionFunction(scope: Scope, from: Expr, to: Type, isExplicit: boolean): Conversion | undefined {
  let best: Conversion | undefined;
  let bestOrder = Infinity;
  for (const entity of conversionFunctions(from)) {
    const { type, isConst, reference } = entity.result!;
    if (hasModifier(entity, "explicit") && !(isExplicit && sameType(type, to))) continue;
    const standIn: Expr = { kind: "local", slot: 0, name: "", type, isConst, lvalue: !!reference, at: from.at };
    const second = findConversion(scope, standIn, { type: to }, false);
    // How well the object fits counts before how well the result does.
    const order = second && second.rank + (hasModifier(entity, "const") ? RANK.ellipsis : 0);
    if (order === undefined || bestOrder <= order) continue;
    bestOrder = order;
    const rank = RANK.user + second!.rank / 10;
    best = { rank, apply: () => convertImplicitly(scope, callConversion(scope, entity, from), { type: to }) };
  }
  return best;
}

/** An implicit conversion. At most one step of it may be a constructor or a conversion operator. */
export function findConversion(scope: Scope, from: Argument, to: Declared, allowUser = true): Conversion | undefined {
  const { type } = to;
  if (type.kind === "unknown" || isOpaque(from)) return findOpaqueConversion(scope, from, to, allowUser);
  if (to.reference) return findBinding(scope, from, to, allowUser);
  if (from.kind === "braced") return findBracedConversion(scope, from, type, false);
  const distance = isAggregate(type) ? classDistance(from.type, type) : undefined;
  if (distance !== undefined) {
    const copy = type.kind === "record"
      ? findConstruction(scope, type, [from], { at: from.at, isExplicit: true })
      : { apply: (): Expr => from.lvalue ? { kind: "copy", operand: from, type, at: from.at } : from };
    return copy && { rank: distanceRank(distance), apply: copy.apply };
  }
  const rank = isAggregate(type) ? undefined : scalarRank(from, type);
  if (rank !== undefined) {
    const apply = (): Expr => {
      if (from.type.kind === "pointer" && type.kind === "pointer") {
        requireAccessibleBase(scope, from.type.target, type.target, from.at);
      }
      return convertScalar(decay(from), type);
    };
    return { rank, apply };
  }
  // Microsoft's compiler takes `false` for a null pointer, and games that are built only with it do write that.
  if (
    type.kind === "pointer" && from.kind === "constant" && from.value === false && scope.body?.leniency === "assume"
  ) {
    return { rank: RANK.ellipsis, apply: () => constant(type, null, from.at) };
  }
  if (type.kind === "pointer" && from.type.kind === "pointer") return findUncertainPointerConversion(scope, from, type);
  if (!allowUser) return undefined;
  const constructed = type.kind === "record"
    ? findConstruction(scope, type, [from], { at: from.at, isConversion: true })
    : undefined;
  return constructed ? { ...constructed, rank: RANK.user } : findConversionFunction(scope, from, type, false);
}

/** The conversion in a direct initialisation, which may also use `explicit` conversion operators. */
export function findDirectConversion(scope: Scope, from: Expr, type: Type): Conversion | undefined {
  const implicit = from.type.kind === "record" && !isAggregate(type)
    ? undefined
    : findConversion(scope, from, { type });
  return implicit ?? findConversionFunction(scope, from, type, true);
}

export function describeArgument(argument: Argument): string {
  return argument.kind === "braced"
    ? "{...}"
    : declaredName({ type: argument.type, isConst: argument.isConst && isAggregate(argument.type) });
}

/** Why `from` does not fit `to`, as the end of a sentence. */
export function explainMismatch(from: Argument, to: Declared): string {
  if (from.kind === "braced") return `these braces do not make a ${typeName(to.type)}`;
  if (to.reference === "lvalue" && !to.isConst) {
    if (classDistance(from.type, to.type) === undefined) {
      return `it must be a variable of type ${typeName(to.type)}, and this is ${typeName(from.type)}`;
    }
    if (bitWidthOf(from) !== undefined) {
      return "a bitfield cannot be passed by reference; copy it to a local variable first";
    }
    return `it must be a variable that can be written to, and this is ${from.isConst ? "const" : "a temporary value"}`;
  }
  const needsCast = [from.type, to.type].some((type) => type.kind === "enum") && "bits" in representation(from.type);
  return `${describeArgument(from)} does not convert to ${declaredName(to)}${
    needsCast ? " without a static_cast" : ""
  }`;
}

export function convertImplicitly(scope: Scope, from: Argument, to: Declared): Expr {
  requireUsable(scope, to.type);
  const conversion = findConversion(scope, from, to);
  if (conversion) return conversion.apply();
  const source = from.kind !== "braced" && from.type.kind === "record" ? from.type : undefined;
  if (source && !source.isEngine && ownOverloads(source, CONVERSION).some(({ kind }) => kind === "functionTemplate")) {
    throw unsupported("a conversion operator that is a template", from.at);
  }
  const fromKind = from.kind === "braced" ? undefined : from.type.kind;
  if (to.type.kind === "text" && (fromKind === "null" || fromKind === "array" || fromKind === "pointer")) {
    throw unsupported("a const TCHAR* that is not a literal or the text of an FString", from.at);
  }
  if (fromKind === "function" && to.type.kind === "function") {
    throw unsupported("a variable that holds one function and then another", from.at);
  }
  if (isOpaque(from)) throw from.type.error;
  const involvesEngine = isOpenEnded(to.type) || (source !== undefined && isOpenEnded(source));
  throw mismatch(involvesEngine, `This value does not fit: ${explainMismatch(from, to)}.`, from.at);
}

export function convertToBool(scope: Scope, from: Expr): Expr {
  if (from.type.kind === "null" || from.type.kind === "function") {
    return constant(BOOL, from.type.kind === "function", from.at);
  }
  const conversion = findDirectConversion(scope, from, BOOL);
  if (conversion) return conversion.apply();
  if (isOpaque(from)) throw from.type.error;
  throw mismatch(
    isOpenEnded(from.type),
    `${typeName(from.type)} cannot be used as a condition. Compare it with something.`,
    from.at,
  );
}
