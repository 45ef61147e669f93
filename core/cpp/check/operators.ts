/**
 * Checks unary and binary operators and indexing. An overloaded operator comes first; otherwise the operands get C++'s
 * promotions and usual arithmetic conversions.
 */
import { CppError, type Location, mismatch } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { FUNCTION_POINTER, METHOD_POINTER } from "../syntax/tree.ts";
import { opaqueBinary, orZero } from "./assumptions.ts";
import { associatedOverloads, buildCall, callMethod, overloadsOf } from "./calls.ts";
import {
  asValue,
  callConversion,
  conversionFunctions,
  convertScalar,
  convertToBool,
  decay,
  describeArgument,
  explainMismatch,
  findConversion,
  promotedType,
  RANK,
} from "./conversions.ts";
import { hasModifier, type Overload } from "./entities.ts";
import { type Argument, bitWidthOf, constant, dereference, type Expr, sequence } from "./ir.ts";
import { lookupIn } from "./lookup.ts";
import { isOpaque, opaque, requireUsable } from "./opaque.ts";
import { type Candidate, resolveOverload } from "./overloads.ts";
import type { Scope } from "./scope.ts";
import {
  BOOL,
  DOUBLE,
  FLOAT,
  INT64,
  isAggregate,
  isArithmetic,
  isIntegral,
  isOpenEnded,
  pointerTo,
  requireKnown,
  type Type,
  typeName,
  zeroValue,
} from "./types.ts";

const COMPARISON = /^([<>]=?|[=!]=)$/;

function freeOperators(scope: Scope, name: string, operands: readonly Argument[], at: Location): Set<Overload> {
  const overloads = new Set<Overload>();
  for (let outer: Scope | undefined = scope; outer; outer = outer.parent) {
    if (!outer.record) {
      for (const overload of overloadsOf(lookupIn(outer, name, at))) overloads.add(overload);
    }
  }
  for (const overload of associatedOverloads(name, operands, at)) overloads.add(overload);
  return overloads;
}

/** A call of the overloaded operator, if an operand is a class or an enum and an overload fits. */
export function callOperator(
  scope: Scope,
  operator: string,
  operands: readonly Argument[],
  at: Location,
): Expr | undefined {
  const involves = (kind: Type["kind"]): boolean =>
    operands.some((operand) => operand.kind !== "braced" && operand.type.kind === kind);
  if (!involves("record") && !involves("enum")) return undefined;
  const name = `operator${operator}`;
  const [self] = operands;
  const candidates: Candidate[] = [];
  // Only a member can be `operator=`.
  if (operator !== "=") {
    for (const overload of freeOperators(scope, name, operands, at)) {
      // An operator for a type that nothing declares would otherwise take any operands.
      const isForUnknown = overload.kind === "function" &&
        overload.parameters.some(({ declared }) => declared.type.kind === "unknown");
      if (isForUnknown && !operands.some(isOpaque)) continue;
      candidates.push({ overload, self: undefined, arguments: operands });
    }
  }
  if (self.kind !== "braced" && self.type.kind === "record") {
    const rest = operands.slice(1);
    for (const overload of overloadsOf(lookupIn(self.type.scope, name))) {
      candidates.push({ overload, self, arguments: rest });
    }
  }
  const match = resolveOverload(scope, candidates, { at });
  // Between enums and numbers, the built-in operator is better than one that needs a constructor.
  if (!match || (!involves("record") && match.ranks.some((rank) => rank >= RANK.user))) return undefined;
  return buildCall(scope, match, at);
}

/** A class with one conversion to a scalar, such as a smart pointer, takes part in built-in operators as that. */
export function asScalar(scope: Scope, value: Expr): Expr {
  const conversions = conversionFunctions(value)
    .filter((entity) => !hasModifier(entity, "explicit") && !isAggregate(entity.result!.type));
  return conversions.length === 1 ? callConversion(scope, conversions[0], value) : decay(value);
}

export function promote(value: Expr): Expr {
  return convertScalar(value, promotedType(value.type, bitWidthOf(value)));
}

/** The usual arithmetic conversions. */
export function commonType(left: Expr, right: Expr): Type {
  const [first, second] = [left, right].map((value) => promotedType(value.type, bitWidthOf(value)));
  if (first.kind !== "integer" || second.kind !== "integer") {
    return first === DOUBLE || second === DOUBLE ? DOUBLE : FLOAT;
  }
  if (first.bits !== second.bits) return first.bits > second.bits ? first : second;
  return first.signed ? second : first;
}

function isFunctionPointer(operand: Argument): boolean {
  if (operand.kind === "braced") return false;
  const { type } = operand;
  return type.kind === "function" ||
    (type.kind === "record" && [FUNCTION_POINTER, METHOD_POINTER].includes(type.plainName));
}

/** The error for operands that no built-in or overloaded operator takes. */
export function operandError(scope: Scope, operator: string, operands: readonly Argument[], at: Location): CppError {
  const [left, right] = operands;
  const names = operands.map(describeArgument).join(" and ");
  if (right && right.kind !== "braced" && left.kind !== "braced" && left.type.kind === "record") {
    // `Ar << 5` and `Ar << bBitfield` fail only because the archive needs somewhere to load into.
    const variable: Expr = { kind: "local", slot: 0, name: "", type: right.type, lvalue: true, at };
    const isFixed = !right.lvalue || right.isConst || bitWidthOf(right) !== undefined;
    if (isFixed && callOperator(scope, operator, [left, variable], at)) {
      const reason = explainMismatch(right, { type: right.type, reference: "lvalue" });
      return new CppError("type", `The right side of '${operator}' does not fit: ${reason}.`, right.at);
    }
  }
  for (const operand of operands) {
    if (operand.kind !== "braced" && operand.type.kind === "pointer") requireKnown(operand.type.target);
  }
  const hasSpaceship = left.kind !== "braced" && left.type.kind === "record" &&
    lookupIn(left.type.scope, "operator<=>");
  if (hasSpaceship && COMPARISON.test(operator)) return unsupported("the <=> operator", at);
  if (right && COMPARISON.test(operator) && operands.every(isFunctionPointer)) {
    return unsupported("comparing two function pointers", at);
  }
  const isScoped = operands.some((operand) =>
    operand.kind !== "braced" && operand.type.kind === "enum" && !isIntegral(operand.type)
  );
  const hint = isScoped ? " An enum class needs a static_cast to be used as a number." : "";
  const involvesEngine = operands.some((operand) => operand.kind !== "braced" && isOpenEnded(operand.type));
  return mismatch(involvesEngine, `There is no operator '${operator}' for ${names}.${hint}`, at);
}

export function checkUnary(scope: Scope, operator: string, given: Expr, at: Location): Expr {
  if (isOpaque(given) && operator !== "!" && !(operator === "&" && given.lvalue)) return given;
  const overloaded = callOperator(scope, operator, [given], at);
  if (overloaded) return overloaded;
  if (operator === "&") {
    if (given.type.kind === "function") return given;
    if (bitWidthOf(given) !== undefined) {
      throw new CppError(
        "type",
        "A bitfield has no address. Copy it to a local variable, and copy it back after loading.",
        at,
      );
    }
    if (!given.lvalue) {
      throw new CppError("type", "Only a variable has an address, and this is a constant or a temporary value.", at);
    }
    return {
      kind: "address",
      operand: given,
      mayPassEnd: true,
      type: pointerTo(given.type, given.isConst),
      at: given.at,
    };
  }
  if (operator === "!") return { kind: "unary", operator, operand: convertToBool(scope, given), type: BOOL, at };
  const value = asScalar(scope, given);
  if (operator === "*") {
    if (value.type.kind === "text") throw unsupported("reading characters through a const TCHAR*", at);
    if (value.type.kind === "pointer" && requireUsable(scope, value.type.target).kind !== "void") {
      return dereference(value, at);
    }
  } else if (operator === "~" ? isIntegral(value.type) : isArithmetic(value.type)) {
    const operand = promote(value);
    return operator === "+" ? asValue(operand) : { kind: "unary", operator, operand, type: operand.type, at };
  }
  throw operandError(scope, operator, [given], at);
}

function requireScalarTarget(pointer: Type, at: Location): void {
  if (pointer.kind === "pointer" && (isAggregate(pointer.target) || pointer.target.kind === "void")) {
    throw unsupported(`arithmetic on a ${typeName(pointer)}`, at);
  }
}

export function offsetPointer(pointer: Expr, operator: string, offset: Expr, at: Location): Expr {
  requireScalarTarget(pointer.type, at);
  return { kind: "binary", operator, left: pointer, right: convertScalar(offset, INT64), type: pointer.type, at };
}

/** The type in which two pointers, or a pointer and null, are compared or chosen between. */
export function commonPointerType(scope: Scope, left: Expr, right: Expr): Type | undefined {
  const widened = [left, right].flatMap(({ type }): Type[] =>
    type.kind === "pointer" ? [type, { ...type, targetIsConst: true }] : []
  );
  return widened.find((type) => [left, right].every((value) => findConversion(scope, value, { type }, false)));
}

function builtInBinary(scope: Scope, operator: string, left: Expr, right: Expr, at: Location): Expr | undefined {
  const build = (operandType: Type): Expr => ({
    kind: "binary",
    operator,
    left: convertScalar(left, operandType),
    right: convertScalar(right, operandType),
    type: COMPARISON.test(operator) ? BOOL : operandType,
    at,
  });
  const bothIntegral = isIntegral(left.type) && isIntegral(right.type);
  if (operator === "<<" || operator === ">>") {
    const shifted = promote(left);
    return bothIntegral
      ? { kind: "binary", operator, left: shifted, right: promote(right), type: shifted.type, at }
      : undefined;
  }
  if (isArithmetic(left.type) && isArithmetic(right.type)) {
    return bothIntegral || !/^[%&|^]$/.test(operator) ? build(commonType(left, right)) : undefined;
  }
  if (left.type.kind === "pointer" && isIntegral(right.type) && /^[-+]$/.test(operator)) {
    return offsetPointer(left, operator, right, at);
  }
  if (right.type.kind === "pointer" && isIntegral(left.type) && operator === "+") {
    return offsetPointer(right, operator, left, at);
  }
  if (
    left.type === right.type && (left.type.kind === "enum" || left.type.kind === "null") && COMPARISON.test(operator)
  ) {
    return build(left.type);
  }
  const pointerType = commonPointerType(scope, left, right);
  if (pointerType && /^[=!]=$/.test(operator)) return build(pointerType);
  if (pointerType && /^(-|[<>]=?)$/.test(operator)) {
    requireScalarTarget(pointerType, at);
    return { ...build(pointerType), type: operator === "-" ? INT64 : BOOL };
  }
  if (
    left.type.kind === "text" && (right.type.kind === "text" || right.type.kind === "null" || isIntegral(right.type))
  ) {
    throw unsupported("comparing or moving a const TCHAR*; an FString works", at);
  }
  return undefined;
}

export function checkBinary(scope: Scope, operator: string, left: Expr, right: Expr, at: Location): Expr {
  const hasOpaque = isOpaque(left) || isOpaque(right);
  if (hasOpaque && !/^(,|&&|\|\|)$/.test(operator)) return opaqueBinary(scope, operator, left, right, at);
  const overloaded = hasOpaque ? undefined : callOperator(scope, operator, [left, right], at);
  if (overloaded) return overloaded;
  if (operator === ",") return sequence(left, right, at);
  if (operator === "&&" || operator === "||") {
    return {
      kind: "binary",
      operator,
      left: convertToBool(scope, left),
      right: convertToBool(scope, right),
      type: BOOL,
      at,
    };
  }
  if (operator.length > 1 && operator.endsWith("*")) throw unsupported("pointers to data members", at);
  if (operator === "==" || operator === "!=") {
    // C++20 derives `!=` and the swapped form from `==`.
    const equal = (operator === "!=" && callOperator(scope, "==", [left, right], at)) ||
      callOperator(scope, "==", [right, left], at);
    if (equal) return operator === "==" ? equal : checkUnary(scope, "!", equal, at);
  }
  const first = asScalar(scope, left);
  const second = asScalar(scope, right);
  if (isOpaque(first) || isOpaque(second)) return opaqueBinary(scope, operator, first, second, at);
  const result = builtInBinary(scope, operator, first, second, at);
  if (!result) throw operandError(scope, operator, [left, right], at);
  return result;
}

export function elementOf(array: Expr, index: Expr, at: Location): Expr | undefined {
  if (array.type.kind !== "array" && array.type.kind !== "list") return undefined;
  return { kind: "element", array, index, type: array.type.element, isConst: array.isConst, lvalue: true, at };
}

export function checkIndex(scope: Scope, object: Expr, given: Expr, at: Location): Expr {
  if (isOpaque(object)) return opaque(object.type, [object, given], at);
  const overloaded = callMethod(scope, object, "operator[]", [given], at);
  if (overloaded) return overloaded;
  if (object.type.kind === "text") throw unsupported("reading characters through a const TCHAR*", at);
  const index = orZero(scope, asScalar(scope, given));
  if (!isIntegral(index.type)) {
    throw new CppError("type", `An index must be an integer, not ${typeName(given.type)}.`, given.at);
  }
  const element = elementOf(object, promote(index), at);
  if (element) return element;
  if (object.type.kind !== "pointer") {
    throw mismatch(isOpenEnded(object.type), `${typeName(object.type)} cannot be indexed.`, at);
  }
  const isFirst = index.kind === "constant" && Number(index.value) === 0;
  return dereference(isFirst ? object : offsetPointer(object, "+", index, at), at);
}

export function zeroOf(type: Type, at: Location): Expr {
  return constant(type, zeroValue(type), at);
}
