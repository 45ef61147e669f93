/**
 * Checks a lambda, as a struct whose fields are its captures and whose `operator()` is its body. The body is checked at
 * once, unless the lambda is generic.
 */
import { CppError } from "../diagnostics.ts";
import type { Token } from "../syntax/lexer.ts";
import { type Capture, type ExpressionSyntax, simpleName, type VariableDeclaration } from "../syntax/tree.ts";
import { bodyOf } from "./body.ts";
import { convertImplicitly } from "./conversions.ts";
import { checkExpression } from "./expressions.ts";
import { ownOverloads } from "./functions.ts";
import type { Expr } from "./ir.ts";
import { lookup } from "./lookup.ts";
import { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { adopt, temporary } from "./temporaries.ts";
import type { Declared } from "./types.ts";

/** The field that holds a captured `this`. */
export const CAPTURED_THIS = "(this)";

type LambdaSyntax = ExpressionSyntax & { kind: "lambda" };

/** The names in a lambda's body that may mean something outside it. */
function freeNames({ call }: LambdaSyntax): Token[] {
  const { tokens, start, end } = call.body!;
  return tokens.slice(start, end).filter(({ kind, text }, index) =>
    kind === "name" && !/^(\.|->|::)$/.test(tokens[start + index - 1].text) &&
    !call.parameters.some(({ name }) => name === text)
  );
}

/** A default capture takes every enclosing variable whose name appears in the body. */
function allCaptures(scope: Scope, syntax: LambdaSyntax): Capture[] {
  const { captures, defaultCapture, at } = syntax;
  const byName = new Map(captures.map((capture) => [capture.at.text, capture]));
  if (!defaultCapture) return [...byName.values()];
  const body = bodyOf(scope);
  for (const token of freeNames(syntax)) {
    if (byName.has(token.text)) continue;
    const entity = lookup(scope, token.text, token);
    const isVisible = entity?.kind === "local"
      ? entity.body === body
      : entity?.kind === "capture" && entity.field.owner === body.owner?.owner;
    if (isVisible) byName.set(token.text, { at: token, byReference: defaultCapture === "&" });
  }
  if (body.self) byName.set("this", { at: { ...at, text: "this" }, byReference: true });
  return [...byName.values()];
}

function captureDeclaration(at: Token): VariableDeclaration {
  return {
    kind: "variable",
    at,
    access: "public",
    name: simpleName(at),
    type: { kind: "auto", at },
    modifiers: new Set(),
  };
}

/** A lambda is a struct whose fields are its captures, and whose `operator()` is its body. */
export function checkLambda(scope: Scope, syntax: LambdaSyntax): Expr {
  const { at } = syntax;
  const captures = allCaptures(scope, syntax).map((capture) => {
    const isThis = capture.at.text === "this";
    const named: ExpressionSyntax = { kind: "name", name: simpleName(capture.at), at: capture.at };
    const source = isThis ? bodyOf(scope).self : checkExpression(scope, capture.initializer ?? named);
    if (!source) throw new CppError("type", "There is no 'this' to capture here.", capture.at);
    const byReference = isThis || (capture.byReference && source.lvalue);
    const declared: Declared = byReference
      ? { type: source.type, isConst: source.isConst, reference: "lvalue" }
      : { type: source.type };
    const value = adopt(convertImplicitly(scope, source, declared));
    return {
      name: isThis ? CAPTURED_THIS : capture.at.text,
      declared,
      declaration: captureDeclaration(capture.at),
      value,
    };
  });

  const outer = scope.child();
  // A generic lambda is checked when it is called, and by then later variables may hide what it meant.
  for (const name of syntax.call.template ? freeNames(syntax) : []) {
    outer.entities.set(name.text, lookup(scope, name.text, name));
  }
  const name = simpleName(at, "(lambda)");
  const record = new RecordType("a lambda", {
    kind: "record",
    name,
    bases: [],
    members: [syntax.call],
    isUnion: false,
    at,
    access: "public",
  }, outer);
  record.defineFields(captures);
  for (const field of record.fields) outer.entities.set(field.name, { kind: "capture", field });
  const [call] = ownOverloads(record, "operator()");
  if (call.kind === "function") {
    call.origin = bodyOf(scope).blame(at);
    scope.checker.check(call);
  }
  return temporary(scope, { kind: "aggregate", items: captures.map(({ value }) => value), type: record, at });
}
