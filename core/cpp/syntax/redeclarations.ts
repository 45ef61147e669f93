/**
 * Finds a variable that the head of a `for`, `if`, `while` or `switch` declares, and that the outermost block of its
 * body declares again. C++ forbids that, though the block is otherwise a scope of its own.
 */
import { CppError } from "../diagnostics.ts";
import type { Token } from "./lexer.ts";
import type { Declaration, StatementSyntax } from "./tree.ts";

function namesOf(declaration: Declaration): readonly Token[] {
  return declaration.kind === "variable" ? declaration.bindings ?? [declaration.name.last.at] : [];
}

function declaredBy(statement: StatementSyntax | undefined): Token[] {
  return statement?.kind === "declarations" && !statement.asExpression ? statement.declarations.flatMap(namesOf) : [];
}

/** The statements directly inside `body`. The block that wraps a nested `for` or `if` is not one that was written. */
function outermost(body: StatementSyntax | undefined): readonly StatementSyntax[] {
  return body?.kind === "block" && body.at.text === "{" ? body.statements : body ? [body] : [];
}

/** Checks `control`, whose head also holds the statement `start`, and returns it. */
export function withoutRedeclarations(control: StatementSyntax, start?: StatementSyntax): StatementSyntax {
  const bound = control.kind === "rangeFor" ? control.variable : "condition" in control ? control.condition : undefined;
  const head = [...declaredBy(start), ...bound && "kind" in bound ? namesOf(bound) : []];
  if (head.length === 0) return control;
  const inside = control.kind === "if"
    ? [...outermost(control.whenTrue), ...outermost(control.whenFalse)]
    : control.kind === "switch"
    ? control.statements
    : outermost("body" in control ? control.body : undefined);
  const again = inside.flatMap(declaredBy).find(({ text }) => head.some((name) => name.text === text));
  if (again) throw new CppError("type", `'${again.text}' is already declared by this '${control.at.text}'.`, again);
  return control;
}
