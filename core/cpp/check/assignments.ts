/**
 * Checks `=`, compound assignments, `++` and `--`. An overloaded operator comes first; otherwise the target must be an
 * lvalue that is not const.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { orZero } from "./assumptions.ts";
import { convertImplicitly, convertScalar } from "./conversions.ts";
import { type Argument, constant, type Expr } from "./ir.ts";
import { dropped, isOpaque, type Opaque, opaque } from "./opaque.ts";
import { asScalar, callOperator, commonType, offsetPointer, operandError, promote } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { INT32, INT64, isArithmetic, isIntegral, typeName } from "./types.ts";

function requireWritable(target: Expr, at: Location): void {
  if (!target.lvalue) {
    throw new CppError("type", "Only a variable can be assigned to, and this is a constant or a result.", at);
  }
  if (!target.isConst) return;
  const inConstMethod = target.kind === "field" && !target.field.declared.isConst && target.object.kind === "local" &&
    target.object.slot === 0;
  throw new CppError("type", `This cannot be changed, as ${inConstMethod ? "the function" : "it"} is const.`, at);
}

function checkUpdate(scope: Scope, operator: string, target: Expr, given: Expr, at: Location): Expr | undefined {
  const { type } = target;
  const value = asScalar(scope, orZero(scope, given, isArithmetic(type) ? type : INT32));
  const common = { kind: "update", target, operator, type, lvalue: true, at } as const;
  if (type.kind === "pointer" && isIntegral(value.type) && /^[-+]$/.test(operator)) {
    offsetPointer(target, operator, value, at);
    return { ...common, operand: convertScalar(value, INT64), computedAs: type };
  }
  const fits = /^[-+*/]$/.test(operator) ? isArithmetic : isIntegral;
  if (type.kind === "enum" || !fits(type) || !fits(value.type)) return undefined;
  if (operator.length === 2) return { ...common, operand: promote(value), computedAs: promote(target).type };
  const computedAs = commonType(target, value);
  return { ...common, operand: convertScalar(value, computedAs), computedAs };
}

/** An opaque variable holds nothing, and a write to an undeclared name is left out. */
function assignOpaque(scope: Scope, target: Opaque, written: readonly Argument[]): Expr {
  const { type, at } = target;
  if (target.kind === "assumed") return dropped(scope, type, target, at, { written });
  return {
    ...opaque(type, [...written, target], at, { form: "assignment", parts: [target, ...written] }),
    lvalue: true,
  };
}

export function checkAssignment(scope: Scope, operator: string, target: Expr, value: Argument, at: Location): Expr {
  if (isOpaque(target)) return assignOpaque(scope, target, [value]);
  const overloaded = callOperator(scope, operator, [target, value], at);
  if (overloaded) return overloaded;
  requireWritable(target, at);
  const { type } = target;
  if (type.kind === "array") throw new CppError("type", "An array cannot be assigned. Copy its elements.", at);
  if (operator === "=") {
    const converted = convertImplicitly(
      scope,
      value,
      type.kind === "list" ? { type, isConst: true, reference: "lvalue" } : { type },
    );
    return { kind: "assign", target, value: converted, type, lvalue: true, at };
  }
  const update = value.kind === "braced" ? undefined : checkUpdate(scope, operator.slice(0, -1), target, value, at);
  if (!update) throw operandError(scope, operator, [target, value], at);
  return update;
}

export function checkIncrement(scope: Scope, operator: string, target: Expr, isPostfix: boolean, at: Location): Expr {
  if (isOpaque(target)) return assignOpaque(scope, target, []);
  const one = constant(INT32, 1, at);
  const overloaded = callOperator(scope, operator, isPostfix ? [target, one] : [target], at);
  if (overloaded) return overloaded;
  requireWritable(target, at);
  const update = target.type.kind === "bool" ? undefined : checkUpdate(scope, operator[0], target, one, at);
  if (update?.kind !== "update") {
    throw new CppError("type", `'${operator}' does not work on ${typeName(target.type)}.`, at);
  }
  return isPostfix ? { ...update, yieldsOld: true, lvalue: false } : update;
}
