/**
 * Fits an initialiser to a variable or a member, in each of C++'s styles, and deduces `auto`. A variable with no
 * initialiser starts as zero, where C++ leaves garbage.
 */
import { CppError, type Location } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import { argumentsIn } from "../syntax/deferred_parsing.ts";
import type { Initializer, TypeSyntax, VariableDeclaration } from "../syntax/tree.ts";
import { withInnerBraces } from "./brace_elision.ts";
import { construct, convertBraced, defaultValue } from "./construction.ts";
import { convertImplicitly, decay, findDirectConversion } from "./conversions.ts";
import { type Bindings, deduceFromValue } from "./deduction.ts";
import type { Field } from "./entities.ts";
import { checkArgument, checkList, classifier, parseTokens } from "./expressions.ts";
import type { Argument, BracedList, Expr } from "./ir.ts";
import { tryResolve } from "./name_resolution.ts";
import { isOpaque, opaque, requireUsable } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { adopt, fullExpression } from "./temporaries.ts";
import { hasAuto, resolveDeclared } from "./type_resolver.ts";
import { type Declared, isAggregate, sameType, typeName } from "./types.ts";
import { requireConcrete } from "./virtuals.ts";

/** An initialiser whose expressions have been checked, but not yet fitted to a type. */
export type Initial =
  | { readonly style: "equals"; readonly value: Argument }
  | { readonly style: "parentheses" | "braces"; readonly value: BracedList };

export function checkInitializer(scope: Scope, { style, tokens }: Initializer): Initial {
  if (style !== "equals") return { style, value: checkList(scope, tokens) };
  return { style, value: checkArgument(scope, parseTokens(scope, tokens)) };
}

/** The type that `auto`, `auto&` or `const auto*` stands for, given its value. */
export function deduceAuto(scope: Scope, syntax: TypeSyntax, value: Expr): Declared {
  if (isOpaque(value)) return { type: value.type };
  const bindings: Bindings = new Map();
  if (deduceFromValue(syntax, value, { parameters: [{ name: "auto" }], bindings })) {
    return resolveDeclared(scope.child(bindings), syntax);
  }
  throw new CppError("type", `This form of 'auto' does not match ${typeName(value.type)}.`, syntax.at);
}

/** Braces that meet no type, after `auto X =` or in a range-based `for`, are a `std::initializer_list`. */
export function asInitializerList(scope: Scope, list: BracedList): Expr {
  const [first, ...rest] = list.items.map((item) => item.kind === "braced" ? undefined : decay(item).type);
  if (!first || !rest.every((type) => type && sameType(type, first))) {
    throw new CppError("type", "These braces need values that all have one type.", list.at);
  }
  return convertBraced(scope, list, { kind: "list", element: first });
}

export function initialize(scope: Scope, declared: Declared, initial: Initial | undefined, at: Location): Expr {
  const { type } = declared;
  if (type.kind === "void") throw new CppError("type", "A variable cannot be void.", at);
  if (!initial) {
    if (declared.reference) throw new CppError("type", "A reference must be given something to refer to.", at);
    return adopt(defaultValue(scope, type, at));
  }
  if (initial.style === "equals") return adopt(convertImplicitly(scope, initial.value, declared));
  const { items } = initial.value;
  if (type.kind === "unknown") return convertImplicitly(scope, opaque(type, items, at), declared);
  if (declared.reference && items.length === 1) return adopt(convertImplicitly(scope, items[0], declared));
  if (initial.style === "braces") return adopt(convertBraced(scope, initial.value, type));
  if (items.length === 0) return initialize(scope, declared, undefined, at);
  if (type.kind === "record") return adopt(construct(scope, type, items, at));
  if (items.length > 1) throw new CppError("type", `A ${typeName(type)} is made from one value.`, at);
  const direct = items[0].kind === "braced" ? undefined : findDirectConversion(scope, items[0], type);
  return direct?.apply() ?? convertImplicitly(scope, items[0], declared);
}

function declaredType(scope: Scope, declaration: VariableDeclaration, initial: Initial | undefined): Declared {
  if (hasAuto(declaration.type) && initial) {
    const value = initial.style === "equals" ? initial.value : initial.value.items.at(0);
    if (value && value.kind !== "braced") return deduceAuto(scope, declaration.type, value);
    if (value && initial.style === "equals") {
      return deduceAuto(scope, declaration.type, asInitializerList(scope, value));
    }
  }
  const named = declaration.type.kind === "named" ? declaration.type.name : undefined;
  if (named && initial && !named.last.templateArguments && tryResolve(scope, named)?.kind === "template") {
    const copied = initial.style === "equals" && initial.value.kind !== "braced" ? initial.value.type : undefined;
    if (copied?.kind === "record" && copied.plainName === named.last.text) {
      return { type: copied, isConst: declaration.type.isConst };
    }
    throw unsupported(`deducing the arguments of ${named.last.text}; write them in <>`, declaration.type.at);
  }
  const declared = resolveDeclared(scope, declaration.type);
  const type = requireUsable(scope, declared.type);
  if (type.kind === "array" && initial?.value.kind === "constant" && initial.value.type.kind === "text") {
    throw unsupported("an array of characters made from text; an FString works", declaration.at);
  }
  if (type.kind !== "array" || type.length > 0) return declared;
  if (initial?.value.kind !== "braced") throw new CppError("type", "This array needs a length.", declaration.at);
  return { ...declared, type: { ...type, length: withInnerBraces(scope, initial.value, type).items.length } };
}

/** The type and the starting value of a variable. `given` replaces the initialiser in a range-based `for`. */
export function initializeVariable(
  scope: Scope,
  declaration: VariableDeclaration,
  given?: Expr,
): { declared: Declared; value: Expr } {
  let declared: Declared | undefined;
  const value = fullExpression(scope, () => {
    const initial: Initial | undefined = given
      ? { style: "equals", value: given }
      : declaration.initializer && checkInitializer(scope, declaration.initializer);
    declared = declaredType(scope, declaration, initial);
    if (!declared.reference) requireConcrete(declared.type, declaration.at);
    if (!initial && declared.isConst && !declared.reference && !isAggregate(declared.type) && !isUnusable(declared)) {
      throw new CppError("type", "A const variable must be given its value here.", declaration.at);
    }
    return initialize(scope, declared, initial, declaration.at);
  });
  return { declared: declaration.modifiers.has("constexpr") ? { ...declared!, isConst: true } : declared!, value };
}

/**
 * A member's starting value, from the constructor's list (`listed`, read in `scope`) or else from its declaration.
 * A member of unknown type stays empty, and matters only if it is used.
 */
export function initializeMember(scope: Scope, field: Field, listed?: Initializer): Expr {
  const { declared, declaration } = field;
  const initializer = listed ?? declaration.initializer;
  const inner = listed ? scope : field.owner.scope.child();
  inner.body = scope.body;
  if (isUnusable(declared)) {
    if (initializer) argumentsIn(initializer.tokens, classifier(inner));
    return defaultValue(inner, declared.type, declaration.at);
  }
  return fullExpression(
    inner,
    () => initialize(inner, declared, initializer && checkInitializer(inner, initializer), declaration.at),
  );
}

function isUnusable({ type }: Declared): boolean {
  if (type.kind === "array") return isUnusable({ type: type.element });
  return type.kind === "unknown";
}
