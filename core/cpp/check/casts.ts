/**
 * Checks C-style, functional and named casts. Values have no bytes here, so a cast that needs them is refused, except
 * between pointers to numbers of one size.
 */
import { CppError, type Location, mismatch } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { meet } from "./assumptions.ts";
import { construct, findConstruction } from "./construction.ts";
import { asValue, classDistance, convertScalar, decay, findConversion, findDirectConversion } from "./conversions.ts";
import { addressOf, type Argument, bitWidthOf, dereference, type Expr } from "./ir.ts";
import { isOpaque, opaque, requireUsable } from "./opaque.ts";
import { asScalar, zeroOf } from "./operators.ts";
import type { Scope } from "./scope.ts";
import {
  byteSize,
  type Declared,
  declaredName,
  isArithmetic,
  isOpenEnded,
  pointerTo,
  type PointerType,
  type Type,
  typeName,
} from "./types.ts";

function isNumber(type: Type): boolean {
  return isArithmetic(type) || type.kind === "enum";
}

function castPointer(
  style: string,
  operand: Expr,
  from: PointerType,
  type: PointerType,
  at: Location,
): Expr | undefined {
  if (from.targetIsConst && !type.targetIsConst && style !== "C" && style !== "const_cast") return undefined;
  const related = [classDistance(from.target, type.target), classDistance(type.target, from.target)].some((steps) =>
    steps !== undefined
  );
  if (related || from.target.kind === "void" || type.target.kind === "void") {
    return { kind: "convert", operand, type, at };
  }
  if (style !== "C" && style !== "reinterpret_cast") return undefined;
  if (isNumber(from.target) && isNumber(type.target) && byteSize(from.target) === byteSize(type.target)) {
    return { kind: "reinterpret", operand, type, at };
  }
  throw unsupported(`reading the bytes of a ${typeName(from.target)} as a ${typeName(type.target)}`, at);
}

function castValue(scope: Scope, style: string, type: Type, given: Expr, at: Location): Expr | undefined {
  if (type.kind === "void") return { kind: "convert", operand: given, type, at };
  if (type.kind === "record") {
    return (findConstruction(scope, type, [given], { at, isExplicit: true }) ??
      findDirectConversion(scope, given, type))?.apply();
  }
  const direct = findDirectConversion(scope, given, type);
  if (direct) return asValue(direct.apply());
  const operand = asScalar(scope, decay(given));
  if (isOpaque(operand)) return meet(scope, operand, type);
  if (isNumber(operand.type) && isNumber(type)) return convertScalar(operand, type);
  if (operand.type.kind === "pointer" && type.kind === "pointer") {
    return castPointer(style, operand, operand.type, type, at);
  }
  if (
    style !== "static_cast" && [operand.type, type].some(({ kind }) => kind === "pointer") &&
    [operand.type, type].some(isNumber)
  ) {
    throw unsupported("casts between pointers and numbers", at);
  }
  return undefined;
}

function castReference(scope: Scope, style: string, to: Declared, given: Expr, at: Location): Expr | undefined {
  if (given.lvalue && bitWidthOf(given) === undefined) {
    const pointer = castPointer(
      style,
      addressOf(given),
      pointerTo(given.type, given.isConst),
      pointerTo(to.type, to.isConst),
      at,
    );
    if (pointer) return { ...dereference(pointer), isExpiring: to.reference === "rvalue" };
  }
  return findConversion(scope, given, to) && castValue(scope, style, to.type, given, at);
}

export function checkCast(scope: Scope, style: string, to: Declared, given: Expr, at: Location): Expr {
  if (style === "dynamic_cast") throw unsupported("dynamic_cast; Unreal's Cast<T>() works", at);
  if (requireUsable(scope, to.type).kind === "unknown") return opaque(to.type, [given], at);
  if (isOpaque(given) && to.type.kind !== "void") return { ...meet(scope, given, to.type), lvalue: !!to.reference };
  const result = to.reference
    ? castReference(scope, style, to, given, at)
    : castValue(scope, style, to.type, given, at);
  if (!result) {
    const isUncertain = (type: Type): boolean =>
      type.kind === "pointer"
        ? type.target.kind === "record" && !!type.target.missing
        : type.kind === "text" || isOpenEnded(type);
    const message = `${typeName(given.type)} cannot be cast to ${declaredName(to)} this way.`;
    throw mismatch([given.type, to.type].some(isUncertain), message, at);
  }
  return result;
}

/** `Type(arguments)`. */
export function checkFunctionalCast(scope: Scope, to: Declared, values: readonly Argument[], at: Location): Expr {
  const type = requireUsable(scope, to.type);
  if (type.kind === "unknown") return opaque(type, values, at);
  const [only] = values;
  if (values.length === 1 && only.kind !== "braced" && (type.kind !== "record" || to.reference)) {
    return checkCast(scope, "C", to, only, at);
  }
  if (type.kind === "record") return construct(scope, type, values, at);
  if (values.length === 0) return zeroOf(type, at);
  throw new CppError("type", `A ${typeName(type)} is made from one value.`, at);
}
