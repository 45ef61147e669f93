/**
 * Checks `auto [Key, Value] = Pair;`. The whole is held in a hidden variable, and each name is a reference to one part
 * of it.
 */
import { CppError } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { simpleName, type TypeSyntax, type VariableDeclaration } from "../syntax/tree.ts";
import { checkExpression } from "./expressions.ts";
import { constant, type Expr, type Statement } from "./ir.ts";
import { declareVariable } from "./local_declarations.ts";
import { fieldValue } from "./members.ts";
import { isOpaque } from "./opaque.ts";
import { elementOf } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { INT32, typeName } from "./types.ts";

function partsOf(whole: Expr, count: number): Expr[] {
  const { type, at } = whole;
  if (isOpaque(whole)) return Array.from({ length: count }, () => whole);
  const size = type.kind === "array" ? type.length : type.kind === "record" ? type.fields.length : 0;
  if (type.kind === "record" && (size !== count || type.fields.some(({ bitWidth }) => bitWidth !== undefined))) {
    throw unsupported(`binding ${count} names to a ${type.name}, unless it has as many members and no bitfield`, at);
  }
  if (size !== count) throw new CppError("type", `A ${typeName(type)} does not split into ${count} names.`, at);
  if (type.kind === "record") return type.fields.map((field) => fieldValue(whole, field, at));
  return Array.from({ length: count }, (_, index) => elementOf(whole, constant(INT32, index, at), at)!);
}

export function declareBindings(
  scope: Scope,
  { bindings = [], ...hidden }: VariableDeclaration,
  given?: Expr,
): Statement[] {
  const statements = declareVariable(scope, hidden, given);
  const parts = partsOf(checkExpression(scope, { kind: "name", name: hidden.name, at: hidden.at }), bindings.length);
  return statements.concat(bindings.flatMap((at, index) => {
    const type: TypeSyntax = { kind: "reference", target: { kind: "auto", at }, rvalue: true, at };
    return declareVariable(scope, {
      kind: "variable",
      at,
      access: "public",
      name: simpleName(at),
      type,
      modifiers: new Set(),
    }, parts[index]);
  }));
}
