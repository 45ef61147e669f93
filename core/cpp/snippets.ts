/**
 * Checks C++ that stands outside any file's functions, such as a scenario's step or expectation. A snippet may use
 * private members, and nothing in it is assumed: an undeclared name is an error.
 */
import { bodyOf, enterBody } from "./check/body.ts";
import { convertImplicitly, convertToBool } from "./check/conversions.ts";
import { checkTokens } from "./check/expressions.ts";
import type { CheckedBody, Expr, Statement } from "./check/ir.ts";
import type { Scope } from "./check/scope.ts";
import { fullExpression } from "./check/temporaries.ts";
import type { Declared, Type } from "./check/types.ts";
import { Cursor, type TokenRange } from "./syntax/cursor.ts";
import type { Value } from "./values.ts";

/** Code from outside any function, such as a scenario step. It takes the values of its variables, in order. */
export interface Snippet {
  readonly type: Type | undefined;
  readonly body: CheckedBody;
  run(values?: readonly Value[]): Value;
}

export type SnippetVariables = readonly (readonly [name: string, declared: Declared])[];

/** Checks a snippet in `scope`, where its variables are declared. */
export type SnippetCheck = (scope: Scope) => Expr | Statement[];

/** The body of a snippet, which takes `variables` as its parameters. Only an expression has a `type`. */
export function checkSnippet(
  global: Scope,
  variables: SnippetVariables,
  check: SnippetCheck,
): { type: Type | undefined; body: CheckedBody } {
  const scope = enterBody(global);
  const body = bodyOf(scope);
  body.privileged = true;
  body.leniency = "refuse";
  for (const [name, declared] of variables) {
    scope.entities.set(name, { kind: "local", name, declared, slot: body.newSlot(), body });
  }
  const checked = check(scope);
  return Array.isArray(checked)
    ? { type: undefined, body: body.finish({ kind: "block", statements: checked }) }
    : { type: checked.type, body: body.finish({ kind: "return", value: checked }) };
}

/** A whole expression, converted as `Program.expression` describes. */
export function checkSnippetValue(scope: Scope, tokens: TokenRange, wanted?: Declared | "condition"): Expr {
  return fullExpression(scope, () => {
    const value = checkTokens(scope, tokens);
    if (wanted === "condition") return convertToBool(scope, value);
    return wanted ? convertImplicitly(scope, value, wanted) : value;
  });
}

/** The left side of each comparison that `&&` or `||` joins in `condition`. */
export function* leftSidesOf(condition: TokenRange): Generator<TokenRange> {
  const cursor = new Cursor(condition);
  while (!cursor.atEnd) {
    const left = cursor.until("&&", "||", "==", "!=", "<", ">", "<=", ">=", "?");
    if (!cursor.atEnd && !cursor.is("&&") && !cursor.is("||")) cursor.until("&&", "||");
    cursor.next();
    yield left;
  }
}
