/**
 * Checks the declarations inside a function, and gives each local variable a slot in the frame. A constant whose value
 * is known takes no slot, and a static local is held with the globals.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import type { Declaration, VariableDeclaration } from "../syntax/tree.ts";
import { storingIn } from "./assumptions.ts";
import { bodyOf } from "./body.ts";
import { checkConstexpr, foldVariable, isConstant } from "./constants.ts";
import { indexDeclarations } from "./declaration_index.ts";
import type { Entity, Global, Local } from "./entities.ts";
import { initializeVariable } from "./initialization.ts";
import type { CheckedBody, Expr, Statement } from "./ir.ts";
import { resolveName } from "./name_resolution.ts";
import type { Scope } from "./scope.ts";
import { checkStaticAssert } from "./static_asserts.ts";
import { declareBindings } from "./structured_bindings.ts";
import { declareReference, needsDestruction } from "./temporaries.ts";

/**
 * Adds a variable to `scope`, and returns the statements that start it. `given` replaces the initialiser in a
 * range-based `for`.
 */
export function declareVariable(scope: Scope, declaration: VariableDeclaration, given?: Expr): Statement[] {
  if (declaration.bindings) return declareBindings(scope, declaration, given);
  const name = declaration.name.last.text;
  if (scope.entities.get(name)) {
    throw new CppError("type", `'${name}' is already declared in this scope.`, declaration.at);
  }
  const body = bodyOf(scope);
  const nameOnly = (entity: Entity): Statement[] => {
    scope.entities.set(name, entity);
    return [];
  };
  if (declaration.modifiers.has("extern")) {
    return nameOnly(resolveName(body.owner?.scope ?? scope.checker.global, declaration.name));
  }
  const { style, tokens } = declaration.initializer ?? {};
  if (style === "parentheses" && tokens?.start === tokens?.end) {
    const message = `With empty brackets, '${name}' was declared as a function, not a variable. Remove the ().`;
    return nameOnly({ kind: "error", error: () => new CppError("type", message, declaration.at) });
  }
  const error = (at: Location): CppError => new CppError("type", `'${name}' is used in its own initialiser.`, at);
  const inner = scope.child(declaration.type.at.text === name ? [] : [[name, { kind: "error", error }]]);
  const { declared, value } = storingIn(scope, name, () => initializeVariable(inner, declaration, given));

  checkConstexpr(declaration, value);
  const folded = declared.isConst && !declared.reference ? foldVariable(scope, value) : undefined;
  if (folded) return nameOnly(folded);
  if (declaration.modifiers.has("constexpr") && isConstant(value)) {
    const index = scope.checker.newGlobalIndex(scope);
    const initializer = (): CheckedBody => body.finish({ kind: "return", value });
    return nameOnly({ kind: "global", name, declared, index, initializer, isConstexpr: true });
  }
  if (declaration.modifiers.has("static")) {
    const variable: Global = { kind: "global", name, declared, index: scope.checker.newGlobalIndex(scope) };
    scope.entities.set(name, variable);
    return [{ kind: "declareStatic", variable, value }];
  }
  const local: Local = {
    kind: "local",
    name,
    declared,
    slot: body.newSlot(),
    body,
    isResult: body.namedResult === declaration,
    boundTo: declared.reference && value,
  };
  scope.entities.set(name, local);
  if (!declaration.initializer && !given && declared.type.kind !== "unknown") body.blankSlots.add(local.slot);
  if (declared.reference) return declareReference(local.slot, value);
  return [{
    kind: "declare",
    slot: local.slot,
    value,
    destroys: needsDestruction(declared.type) ? declared.type : undefined,
  }];
}

export function declareLocals(scope: Scope, declarations: readonly Declaration[]): Statement[] {
  return declarations.flatMap((declaration) => {
    if (declaration.kind === "variable") return declareVariable(scope, declaration);
    if (declaration.kind === "function") throw unsupported("declaring a function inside another", declaration.at);
    if (declaration.kind === "staticAssert") {
      checkStaticAssert(scope, declaration);
      return [];
    }
    const index = indexDeclarations([declaration]);
    scope.indexes = [...scope.indexes, index];
    scope.checker.budget.step(declaration.at, scope.indexes.length);
    for (const name of index.byName.keys()) if (!scope.known(name)) scope.entities.delete(name);
    return [];
  });
}
