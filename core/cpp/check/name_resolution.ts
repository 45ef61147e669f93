/**
 * Resolves a name as it is written, such as `TArray<int32>::ElementType`, by looking up each part and instantiating
 * templates. A name that has no meaning throws an error that says why, except from `tryResolve`.
 */
import { CppError, mismatch } from "../diagnostics.ts";
import type { NamePart, NameSyntax } from "../syntax/tree.ts";
import type { Entity } from "./entities.ts";
import { innerScope, lookup, lookupIn } from "./lookup.ts";
import { assumeClass } from "./missing_classes.ts";
import { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { instantiateTemplate, resolveTemplateArguments } from "./templates.ts";
import { isOpenEnded, requireKnown } from "./types.ts";
import { unknownNameError } from "./unknown_names.ts";

/** Where a type is wanted, a name of any other kind gives way to a global one. */
const KINDS_IN_TYPE_POSITION: ReadonlySet<Entity["kind"]> = new Set([
  "type",
  "template",
  "namespace",
  "pack",
  "error",
  "constant",
]);

/**
 * Throws if an overload of this name could not be parsed in a file that the use can see, since it might have been the
 * best.
 */
function rejectUnreadableOverload({ checker }: Scope, { text, at: use }: NamePart): void {
  for (const { words, error, at } of checker.unreadable) {
    if (words.has(text) && checker.files.tree.partsAround(use.file).has(at.file)) throw error;
  }
}

function resolvePart(scope: Scope, within: Scope | undefined, part: NamePart, isType: boolean): Entity {
  // A member may share its name with a type, as in `ETeam ETeam;`.
  const isField = isType && scope.record &&
    scope.indexes[0].byName.get(part.text)?.some((member) =>
      member.kind === "variable" && !member.modifiers.has("static")
    );
  let entity = within
    ? lookupIn(within, part.text, part.at)
    : lookup(isField ? scope.parent! : scope, part.text, part.at);
  if (isType && !within && entity && !KINDS_IN_TYPE_POSITION.has(entity.kind)) {
    entity = lookup(scope.checker.global, part.text, part.at) ?? entity;
  }
  entity ??= isType && !within && !part.templateArguments ? assumeClass(scope, part) : undefined;
  if (!entity) throw unknownNameError(scope, part, within, isType);
  if (entity.kind === "error") throw entity.error(part.at);
  if (entity.kind === "functions" && !entity.overloads[0]?.owner) rejectUnreadableOverload(scope, part);
  if (!part.templateArguments || entity.kind === "functions") return entity;
  // Inside a class template, its own name means this instance unless arguments follow.
  if (entity.kind === "type" && entity.declared.type.kind === "record") {
    if (entity.declared.type.missing) return entity;
    entity = lookup(entity.declared.type.scope.parent!, part.text, entity.declared.type.declaration.at) ?? entity;
  }
  if (entity.kind !== "template") {
    throw mismatch(
      entity.kind === "type" && isOpenEnded(entity.declared.type),
      `'${part.text}' is not a template.`,
      part.at,
    );
  }
  return instantiateTemplate(entity, resolveTemplateArguments(scope, part.templateArguments), part.at);
}

/** The scope that the qualifiers of `name` lead to, or `undefined` if it has none. */
export function resolveQualifiers(scope: Scope, name: NameSyntax): Scope | undefined {
  let within = name.global ? scope.checker.global : undefined;
  for (const part of name.qualifiers) {
    const entity = resolvePart(scope, within, part, true);
    if (entity.kind === "type") requireKnown(entity.declared.type);
    within = innerScope(entity);
    if (!within) throw new CppError("type", `'${part.text}' is not a class, an enum or a namespace.`, part.at);
  }
  return within;
}

export function resolveName(scope: Scope, name: NameSyntax, isType = false): Entity {
  return resolvePart(scope, resolveQualifiers(scope, name), name.last, isType);
}

export function resolveMember(scope: Scope, record: RecordType, name: NameSyntax): Entity {
  return resolvePart(scope, resolveQualifiers(record.scope, name) ?? record.scope, name.last, false);
}

/** Like `resolveName`, but gives `undefined` for any error except a limit. */
export function tryResolve(scope: Scope, name: NameSyntax): Entity | undefined {
  if (name.qualifiers.length === 0 && !name.last.templateArguments) return lookup(scope, name.last.text, name.last.at);
  try {
    return resolveName(scope, name);
  } catch (error) {
    if (error instanceof CppError && error.code !== "limit") return undefined;
    throw error;
  }
}
