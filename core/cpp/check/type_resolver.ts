/**
 * Turns a type as it is written into a `Type`. A missing or unsupported type becomes an `unknown` one that carries its
 * error, which is raised only where the type is used.
 */
import { CppError } from "../diagnostics.ts";
import { LIMITS } from "../limits.ts";
import { unsupported } from "../syntax/cursor.ts";
import { spell, type TypeSyntax } from "../syntax/tree.ts";
import { enterBody } from "./body.ts";
import { evaluateInteger } from "./constants.ts";
import { mentionedNames } from "./deduction.ts";
import { checkExpression, parseTokens } from "./expressions.ts";
import { resolveName } from "./name_resolution.ts";
import type { Scope } from "./scope.ts";
import { resolveTemplateArguments } from "./templates.ts";
import { BUILTIN_TYPES, byteCostOf, CHAR, type Declared, pointerTo, TCHAR, TEXT, type Type } from "./types.ts";

export function hasAuto(syntax: TypeSyntax): boolean {
  return syntax.kind === "auto" ||
    ((syntax.kind === "pointer" || syntax.kind === "reference") && hasAuto(syntax.target));
}

/**
 * The type that `syntax` names. Only a limit is thrown: any other error gives an `unknown` type, which raises it when
 * used.
 */
export function resolveDeclared(scope: Scope, syntax: TypeSyntax): Declared {
  scope.checker.budget.step(syntax.at);
  try {
    const declared = resolveShape(scope, syntax);
    return syntax.isConst && !declared.reference ? { type: declared.type, isConst: true } : declared;
  } catch (error) {
    if (!(error instanceof CppError) || error.code === "limit") throw error;
    const name = syntax.kind === "named" ? spell(syntax.name) : "an unsupported type";
    const lastArgument = syntax.kind === "named" && syntax.name.last.templateArguments
      ? mentionedNames(syntax).at(-1)
      : "";
    return { type: { kind: "unknown", name, lastArgument, error }, isConst: syntax.isConst };
  }
}

function resolveShape(scope: Scope, syntax: TypeSyntax): Declared {
  switch (syntax.kind) {
    case "builtin": {
      const type = BUILTIN_TYPES.get(syntax.name);
      if (!type) throw unsupported(syntax.name, syntax.at);
      return { type };
    }
    case "auto": {
      const deduced = scope.entities.get("auto");
      if (deduced?.kind === "type") return deduced.declared;
      throw new CppError("type", "'auto' needs a value to take its type from.", syntax.at);
    }
    case "named": {
      const { last } = syntax.name;
      if (last.text === "__list" && last.templateArguments?.length === 1) {
        const [element] = resolveTemplateArguments(scope, last.templateArguments);
        if (element?.kind === "type") return { type: { kind: "list", element: element.declared.type } };
      }
      const entity = resolveName(scope, syntax.name, true);
      if (entity.kind === "type") return entity.declared;
      const problem = entity.kind === "template" ? "needs template arguments" : "is not a type";
      throw new CppError("type", `'${spell(syntax.name)}' ${problem}.`, last.at);
    }
    case "decltype": {
      const inner = scope.body ? scope : enterBody(scope);
      const { tokens, start } = syntax.expression;
      if (tokens[start].text === "auto") throw unsupported("decltype(auto)", syntax.at);
      const expression = parseTokens(inner, syntax.expression);
      const isNamed = tokens[start].text !== "(" && (expression.kind === "name" || expression.kind === "member");
      const entity = isNamed && expression.kind === "name" ? resolveName(inner, expression.name) : undefined;
      if (entity && "declared" in entity) return entity.declared;
      const value = checkExpression(inner, expression);
      const { type, isConst } = value;
      if (isNamed) return value.kind === "field" ? value.field.declared : { type, isConst: value.lvalue && isConst };
      return value.lvalue ? { type, isConst, reference: value.isExpiring ? "rvalue" : "lvalue" } : { type };
    }
    case "pointer": {
      const { type, isConst } = resolveDeclared(scope, syntax.target);
      return { type: isConst && (type === TCHAR || type === CHAR) ? TEXT : pointerTo(type, isConst) };
    }
    case "reference": {
      const target = resolveDeclared(scope, syntax.target);
      if (target.type.kind === "void") throw new CppError("type", "There is no reference to void.", syntax.at);
      const reference = syntax.rvalue && target.reference !== "lvalue" ? "rvalue" : "lvalue";
      return { type: target.type, isConst: target.isConst, reference };
    }
    case "array": {
      const { type: element, isConst } = resolveDeclared(scope, syntax.element);
      // A length of 0 stands for `[]`, which the initialiser fills in.
      if (syntax.length.start === syntax.length.end) return { type: { kind: "array", element, length: 0 }, isConst };
      const type: Type = { kind: "array", element, length: evaluateInteger(scope, syntax.length) };
      if (type.length < 1) throw new CppError("type", "An array needs at least one element.", syntax.at);
      if (byteCostOf(type) > LIMITS.valueBytes) {
        throw new CppError("limit", "This array is over the limit of 256 MB of values.", syntax.at);
      }
      return { type, isConst };
    }
    case "unsupported":
      throw unsupported(syntax.what, syntax.at);
  }
}
