/**
 * Checks a call: finds the overloads that its callee names, has one chosen, and converts the arguments. Every call that
 * is built here marks its callee as reached, so that the callee is checked too.
 */
import { comesAfter, CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { argumentsIn } from "../syntax/deferred_parsing.ts";
import { type ExpressionSyntax, METHOD_POINTER, type NameSyntax } from "../syntax/tree.ts";
import { requireAccess, requireAccessibleBase } from "./access.ts";
import { assumeThat } from "./assumptions.ts";
import { bodyOf } from "./body.ts";
import { checkFunctionalCast } from "./casts.ts";
import { convertImplicitly, decay } from "./conversions.ts";
import { friendKey } from "./declaration_index.ts";
import { requireDeclaredBefore } from "./declaration_order.ts";
import { type Entity, type FunctionEntity, functionName, hasModifier, isMethod, type Overload } from "./entities.ts";
import { checkArguments, checkExpression, classifier } from "./expressions.ts";
import { addressOf, afterEffectsOf, type Argument, type Expr, mayMoveFrom, referent } from "./ir.ts";
import { lookup, lookupIn, lookupOwn } from "./lookup.ts";
import { checkObject, entityValue } from "./members.ts";
import { checkOpaqueArguments, dropped, isOpaque, opaqueName, requireUsable, resolveOrAssume } from "./opaque.ts";
import { type CallOptions, type Match, noMatchError, resolveOverload } from "./overloads.ts";
import type { Scope } from "./scope.ts";
import { isDeletedByMove, requireAssignable } from "./special_members.ts";
import { resolveTemplateArguments } from "./templates.ts";
import { needsDestruction, temporary } from "./temporaries.ts";
import { typeName, type UnknownType, VOID } from "./types.ts";
import { isVirtual } from "./virtuals.ts";

/**
 * Moves an expiring argument into an engine function. Where Unreal has overloads for `const T&` and `T&&`, as
 * `TArray::Add` has, the stand-in declares only the first.
 */
function movedIntoEngine(callee: FunctionEntity, index: number, value: Expr): Expr {
  if (!value.isExpiring || value.isConst || value.type.kind !== "record") return value;
  const { reference, isConst } = callee.parameters[index]?.declared ?? {};
  const isSink = callee.declaration.at.file === ENGINE_FILE && !hasModifier(callee, "default") &&
    reference === "lvalue" && isConst && (value.type.isEngine || !needsDestruction(value.type));
  return isSink ? { kind: "copy", operand: value, moves: true, type: value.type, at: value.at } : value;
}

/** Converts the arguments, and adds those left to their defaults. */
export function buildArguments(scope: Scope, { callee, conversions }: Match, at: Location): Expr[] {
  if (hasModifier(callee, "delete")) throw new CppError("type", `${functionName(callee)} is deleted.`, at);
  // The engine's containers copy where the real ones move.
  if (at.file !== ENGINE_FILE && isDeletedByMove(callee)) {
    throw new CppError("type", `${callee.owner!.name} declares a move and no copy, so it cannot be copied.`, at);
  }
  if (callee.owner) requireAccess(scope, callee.owner, callee.declaration.access, callee.declaration.at.text, at);
  const values = conversions.map((conversion, index) => movedIntoEngine(callee, index, conversion.apply()));
  const rest = values.splice(callee.parameters.length);
  for (const { declared, fallback } of callee.parameters.slice(values.length)) {
    const inner = callee.scope.child();
    inner.body = scope.body;
    const [value] = scope.checker.budget.defining(
      at,
      () => checkArguments(inner, argumentsIn(fallback!, classifier(inner))),
    );
    values.push(convertImplicitly(inner, value, declared));
  }
  if (!callee.declaration.isVariadic) return values;
  const items = rest.map((value) => isOpaque(value) ? assumeThat(scope, value, "zero or empty text") : decay(value));
  return [...values, { kind: "variadic", items, type: VOID, at }];
}

/** Builds the call of a chosen overload. `Base::Function()` is `qualified`, and skips virtual dispatch. */
export function buildCall(scope: Scope, match: Match, at: Location, qualified = false): Expr {
  const { callee } = match;
  const { checker } = scope;
  const self = isMethod(callee) ? match.self : undefined;
  if (isMethod(callee) && !self) {
    throw new CppError("type", `${functionName(callee)} needs an object to be called on.`, at);
  }
  if (self) requireAccessibleBase(scope, self.type, callee.owner!, at, callee.name);
  const values = buildArguments(scope, match, at);
  if (callee.name === "operator=" && hasModifier(callee, "default")) {
    if (!self || values.length !== 1) {
      throw new CppError("type", "Only a copy or a move can be defaulted.", callee.declaration.at);
    }
    if (at.file !== ENGINE_FILE) requireAssignable(callee.owner!, at);
    return {
      kind: "assign",
      target: self,
      value: values[0],
      moves: mayMoveFrom(values[0]),
      type: callee.owner!,
      lvalue: true,
      at,
    };
  }
  const origin = bodyOf(scope).blame(at);
  const dispatches = !qualified && isVirtual(callee);
  if (dispatches) checker.reachVirtually(callee, origin);
  else checker.reach(callee, origin);
  if (!callee.result) checker.check(callee);
  const { type, isConst, reference } = callee.result!;
  requireUsable(scope, type);
  const call: Expr = { kind: "call", callee, self, arguments: values, isVirtual: dispatches, type, at };
  const result: Expr = reference
    ? { ...referent({ ...call, isConst }), isExpiring: reference === "rvalue" }
    : { ...temporary(scope, call), isConst: isConst && type.kind === "record" };
  return self ? result : afterEffectsOf(match.self, result);
}

export function overloadsOf(entity: Entity | undefined): readonly Overload[] {
  return entity?.kind === "functions" ? entity.overloads : [];
}

/** Argument-dependent lookup: the friends and the namespaces of the arguments' classes. */
export function associatedOverloads(name: string, values: readonly Argument[], from: Location): Overload[] {
  const overloads: Overload[] = [];
  const namespaces: Scope[] = [];
  const key = friendKey(name);
  const visit = (inner: Scope): void => {
    overloads.push(...overloadsOf(lookupOwn(inner, key)));
    let namespace = inner;
    while (namespace.record || namespace.body || namespace.indexes.length === 0) namespace = namespace.parent!;
    if (namespaces.includes(namespace)) return;
    namespaces.push(namespace);
    for (const overload of overloadsOf(lookupOwn(namespace, name, from))) overloads.push(overload);
  };
  for (const value of values) {
    if (value.kind === "braced") continue;
    let { type } = value;
    while (type.kind === "pointer") type = type.target;
    if (type.kind === "enum") visit(type.scope);
    else if (type.kind === "record") {
      for (const { scope } of type.lineage()) visit(scope);
    }
  }
  return overloads;
}

export function callOverloads(
  scope: Scope,
  overloads: readonly Overload[],
  self: Expr | undefined,
  values: readonly Argument[],
  options: CallOptions & { readonly qualified?: boolean },
): Expr {
  const candidates = [...new Set(overloads)].map((overload) => ({ overload, self, arguments: values }));
  const match = resolveOverload(scope, candidates, options);
  if (!match) throw noMatchError(scope, candidates, options);
  return buildCall(scope, match, options.at, options.qualified);
}

/** Calls the member `name` of `object`, or returns `undefined` if its class has none. */
export function callMethod(
  scope: Scope,
  object: Expr,
  name: string,
  values: readonly Argument[],
  at: Location,
): Expr | undefined {
  const overloads = object.type.kind === "record" ? overloadsOf(lookupIn(object.type.scope, name)) : [];
  return overloads.length > 0 ? callOverloads(scope, overloads, object, values, { at }) : undefined;
}

function callValue(
  scope: Scope,
  callee: Expr,
  self: Expr | undefined,
  values: readonly Argument[],
  at: Location,
): Expr {
  if (isOpaque(callee)) return dropped(scope, callee.type, callee, at, { values });
  if (callee.type.kind === "function") return callOverloads(scope, callee.type.overloads, self, values, { at });
  const isMethodPointer = self && callee.type.kind === "record" && callee.type.plainName === METHOD_POINTER;
  const call = callMethod(scope, callee, "operator()", isMethodPointer ? [addressOf(self), ...values] : values, at);
  if (!call) throw new CppError("type", `This is a ${typeName(callee.type)}, not a function.`, at);
  return call;
}

function implicitSelf(scope: Scope, overload: Overload | FunctionEntity): Expr | undefined {
  const { self } = bodyOf(scope);
  return overload.owner && self?.type.kind === "record" && self.type.derivesFrom(overload.owner) ? self : undefined;
}

function optionsFor(scope: Scope, name: NameSyntax): CallOptions & { qualified: boolean } {
  const { templateArguments, at } = name.last;
  return {
    at,
    qualified: name.qualifiers.length > 0,
    templateArguments: templateArguments && resolveTemplateArguments(scope, templateArguments),
  };
}

/** The overloads that are declared above `use` or in other files, or all of them if that leaves none. */
function declaredBefore(overloads: readonly Overload[], use: Location): readonly Overload[] {
  const visible = overloads.filter(({ kind, declaration: { at } }) =>
    kind !== "function" || at.file === ENGINE_FILE || !comesAfter(at, use)
  );
  return visible.length > 0 ? visible : overloads;
}

export function checkCall(scope: Scope, syntax: ExpressionSyntax & { kind: "call" }): Expr {
  const { callee, at } = syntax;
  const values = (): Argument[] => checkArguments(scope, syntax.arguments);
  const callUnknown = (type: UnknownType, object?: Expr): Expr =>
    dropped(scope, type, opaqueName(scope, type, object, at), at, {
      object,
      values: checkOpaqueArguments(scope, syntax.arguments),
    });
  if (callee.kind === "member") {
    const object = checkObject(scope, callee);
    const entity = resolveOrAssume(scope, callee.name, object);
    if (entity.kind === "unknown") return callUnknown(entity, object);
    if (entity.kind !== "functions") {
      return callValue(scope, entityValue(scope, entity, callee.name, object), undefined, values(), at);
    }
    return callOverloads(scope, entity.overloads, object, values(), optionsFor(scope, callee.name));
  }
  if (callee.kind === "binary" && callee.operator.endsWith("*") && callee.operator !== "*") {
    const object = checkObject(scope, { object: callee.left, arrow: callee.operator === "->*", at });
    return callValue(scope, checkExpression(scope, callee.right), object, values(), at);
  }
  if (callee.kind !== "name") return callValue(scope, checkExpression(scope, callee), undefined, values(), at);

  const { name } = callee;
  const isPlain = name.qualifiers.length === 0 && !name.global;
  if (isPlain && !lookup(scope, name.last.text, at)) {
    const found = tryArguments(scope, values);
    const associated = associatedOverloads(name.last.text, found, at);
    if (associated.length > 0) return callOverloads(scope, associated, undefined, found, optionsFor(scope, name));
  }
  const entity = resolveOrAssume(scope, name);
  if (entity.kind === "unknown") return callUnknown(entity);
  if (entity.kind === "type") return checkFunctionalCast(scope, entity.declared, values(), at);
  if (entity.kind !== "functions") return callValue(scope, entityValue(scope, entity, name), undefined, values(), at);
  const given = values();
  // A friend declaration in an argument's class would make it visible too.
  const isBefriended = given.some((value) =>
    value.kind !== "braced" && value.type.kind === "record" &&
    value.type.scope.indexes[0].friendNames.has(name.last.text)
  );
  if (!isBefriended) requireDeclaredBefore(scope, name, entity);
  const [first] = entity.overloads;
  const overloads = isPlain && !first.owner
    ? [...declaredBefore(entity.overloads, at), ...associatedOverloads(name.last.text, given, at)]
    : entity.overloads;
  return callOverloads(scope, overloads, implicitSelf(scope, first), given, optionsFor(scope, name));
}

/**
 * The checked arguments, or none if they have a mistake: the undeclared function is then the better error to report.
 */
function tryArguments(scope: Scope, check: () => Argument[]): Argument[] {
  const { blankSlots } = bodyOf(scope);
  const blank = [...blankSlots];
  try {
    return check();
  } catch (error) {
    if (error instanceof CppError && error.code !== "limit") return [];
    throw error;
  } finally {
    for (const slot of blank) blankSlots.add(slot);
  }
}
