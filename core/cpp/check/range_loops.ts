/**
 * Rewrites a range-based `for` as a plain loop, over an index or over `begin()` and `end()`. An engine container that
 * changes size during the loop is a fault, as Unreal's checked iterators report it.
 */
import { type Location, mismatch } from "../diagnostics.ts";
import type { StatementSyntax } from "../syntax/tree.ts";
import { checkIncrement } from "./assignments.ts";
import { assumeThat } from "./assumptions.ts";
import { bodyOf } from "./body.ts";
import { callMethod } from "./calls.ts";
import { asReference, convertToBool } from "./conversions.ts";
import { checkArgument, parseTokens } from "./expressions.ts";
import { asInitializerList } from "./initialization.ts";
import { constant, type Expr, type Statement } from "./ir.ts";
import { declareVariable } from "./local_declarations.ts";
import { localValue } from "./members.ts";
import { isOpaque, opaque } from "./opaque.ts";
import { checkBinary, checkUnary, elementOf } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { checkLoopBody } from "./statements.ts";
import { keepToEndOfBlock } from "./temporaries.ts";
import { INT32, isOpenEnded, typeName } from "./types.ts";

interface Iteration {
  readonly condition: Expr;
  readonly step: Expr;
  readonly current: Expr;
  readonly guard?: Statement;
}

/** Stores a value, or a reference to it, in a hidden local, and returns that local. */
type Keep = (value: Expr, asReferenceTo?: boolean) => Expr;

function iterateByIndex(scope: Scope, sequence: Expr, keep: Keep, at: Location): Iteration | undefined {
  const index = keep(constant(INT32, 0, at));
  const current = elementOf(sequence, index, at);
  if (!current) return undefined;
  const length: Expr = { kind: "length", list: sequence, type: INT32, at };
  const startLength = keep(length);
  const message = "The container changed size during this range-based for loop. Loop over an index or a copy instead.";
  const guard: Statement = {
    kind: "if",
    condition: checkBinary(scope, "!=", length, startLength, at),
    whenTrue: { kind: "fault", message, at },
  };
  // After a change of size the loop goes round once more, so that the guard sees the change.
  const condition = checkBinary(scope, "||", checkBinary(scope, "<", index, startLength, at), guard.condition, at);
  return { condition, step: checkIncrement(scope, "++", index, false, at), current, guard };
}

function iterateByIterator(scope: Scope, range: Expr, keep: Keep, at: Location): Iteration {
  const [begin, end] = ["begin", "end"].map((name) => callMethod(scope, range, name, [], at));
  if (!begin || !end) throw mismatch(isOpenEnded(range.type), `A ${typeName(range.type)} cannot be looped over.`, at);
  const iterator = keep(begin);
  return {
    condition: convertToBool(scope, checkBinary(scope, "!=", iterator, keep(end), at)),
    step: checkIncrement(scope, "++", iterator, false, at),
    current: checkUnary(scope, "*", iterator, at),
  };
}

/** Engine containers offer their storage as `__Items()`; other classes need `begin()` and `end()`. */
export function checkRangeFor(outer: Scope, syntax: StatementSyntax & { kind: "rangeFor" }): Statement {
  const { at } = syntax;
  const scope = outer.child();
  const body = bodyOf(scope);
  const statements: Statement[] = [];
  const keep: Keep = (value, asReferenceTo) => {
    const slot = body.newSlot();
    statements.push({ kind: "declare", slot, value: asReferenceTo ? asReference(value) : value });
    const declared = asReferenceTo
      ? { type: value.type, isConst: value.isConst, reference: "lvalue" as const }
      : { type: value.type };
    return localValue({ slot, name: "", declared, boundTo: asReferenceTo ? value : undefined }, at);
  };

  const firstTemporary = body.temporaries.length;
  const given = checkArgument(scope, parseTokens(scope, syntax.range));
  if (isOpaque(given)) {
    if (!scope.checker.host.onlyReads) return { kind: "evaluate", value: assumeThat(scope, given, "empty") };
    const element = { ...opaque(given.type, [], at), lvalue: true };
    const turn = [...declareVariable(scope, syntax.variable, element), checkLoopBody(scope, syntax.body)];
    const condition = convertToBool(scope, given);
    return { kind: "loop", condition, body: { kind: "block", statements: turn }, testsFirst: true, cost: 1, at };
  }
  const range = keep(given.kind === "braced" ? asInitializerList(scope, given) : given, true);
  statements.push(...keepToEndOfBlock(body.temporaries.splice(firstTemporary), at));
  const items = callMethod(scope, range, "__Items", [], at);
  const firstSize = body.size;
  const { condition, step, current, guard } = iterateByIndex(scope, items ? keep(items, true) : range, keep, at) ??
    iterateByIterator(scope, range, keep, at);
  const turn = [
    ...guard ? [guard] : [],
    ...declareVariable(scope, syntax.variable, current),
    checkLoopBody(scope, syntax.body),
  ];
  const cost = body.size - firstSize + 8;
  statements.push({
    kind: "loop",
    condition,
    step,
    body: { kind: "block", statements: turn },
    testsFirst: true,
    cost,
    at,
  });
  return { kind: "block", statements };
}
