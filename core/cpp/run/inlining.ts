/**
 * Replaces calls of the engine's one-expression functions, such as `TArray::operator[]`, by their bodies. No argument's
 * effects are repeated or lost, and the body's cost is still charged.
 */
import { type FunctionEntity, isAssignment } from "../check/entities.ts";
import type { CallExpr, CheckedBody, Expr, Statement } from "../check/ir.ts";
import { isAggregate } from "../check/types.ts";
import { ENGINE_FILE } from "../diagnostics.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import type { Compiler } from "./compiler.ts";
import { isFixedPlace, onlyReads, withParts } from "./expression_trees.ts";

const MAX_NODES = 40;
const MAX_DEPTH = 3;

/** A function that is one expression, such as `TArray::operator[]`, or a constructor that only sets members. */
export interface InlineBody {
  readonly value: Expr;
  readonly cost: number;
  /** How often each slot is read. */
  readonly uses: readonly number[];
  /** Whether some part of `value` may not be evaluated, because of `?:`, `&&` or `||`. */
  readonly branches: boolean;
}

function soleExpression({ name, owner, declaration: { at } }: FunctionEntity, body: Statement): Expr | undefined {
  if (body.kind !== "block") return undefined;
  const [first, ...rest] = body.statements;
  if (name !== CONSTRUCTOR) {
    return rest.length === 0 && (first?.kind === "return" || first?.kind === "evaluate") ? first.value : undefined;
  }
  const items = rest.flatMap((statement) => statement.kind === "initializeField" ? [statement.value] : []);
  const setsOnly = first.kind === "becomeClass" && items.length === rest.length &&
    items.length === owner!.fields.length;
  return setsOnly ? { kind: "aggregate", items, type: owner!, at } : undefined;
}

/** The body of `entity` as one small expression, if it has that form. */
export function inlineBodyOf(entity: FunctionEntity, checked: CheckedBody | undefined): InlineBody | undefined {
  const { parameters } = entity;
  if (!checked || checked.slotCount !== parameters.length + 1) return undefined;
  const value = soleExpression(entity, checked.statement);
  const uses: number[] = new Array(checked.slotCount).fill(0);
  let nodes = 0;
  let branches = false;
  const visit = (expr: Expr): Expr => {
    const place = expr.kind === "address" ? expr.operand : expr.kind === "assign" ? expr.target : undefined;
    const needsOwnStorage = place?.kind === "local" && !isAggregate(place.type);
    if (expr.kind === "local") uses[expr.slot]++;
    branches ||= expr.kind === "conditional" || (expr.kind === "binary" && /^(&&|\|\|)$/.test(expr.operator));
    if (++nodes <= MAX_NODES && (needsOwnStorage || !withParts(expr, visit))) nodes = Infinity;
    return expr;
  };
  if (value) visit(value);
  if (!value || nodes > MAX_NODES || (entity.name === CONSTRUCTOR && uses[0] > 0)) return undefined;
  return { value, cost: checked.cost, uses, branches };
}

/** Only the engine's functions are inlined, so that every call of game code counts against the depth limit. */
function inlineCall(compiler: Compiler, call: CallExpr): Expr | undefined {
  const { callee, at, inlineDepth = 0 } = call;
  if (
    call.isVirtual || inlineDepth >= MAX_DEPTH || (callee.definition ?? callee.declaration).at.file !== ENGINE_FILE
  ) return undefined;
  if (callee.name === "__Length") return { kind: "length", list: call.arguments[0], type: call.type, at };
  const buildsInPlace = callee.name === CONSTRUCTOR && call.kind === "call";
  const body = buildsInPlace ? undefined : compiler.inlineBody(callee);
  if (!body || compiler.host.observeCall(call)) return undefined;
  const given = [call.self, ...call.arguments];
  const nothingChanges = onlyReads(body.value) && given.every((value) => !value || onlyReads(value));
  // An assignment runs its right side first, which the slots below would not.
  if (isAssignment(callee) && !isFixedPlace(call.self ?? call.arguments[0])) return undefined;
  const kept: { slot: number; value: Expr }[] = [];
  const actuals = given.map((value, slot): Expr | undefined => {
    if (!value || value.kind === "constant") return value;
    const place = value.kind === "address" ? value.operand : value;
    if (isFixedPlace(place) && (nothingChanges || place !== value || isAggregate(value.type))) return value;
    if (nothingChanges && body.uses[slot] === 1 && !body.branches) return value;
    kept.push({ slot: compiler.newSlot(), value });
    return {
      kind: "local",
      slot: kept.at(-1)!.slot,
      name: callee.parameters[slot - 1]?.name ?? "this",
      type: value.type,
      lvalue: true,
      at,
    };
  });
  const substitute = (expr: Expr): Expr => {
    if (expr.kind === "local") return actuals[expr.slot]!;
    const isCall = expr.kind === "call" || expr.kind === "construct";
    return withParts(isCall ? { ...expr, at, inlineDepth: inlineDepth + 1 } : { ...expr, at }, substitute)!;
  };
  compiler.inlinedCost += body.cost;
  const value = substitute(body.value);
  return kept.length === 0 ? value : { kind: "inlined", kept, value, type: value.type, at };
}

/** The top of `expr` in a form that runs faster. Its parts are simplified when they are compiled. */
export function simplify(compiler: Compiler, expr: Expr): Expr {
  if (expr.kind === "call" || expr.kind === "construct") {
    const inlined = inlineCall(compiler, expr);
    return inlined ? simplify(compiler, inlined) : expr;
  }
  if (expr.kind !== "dereference") return expr;
  const operand = simplify(compiler, expr.operand);
  // A bitfield has no address, so a place that had one can be used directly.
  const isPlace = operand.kind === "address" && operand.operand.lvalue && operand.operand.type === expr.type;
  if (isPlace && operand.operand.kind !== "constant") return simplify(compiler, operand.operand);
  return operand === expr.operand ? expr : { ...expr, operand, written: expr.written ?? expr.operand };
}
