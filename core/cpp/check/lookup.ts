import { CppError } from "../diagnostics.ts";
import { type Declaration, type NamePart, type NameSyntax, simpleName } from "../syntax/tree.ts";
import type { QualifiedDeclaration } from "./checker.ts";
import type { DeclarationIndex } from "./declaration_index.ts";
import { defineEntity } from "./declarations.ts";
import { type Entity, typeEntity } from "./entities.ts";
import { isImplicitlyDeclared } from "./functions.ts";
import { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { instantiateTemplate, isMadeFrom, resolveTemplateArguments } from "./templates.ts";
import { requireKnown } from "./types.ts";
import { unknownNameError } from "./unknown_names.ts";

const NONE: readonly Declaration[] = [];

/** The definitions of `scope`'s members that are among `candidates`. */
function qualifiedDeclarations(scope: Scope, candidates: readonly QualifiedDeclaration[]): Declaration[] {
  const ownsIt = (outer: Scope, { name: { qualifiers }, template }: Declaration & { name: NameSyntax }): boolean => {
    const patterns = qualifiers.at(-1)!.templateArguments;
    if (patterns && template?.length) return scope.record !== undefined && isMadeFrom(scope.record, patterns, template);
    const owner = tryResolve(outer, { qualifiers: qualifiers.slice(0, -1), last: qualifiers.at(-1)! });
    return owner !== undefined && innerScope(owner) === scope;
  };
  return candidates.filter(({ declaration, scope: outer }) => ownsIt(outer, declaration))
    .map(({ declaration }) => declaration);
}

/** What `scope` itself declares under `name`. Most lookups find nothing, so that way allocates nothing. */
export function lookupOwn(scope: Scope, name: string): Entity | undefined {
  const known = scope.known(name);
  if (known || scope.indexes.length === 0) return known;
  if (name === "__base") return scope.record?.base && typeEntity(scope.record.base);
  let inside = NONE;
  for (const index of scope.indexes) {
    const found = index.byName.get(name);
    if (found) inside = inside === NONE ? found : inside.concat(found);
  }
  const candidates = scope.name === undefined ? undefined : scope.checker.qualified.get(scope.name)?.get(name);
  if (inside === NONE && !candidates && !(scope.record && isImplicitlyDeclared(name))) return undefined;
  return scope.entities.has(name) ? undefined : define(scope, name, inside, candidates);
}

function define(
  scope: Scope,
  name: string,
  inside: readonly Declaration[],
  candidates: readonly QualifiedDeclaration[] | undefined,
): Entity | undefined {
  const circular = (): CppError => new CppError("type", `'${name}' is defined in terms of itself.`, inside[0].at);
  scope.entities.set(name, inside.length > 0 ? { kind: "error", error: circular } : undefined);
  try {
    const { at } = inside[0] ?? candidates?.[0].declaration ?? scope.record!.declaration;
    const entity = scope.checker.defining(
      at,
      () => defineEntity(scope, name, inside, candidates ? qualifiedDeclarations(scope, candidates) : NONE),
    );
    // An overload that could not be read might have been the best one.
    if (entity?.kind === "functions") {
      for (const { unreadable } of scope.indexes) {
        for (const { words, error } of unreadable) if (words.has(name)) throw error;
      }
    }
    scope.entities.set(name, entity);
    return entity;
  } catch (error) {
    scope.entities.delete(name);
    throw error;
  }
}

/** Functions that a using-directive brings in compete with the others of their name. */
function joinOverloads(first: Entity | undefined, second: Entity | undefined): Entity | undefined {
  if (first?.kind !== "functions" || second?.kind !== "functions") return first ?? second;
  return { kind: "functions", overloads: [...new Set([...first.overloads, ...second.overloads])] };
}

function usesNamespaces(index: DeclarationIndex): boolean {
  return index.usedNamespaces.length > 0;
}

const searching = new Set<Scope>();

/** Looks in `scope`, its bases and the namespaces it uses. */
export function lookupIn(scope: Scope, name: string): Entity | undefined {
  const own = lookupOwnOrUsed(scope, name);
  if (own || !scope.record) return own;
  for (const ancestor of scope.record.lineage()) {
    const found = ancestor === scope.record ? undefined : lookupOwnOrUsed(ancestor.scope, name);
    if (found) return found;
  }
  return undefined;
}

function lookupOwnOrUsed(scope: Scope, name: string): Entity | undefined {
  let found = lookupOwn(scope, name);
  if (scope.indexes.length === 0) return found;
  const isSettled = found !== undefined && (found.kind !== "functions" || scope.record !== undefined);
  if (isSettled || !scope.indexes.some(usesNamespaces) || searching.has(scope)) return found;
  searching.add(scope);
  try {
    for (const used of scope.indexes.flatMap((index) => index.usedNamespaces)) {
      scope.checker.step(used.last.at);
      const namespace = tryResolve(scope, used);
      const inner = namespace && innerScope(namespace);
      found = joinOverloads(found, inner && lookupIn(inner, name));
    }
    return found;
  } finally {
    searching.delete(scope);
  }
}

export function lookup(scope: Scope, name: string): Entity | undefined {
  for (let current: Scope | undefined = scope; current; current = current.parent) {
    const found = lookupIn(current, name);
    if (!found) continue;
    const isBorrowed = found.kind === "functions" && !current.record && !lookupOwn(current, name);
    return isBorrowed && current.parent ? joinOverloads(found, lookup(current.parent, name)) : found;
  }
  return undefined;
}

function innerScope(entity: Entity): Scope | undefined {
  if (entity.kind === "namespace") return entity.scope;
  return entity.kind === "type" && "scope" in entity.declared.type ? entity.declared.type.scope : undefined;
}

/** Unreal's prefixes tell enough about an undeclared class to point to it. */
function assumeClass(scope: Scope, { text, at }: NamePart): Entity | undefined {
  const { checker } = scope;
  const base = checker.host.assumedBase(text);
  if (base === undefined || checker.unreadableWith(text)) return undefined;
  let record = checker.assumedClasses.get(text);
  if (!record) {
    const bases = base === "" ? [] : [{ kind: "named", name: simpleName(at, base), at } as const];
    const name = simpleName(at, text);
    record = new RecordType(
      text,
      { kind: "record", name, bases, members: [], isUnion: false, at, access: "public" },
      checker.global,
    );
    record.missing = unknownNameError(scope, { text, at }, undefined, true);
    checker.assumedClasses.set(text, record);
  }
  return typeEntity(record);
}

function resolvePart(scope: Scope, within: Scope | undefined, part: NamePart, isType: boolean): Entity {
  let entity = within ? lookupIn(within, part.text) : lookup(scope, part.text);
  // A member may share its name with a type, as in `ETeam ETeam;`.
  if (isType && !within && entity && !/^(type|template|namespace|pack|error|constant)$/.test(entity.kind)) {
    entity = lookup(scope.checker.global, part.text) ?? entity;
  }
  entity ??= isType && !within && !part.templateArguments ? assumeClass(scope, part) : undefined;
  if (!entity) throw unknownNameError(scope, part, within, isType);
  if (entity.kind === "error") throw entity.error(part.at);
  if (!part.templateArguments || entity.kind === "functions") return entity;
  // Inside a class template, its own name means this instance unless arguments follow.
  if (entity.kind === "type" && entity.declared.type.kind === "record") {
    entity = lookup(entity.declared.type.scope.parent!, part.text) ?? entity;
  }
  if (entity.kind !== "template") throw new CppError("type", `'${part.text}' is not a template.`, part.at);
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

export function tryResolve(scope: Scope, name: NameSyntax): Entity | undefined {
  if (name.qualifiers.length === 0 && !name.last.templateArguments) return lookup(scope, name.last.text);
  try {
    return resolveName(scope, name);
  } catch (error) {
    if (error instanceof CppError && error.code !== "limit") return undefined;
    throw error;
  }
}
