/**
 * Compiles the engine's small functions, such as `TArray::operator[]`, in the place of their calls. A fault is still
 * reported at the call in game code. Game code is never inlined, so each call of it counts for depth.
 */
import type { Checker } from "../check/checker.ts";
import type { FunctionEntity } from "../check/entities.ts";
import type { CallExpr, CheckedBody, Expr, Statement } from "../check/ir.ts";
import type { RecordType } from "../check/record_type.ts";
import { isAggregate } from "../check/types.ts";
import { ENGINE_FILE } from "../diagnostics.ts";
import { CONSTRUCTOR } from "../syntax/tree.ts";
import { compileStruct } from "./aggregates.ts";
import { type Inlinable, newLabel, type Operand } from "./assembler.ts";
import { type BodyFacts, factsOf } from "./body_facts.ts";
import { inputsOf } from "./calls.ts";
import { Context, type Place } from "./context.ts";
import { compileValue } from "./expressions.ts";
import { addressOf, compilePlace } from "./places.ts";
import { compileStatement } from "./statements.ts";

/** In expressions. */
const MAX_SIZE = 48;
const MAX_DEPTH = 8;
/** Once a call has grown to this many instructions, the calls that are left in it stay calls. */
const MAX_INSTRUCTIONS = 120;

/** Steps that a call costs, on top of its body. */
export const CALL_COST = 6;
/** A call of a simple function costs only its body, unless it is nested in this many such calls. */
const MAX_FREE_DEPTH = 3;

/** A call that can be inlined. */
export interface Inline {
  readonly call: CallExpr;
  readonly body: CheckedBody;
  readonly facts: BodyFacts;
  readonly isFree: boolean;
}

export function isGameCode({ definition, declaration, owner }: FunctionEntity): boolean {
  return (definition ?? declaration).at.file !== ENGINE_FILE || owner?.isEngine === false;
}

function statementsOf({ statement }: CheckedBody): readonly Statement[] {
  return statement.kind === "block" ? statement.statements : [statement];
}

/** Whether the callee is one expression, or a constructor that only sets members. */
function isSimple({ callee, kind }: CallExpr, body: CheckedBody): boolean {
  const statements = statementsOf(body);
  return callee.name === CONSTRUCTOR
    ? kind === "construct" && statements.every(({ kind }) => kind === "becomeClass" || kind === "initializeField")
    : statements.length === 1 && (statements[0].kind === "return" || statements[0].kind === "evaluate");
}

export function inlinableBody(checker: Checker, callee: FunctionEntity): Inlinable {
  const body = checker.checkedBody(callee);
  if (!body) return "unchecked";
  const { size, destroys } = factsOf(body);
  return size > MAX_SIZE || destroys ? "unfit" : body;
}

export function inlineOf(context: Context, call: CallExpr): Inline | undefined {
  const { compiler: { checker, host }, code, depth, freeDepth } = context;
  if (call.isVirtual || !call.callee.definition || isGameCode(call.callee)) return undefined;
  const body = inlinableBody(checker, call.callee);
  code.callees.set(call.callee, body);
  if (typeof body === "string") return undefined;
  const facts = factsOf(body);
  const isFree = freeDepth < MAX_FREE_DEPTH && isSimple(call, body);
  const hasRoom = depth === 0 || (depth < MAX_DEPTH && code.drafts.length - context.inlinedFrom <= MAX_INSTRUCTIONS);
  if (!isFree && !hasRoom) return undefined;
  // An observer reads the frames on both sides of its call.
  return host.observeCall(call) || facts.calls.some(host.observeCall) ? undefined : { call, body, facts, isFree };
}

/** The place that an argument points to, if the callee can use that place instead of a pointer. */
function passedPlace(context: Context, { call, facts }: Inline, slot: number, expr: Expr): Operand | Place {
  if (expr.kind !== "address" || expr.mayPassEnd || isAggregate(expr.operand.type) || facts.changing.has(slot)) {
    return compileValue(context, expr);
  }
  const place = compilePlace(context, expr.operand);
  if (place.kind === "direct") return place;
  const isOnlyRead = place.kind === "value" && place.operand.isStable &&
    call.callee.parameters[slot - 1]?.declared.isConst;
  return isOnlyRead ? place : addressOf(context, place);
}

/** Runs the arguments, and has `write` compile the body in a context whose parameters are those. */
function withArguments(context: Context, inline: Inline, write: (inner: Context) => void): void {
  const { compiler, code } = context;
  const { call, body, facts, isFree } = inline;
  const holds: [held: Operand, value: Operand][] = [];
  const passed = inputsOf(call).map(({ slot, expr }) => {
    const value = passedPlace(context, inline, slot, expr);
    if ("kind" in value) return { slot, value };
    holds.push([code.hold(value), value]);
    return { slot, value: holds.at(-1)![0] };
  });
  const inner = new Context(compiler, code, facts, context, call);
  for (const { slot, value } of passed) {
    if ("kind" in value) inner.locals[slot] = value;
    else inner.declare(slot, value);
  }
  inner.freeDepth = isFree ? context.freeDepth + 1 : 0;
  code.charge(body.cost + (isFree ? 0 : CALL_COST));
  write(inner);
  for (const [held, value] of holds) code.release(held, value);
}

/** Whether the body's only `return` is its last statement. */
export function returnsAtEnd({ body, facts }: Inline): boolean {
  return facts.returns === 1 && statementsOf(body).at(-1)!.kind === "return";
}

/** Compiles the body, with `returns` for each `return`. That must jump away, unless `returnsAtEnd`. */
export function inlineCall(context: Context, inline: Inline, returns: (inner: Context, value?: Expr) => void): void {
  withArguments(context, inline, (inner) => {
    inner.returns = (value) => returns(inner, value);
    compileStatement(inner, inline.body.statement);
  });
}

export function inlineValue(context: Context, inline: Inline): Operand {
  const { code } = context;
  if (inline.facts.returns === 0 || returnsAtEnd(inline)) {
    let result: Operand | undefined;
    inlineCall(context, inline, (inner, value) => result = value && compileValue(inner, value));
    return result ?? code.constant(undefined);
  }
  const result = code.temporary();
  const end = newLabel();
  inlineCall(context, inline, (inner, value) => {
    code.move(result, value ? compileValue(inner, value) : code.constant(undefined));
    code.jump(end);
  });
  code.move(result, code.constant(undefined));
  code.mark(end);
  return result;
}

/** A constructor that only gives each field a value, without reading the object, and its bases' constructors. */
function settersOf(context: Context, call: CallExpr): Inline[] | undefined {
  const inline = call.callee.name === CONSTRUCTOR ? inlineOf(context, call) : undefined;
  if (!inline) return undefined;
  const [first, ...rest] = statementsOf(inline.body);
  const baseCall = first.kind === "evaluate" && first.value.kind === "call" ? first.value : undefined;
  const [becomes, ...sets] = baseCall ? rest : [first, ...rest];
  const onlySets = becomes?.kind === "becomeClass" && sets.every(({ kind }) => kind === "initializeField") &&
    sets.length === becomes.record.ownFields.length && inline.facts.selfUses === (baseCall ? 1 : 0);
  if (!onlySets) return undefined;
  const bases = baseCall ? settersOf(context, baseCall) : [];
  return bases && [{ ...inline, call: { ...call, self: undefined } }, ...bases];
}

/** The new struct, if its constructor only gives each field a value. */
export function inlineConstruction(context: Context, call: CallExpr): Operand | undefined {
  const { code } = context;
  const record = call.type as RecordType;
  const setters = settersOf(context, call);
  if (!setters || record.fields.some(({ slot }, index) => slot !== index + 1)) return undefined;
  let struct: Operand | undefined;
  // The arguments of every constructor are held until the struct is made. `inners` starts with the furthest base's.
  const enter = (inners: readonly Context[]): void => {
    const setter = setters[inners.length];
    if (setter) return withArguments(inners[0] ?? context, setter, (inner) => enter([inner, ...inners]));
    const fields = inners.flatMap((inner, index) =>
      statementsOf(setters.at(-1 - index)!.body).flatMap((statement) =>
        statement.kind === "initializeField" ? [() => compileValue(inner, statement.value)] : []
      )
    );
    struct = compileStruct(context, record, code.inOrder(fields, (field) => field()));
  };
  enter([]);
  return struct;
}
