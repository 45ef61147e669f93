/**
 * Binds template arguments, expands packs, and instantiates class, alias and variable templates. Each list of arguments
 * has one instance, made from the most detailed specialisation that matches.
 */
import { CppError, ENGINE_FILE, type Location, mismatch } from "../diagnostics.ts";
import { unsupported } from "../syntax/cursor.ts";
import type { Declaration, TemplateArgumentSyntax, TemplateParameter, TypeSyntax } from "../syntax/tree.ts";
import { convertConstant, evaluateConstant } from "./constants.ts";
import { defineSingle } from "./declarations.ts";
import { type Bindings, deduceArguments, mentionedNames, patternDetail, patternKey } from "./deduction.ts";
import { isShared } from "./engine_layer.ts";
import type { Entity, Template, TemplateArgument } from "./entities.ts";
import { lookup } from "./lookup.ts";
import { tryResolve } from "./name_resolution.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { resolveDeclared } from "./type_resolver.ts";
import { declaredName, requireKnown, type Type, typeKey, typeName } from "./types.ts";

/** `template<__enum E>` takes only enums. The prelude uses these where the engine uses `enable_if`. */
const CONSTRAINTS: ReadonlyMap<string, (type: Type) => boolean> = new Map([
  ["__enum", (type: Type): boolean => type.kind === "enum"],
  ["__interface", (type: Type): boolean => type.kind === "record" && /^I[A-Z]/.test(type.plainName)],
  ["__number", (type: Type): boolean => type.kind === "integer" || type.kind === "float"],
]);

export const ENABLE_IF = "choosing between templates with TEnableIf and its kin; if constexpr works";

export function describeArguments(
  list: readonly TemplateArgument[],
  nameOf: (type: Type) => string = typeName,
): string {
  return list.map((item) => item.kind === "type" ? declaredName(item.declared, nameOf) : `${item.value}`).join(", ");
}

export function argumentsKey(list: readonly TemplateArgument[]): string {
  return describeArguments(list, typeKey);
}

/** One scope for each item of the packs among `names`, in which those names mean that item. */
export function expandPacks(scope: Scope, names: Iterable<string>, at: Location): Scope[] {
  const packs = [...new Set(names)].flatMap((name) => {
    const entity = lookup(scope, name);
    return entity?.kind === "pack" ? [{ name, items: entity.items }] : [];
  });
  if (packs.length === 0 || packs.some(({ items }) => items.length !== packs[0].items.length)) {
    throw new CppError("type", "'...' needs parameter packs of one length to expand.", at);
  }
  return packs[0].items.map((_, index) => scope.child(packs.map(({ name, items }) => [name, items[index]])));
}

function resolveTypeArgument(scope: Scope, syntax: TypeSyntax): TemplateArgument {
  const entity = syntax.kind === "named" ? tryResolve(scope, syntax.name) : undefined;
  if (entity?.kind === "constant") return { ...entity, storage: undefined };
  // Resolving it again would double the work at each level of `TArray<TArray<...>>`.
  if (entity?.kind === "type") {
    const addsConst = syntax.isConst && !entity.declared.reference;
    return addsConst ? { kind: "type", declared: { type: entity.declared.type, isConst: true } } : entity;
  }
  return { kind: "type", declared: resolveDeclared(scope, syntax) };
}

export function resolveTemplateArguments(scope: Scope, list: readonly TemplateArgumentSyntax[]): TemplateArgument[] {
  return list.flatMap((syntax) => {
    if (syntax.kind === "value") return [evaluateConstant(scope, syntax.tokens)];
    const scopes = syntax.expands ? expandPacks(scope, mentionedNames(syntax.type), syntax.type.at) : [scope];
    return scopes.map((inner) => resolveTypeArgument(inner, syntax.type));
  });
}

/** Binds arguments given in order. A pack takes all that are left. */
export function bindInOrder(
  parameters: readonly TemplateParameter[],
  given: readonly TemplateArgument[],
): Bindings | undefined {
  if (given.length > parameters.length && !parameters.some(({ isPack }) => isPack)) return undefined;
  const bindings: Bindings = new Map();
  for (const [index, { name, isPack }] of parameters.slice(0, given.length).entries()) {
    bindings.set(name, isPack ? { kind: "pack", items: given.slice(index) } : given[index]);
    if (isPack) break;
  }
  return bindings;
}

/** Fills in defaults and checks each argument's kind. Returns the scope in which the parameters have their meanings. */
export function completeBindings(
  outer: Scope,
  parameters: readonly TemplateParameter[],
  bindings: Bindings,
): { scope: Scope; list: TemplateArgument[] } | undefined {
  const given = [...bindings.values()].flatMap((bound) => bound.kind === "pack" ? bound.items : [bound]);
  const scope = outer.child(undefined, given.every(isShared));
  const list: TemplateArgument[] = [];
  for (const { name, valueType, fallback, isPack } of parameters) {
    let bound = bindings.get(name) ?? (fallback && resolveTemplateArguments(scope, [fallback])[0]);
    if (isPack) bound ??= { kind: "pack", items: [] };
    if (!bound) return undefined;
    const constraint = valueType?.kind === "named" ? CONSTRAINTS.get(valueType.name.last.text) : undefined;
    if (bound.kind === "type") {
      if (valueType && bound.declared.type.kind === "unknown") throw bound.declared.type.error;
      if (bound.declared.type.kind === "unknown" && !bindings.has(name) && name.startsWith("(")) {
        throw unsupported(ENABLE_IF, fallback?.kind === "type" ? fallback.type.at : bound.declared.type.error.at);
      }
      if (valueType && !constraint) requireKnown(resolveDeclared(scope, valueType).type);
      if (valueType && !constraint?.(bound.declared.type)) return undefined;
    } else if (bound.kind === "constant") {
      if (!valueType || constraint) return undefined;
      if (valueType.kind !== "auto") {
        bound = convertConstant(scope, bound, resolveDeclared(scope, valueType).type, valueType.at);
      }
    }
    scope.entities.set(name, bound);
    list.push(...(bound.kind === "pack" ? bound.items : [bound]));
  }
  return { scope, list };
}

/** Whether `record` comes from the class template, or the partial specialisation, that `patterns` spell. */
export function isMadeFrom(
  { declaration }: RecordType,
  patterns: readonly TemplateArgumentSyntax[],
  parameters: readonly TemplateParameter[],
): boolean {
  const keyOf = (list: readonly TemplateArgumentSyntax[], open: readonly TemplateParameter[]): string =>
    list.map((item) => item.kind === "type" ? patternKey(item.type, open) : item.tokens.tokens[item.tokens.start].text)
      .join();
  const own = declaration.name.last.templateArguments;
  const open = declaration.template ?? [];
  return keyOf(patterns, parameters) === (own ? keyOf(own, open) : [...open.keys()].join());
}

/** A pattern such as `std::void_t<T::Type>`, which is worked out and not matched. */
function isComputed(scope: Scope, pattern: TemplateArgumentSyntax): boolean {
  if (pattern.kind !== "type" || pattern.type.kind !== "named") return false;
  const { name } = pattern.type;
  if (name.qualifiers.some((part) => part.templateArguments)) return true;
  if (!name.last.templateArguments) return false;
  const entity = tryResolve(scope, { ...name, last: { ...name.last, templateArguments: undefined } });
  return entity?.kind === "template" && entity.primary.kind !== "record";
}

function detailOf(declaration: Declaration): number {
  if (declaration.kind !== "record" && declaration.kind !== "variable") return 0;
  const parameters = declaration.template ?? [];
  if (parameters.length === 0) return Number.MAX_SAFE_INTEGER;
  // Of two equally detailed patterns, the one that repeats a parameter is the narrower.
  return declaration.name.last.templateArguments!
    .reduce((sum, pattern) => sum + patternDetail(pattern, parameters), -parameters.length / 100);
}

/** The specialisation that matches, preferring the one that leaves least open. */
function specialize(template: Template, list: readonly TemplateArgument[]): [Declaration, Scope] | undefined {
  const primary = template.primary.template!;
  for (const declaration of template.specializations.toSorted((a, b) => detailOf(b) - detailOf(a))) {
    if (declaration.kind !== "record" && declaration.kind !== "variable") continue;
    if (declaration.kind === "record" && !declaration.members) continue;
    const patterns = declaration.name.last.templateArguments!;
    const parameters = declaration.template ?? [];
    if (parameters.length > 0 && patterns.some((pattern) => isComputed(template.scope, pattern))) {
      throw unsupported(ENABLE_IF, declaration.at);
    }
    const bindings: Bindings = new Map();
    if (!deduceArguments(patterns, list, { parameters, bindings })) continue;
    const scope = completeBindings(template.scope, parameters, bindings)?.scope;
    const spelled = scope && bindInOrder(primary, resolveTemplateArguments(scope, patterns));
    const complete = spelled && completeBindings(template.scope, primary, spelled);
    if (complete && argumentsKey(complete.list) === argumentsKey(list)) return [declaration, scope];
  }
  return undefined;
}

export function instantiateTemplate(template: Template, given: readonly TemplateArgument[], at: Location): Entity {
  const parameters = template.primary.template!;
  const bindings = bindInOrder(parameters, given);
  const complete = bindings && completeBindings(template.scope, parameters, bindings);
  if (!complete) {
    throw mismatch(
      template.primary.at.file === ENGINE_FILE,
      `<${describeArguments(given)}> are not arguments that ${template.name} takes.`,
      at,
    );
  }
  const key = argumentsKey(complete.list);
  const instances = template.scope.checker.instancesOf(template, complete.scope);
  const known = instances.get(key);
  if (known) return known;

  const name = `${template.name}<${describeArguments(given)}>`;
  template.scope.checker.budget.countInstance(name, complete.scope, at);
  const [declaration, scope] = specialize(template, complete.list) ?? [template.primary, complete.scope];
  if (declaration.kind === "record" && !declaration.members) throw new CppError("type", `${name} is not defined.`, at);
  const entity = scope.layer.definingIn(scope, () => defineSingle(scope, name, declaration)!);
  if (declaration.kind === "record" && entity.kind === "type" && entity.declared.type.kind === "record") {
    entity.declared.type.templateArguments = complete.list;
  }
  instances.set(key, entity);
  return entity;
}
