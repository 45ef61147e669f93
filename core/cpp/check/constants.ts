/**
 * Evaluates constant expressions, such as array lengths, enumerators and template arguments. They are run by the
 * interpreter itself, so a constant has the value that it would have at run time.
 */
import { CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import type { TokenRange } from "../syntax/cursor.ts";
import type { VariableDeclaration } from "../syntax/tree.ts";
import { bodyOf, enterBody } from "./body.ts";
import { convertImplicitly } from "./conversions.ts";
import { type Constant, hasModifier } from "./entities.ts";
import { checkTokens } from "./expressions.ts";
import { constant, type Expr } from "./ir.ts";
import type { Scope } from "./scope.ts";
import { isAggregate, isArithmetic, isIntegral, type Type } from "./types.ts";

export function isConstant(expr: Expr): boolean {
  switch (expr.kind) {
    case "constant":
      return true;
    case "convert":
    case "unary":
    case "address":
    case "dereference":
    case "copy":
      return isConstant(expr.operand);
    case "binary":
      return isConstant(expr.left) && isConstant(expr.right);
    case "conditional":
      return [expr.condition, expr.whenTrue, expr.whenFalse].every(isConstant);
    case "call":
    case "construct":
      return hasModifier(expr.callee, "constexpr") && expr.arguments.every(isConstant) &&
        (!expr.self || isConstant(expr.self));
    case "global":
      // A constant pointer or reference may lead to something that changes.
      return expr.variable.isConstexpr === true && expr.type.kind !== "pointer" && !expr.variable.declared.reference;
    case "aggregate":
      return expr.items.every(isConstant) && (!expr.filler || isConstant(expr.filler));
    case "field":
      return isConstant(expr.object);
    case "element":
      return isConstant(expr.array) && isConstant(expr.index);
    default:
      return false;
  }
}

/**
 * A part of `expr` that is certainly not known at compile time. `isConstant` cannot tell, as the stand-in leaves
 * `constexpr` off functions that have it in the engine.
 */
function findRunTimePart(expr: Expr): Expr | undefined {
  const among = (parts: readonly Expr[]): Expr | undefined => parts.map(findRunTimePart).find((part) => part);
  switch (expr.kind) {
    case "local":
    case "global":
      return !expr.isConst && isArithmetic(expr.type) ? expr : undefined;
    case "convert":
    case "unary":
      return findRunTimePart(expr.operand);
    case "binary":
      return among(expr.operator === "&&" || expr.operator === "||" ? [expr.left] : [expr.left, expr.right]);
    case "conditional":
      return findRunTimePart(expr.condition);
    case "aggregate":
      return among(expr.items);
    case "call":
    case "construct": {
      const { callee } = expr;
      const mayBeConstexpr = callee.declaration.at.file === ENGINE_FILE || callee.owner?.plainName === "(lambda)" ||
        ["constexpr", "consteval", "default"].some((modifier) => hasModifier(callee, modifier));
      if (!mayBeConstexpr) return expr;
      return among(expr.arguments.filter((_, index) => !callee.parameters[index]?.declared.reference));
    }
    default:
      return undefined;
  }
}

/** Throws if a `constexpr` variable starts as a value that needs the program to run. */
export function checkConstexpr({ modifiers, type, name }: VariableDeclaration, value: Expr): void {
  const part = modifiers.has("constexpr") && type.kind !== "reference" && findRunTimePart(value);
  if (!part) return;
  const message = `'${name.last.text}' is constexpr, but this value is not known at compile time. Make it const.`;
  throw new CppError("type", message, part.at);
}

/** The value of `expr`, if it is a number, an enumerator or a text that is known without running the program. */
function foldConstant(scope: Scope, expr: Expr): Constant | undefined {
  if (expr.kind === "constant") return { kind: "constant", type: expr.type, value: expr.value };
  if (isAggregate(expr.type) || expr.type.kind === "pointer" || !isConstant(expr)) return undefined;
  const value = scope.checker.host.evaluate(bodyOf(scope).finish({ kind: "return", value: expr }), expr.at);
  return { kind: "constant", type: expr.type, value };
}

/** The constant for a `const` variable that starts as `expr`, if that value is known without running the program. */
export function foldVariable(scope: Scope, expr: Expr): Constant | undefined {
  try {
    const folded = foldConstant(scope, expr);
    return folded && { ...folded, storage: [folded.value] };
  } catch (error) {
    // A fault such as a division by zero counts only if the code is run.
    if (error instanceof CppError && error.code === "runtime") return undefined;
    throw error;
  }
}

export function requireConstant(scope: Scope, expr: Expr): Constant {
  const folded = foldConstant(scope, expr);
  if (!folded && expr.kind === "assumed" && expr.notice) throw expr.notice.error;
  if (!folded) throw new CppError("type", "This value must be a compile-time constant.", expr.at);
  return folded;
}

export function evaluateConstant(outer: Scope, tokens: TokenRange): Constant {
  const scope = outer.body ? outer : enterBody(outer);
  return requireConstant(scope, bodyOf(scope).checkingAs("refuse", () => checkTokens(scope, tokens)));
}

export function evaluateInteger(scope: Scope, tokens: TokenRange): number {
  const { type, value } = evaluateConstant(scope, tokens);
  if (!isIntegral(type)) throw new CppError("type", "This value must be an integer.", tokens.tokens[tokens.start]);
  return Number(value);
}

export function convertConstant(outer: Scope, from: Constant, type: Type, at: Location): Constant {
  const scope = enterBody(outer);
  return requireConstant(scope, convertImplicitly(scope, constant(from.type, from.value, at), { type }));
}
