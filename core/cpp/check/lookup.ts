/**
 * Looks up one identifier in a scope, its bases, the namespaces that it uses and the scopes around it. A declaration is
 * given its meaning at the first lookup that finds it, and keeps that meaning.
 */
import { comesAfter, CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import { isTranslationUnit } from "../preprocess/source_tree.ts";
import type { Declaration, NameSyntax } from "../syntax/tree.ts";
import type { QualifiedDeclaration } from "./checker_host.ts";
import type { DeclarationIndex } from "./declaration_index.ts";
import { defineEntity } from "./declarations.ts";
import { type Entity, typeEntity } from "./entities.ts";
import { Linkage, mayDependOnFile, type Meaning } from "./linkage.ts";
import { tryResolve } from "./name_resolution.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { isImplicitlyDeclared } from "./special_members.ts";
import { isMadeFrom } from "./templates.ts";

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

/**
 * What `scope` itself declares under `name`. `from` is the place of the use, as files may differ in what they see. Most
 * lookups find nothing, so that path allocates nothing.
 */
export function lookupOwn(scope: Scope, name: string, from?: Location): Entity | undefined {
  if (!scope.parent) {
    const { checker, layer } = scope;
    const isOwn = checker.ownNames.has(name);
    if (isOwn) layer.gameContacts++;
    scope = isOwn ? checker.global : layer.root;
  }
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
  return scope.entities.has(name) ? undefined : firstMeaning(scope, name, inside, candidates, from);
}

/** Gives `name` its meaning. This is apart from `lookupOwn`, as a function with closures allocates at every call. */
function firstMeaning(
  scope: Scope,
  name: string,
  inside: readonly Declaration[],
  candidates: readonly QualifiedDeclaration[] | undefined,
  from: Location | undefined,
): Entity | undefined {
  const linkage = inside === NONE || scope.record || scope.body || scope.isShared
    ? undefined
    : linkageOf(scope, name, inside);
  if (!linkage) {
    return define(
      scope,
      name,
      inside,
      candidates,
      (entity) => scope.entities.set(name, entity),
      () => scope.entities.delete(name),
    );
  }
  return linkage.resolve(from, (meaning: Meaning) => {
    const keep = (entity?: Entity): unknown => meaning.entity = entity;
    const outside = meaning === linkage.shared
      ? candidates
      : candidates?.filter(({ declaration }) =>
        meaning.declarations.some(({ at }) => scope.checker.files.tree.seenFrom(declaration.at.file).has(at.file))
      );
    return meaning.entity ?? define(scope, name, meaning.declarations, outside, keep, keep);
  });
}

/** The meanings of `name` by file, or `undefined` if it means the same in every file, as most names do. */
function linkageOf(scope: Scope, name: string, declarations: readonly Declaration[]): Linkage | undefined {
  const known = scope.linkages?.get(name);
  if (known || !mayDependOnFile(declarations)) return known;
  const linkage = new Linkage(name, declarations, scope.checker.files.tree);
  if (linkage.isTheSameEverywhere) return undefined;
  (scope.linkages ??= new Map()).set(name, linkage);
  return linkage;
}

function define(
  scope: Scope,
  name: string,
  inside: readonly Declaration[],
  candidates: readonly QualifiedDeclaration[] | undefined,
  keep: (entity: Entity | undefined) => void,
  forget: () => void,
): Entity | undefined {
  const circular = (): CppError => new CppError("type", `'${name}' is defined in terms of itself.`, inside[0].at);
  keep(inside.length > 0 ? { kind: "error", error: circular } : undefined);
  try {
    const { at } = inside[0] ?? candidates?.[0].declaration ?? scope.record!.declaration;
    const entity = scope.checker.budget.defining(
      at,
      () =>
        scope.layer.definingIn(
          scope,
          () => defineEntity(scope, name, inside, candidates ? qualifiedDeclarations(scope, candidates) : NONE),
        ),
    );
    // An overload that could not be read might have been the best one.
    if (entity?.kind === "functions") {
      for (const { unreadable } of scope.indexes) {
        for (const { words, error, at } of unreadable) {
          if (words.has(name) && (scope.record || !scope.checker.files.tree.isFromFolder(at.file))) throw error;
        }
      }
    }
    keep(entity);
    return entity;
  } catch (error) {
    forget();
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

/** The scopes whose using-directives are being followed, since namespaces may use each other in a circle. */
const searching = new Set<Scope>();

/** Looks in `scope`, its bases and the namespaces it uses. */
export function lookupIn(scope: Scope, name: string, from?: Location): Entity | undefined {
  const own = lookupOwnOrUsed(scope, name, from);
  if (own || !scope.record) return own;
  for (const ancestor of scope.record.lineage()) {
    const found = ancestor === scope.record ? undefined : lookupOwnOrUsed(ancestor.scope, name, from);
    if (found) return found;
  }
  return undefined;
}

/** Whether a `using namespace` applies at `from`. One in a .cpp stays there, and one in a header holds everywhere. */
function holdsAt({ checker: { files: { tree } } }: Scope, { file }: Location, from: Location | undefined): boolean {
  if (!from || !tree.isProjectFile(from.file)) {
    return !tree.isFromFolder(file) || tree.seenFrom(from?.file ?? "").has(file);
  }
  return isTranslationUnit(file) ? tree.partsAround(from.file).has(file) : true;
}

function lookupOwnOrUsed(scope: Scope, name: string, from: Location | undefined): Entity | undefined {
  let found = lookupOwn(scope, name, from);
  if (scope.indexes.length === 0) return found;
  const isSettled = found !== undefined && (found.kind !== "functions" || scope.record !== undefined);
  if (isSettled || !scope.indexes.some(usesNamespaces) || searching.has(scope)) return found;
  searching.add(scope);
  try {
    for (const used of scope.indexes.flatMap((index) => index.usedNamespaces)) {
      if (!scope.body && !holdsAt(scope, used.last.at, from)) continue;
      scope.checker.budget.step(used.last.at);
      const namespace = tryResolve(scope, used);
      const inner = namespace && innerScope(namespace);
      found = joinOverloads(found, inner && lookupIn(inner, name, from));
    }
    return found;
  } finally {
    searching.delete(scope);
  }
}

/** Whether the namespace `scope` gets `name` only further down the file, so that an outer one is still meant. */
function isDeclaredOnlyBelow(scope: Scope, name: string, use: Location): boolean {
  if (scope.name === undefined || scope.record || scope.body || scope.isShared || !scope.parent) return false;
  const places = scope.indexes.flatMap(({ byName, usedNamespaces }) =>
    byName.get(name)?.map(({ at }) => at) ?? usedNamespaces.map(({ last }) => last.at)
  );
  return places.length > 0 && use.file !== ENGINE_FILE && places.every((at) => comesAfter(at, use));
}

/**
 * Whether `name` is a member only of bases that depend on a template parameter. C++ does not look there for a plain
 * name. Visual C++ may, so such a member is still used if nothing outside has the name.
 */
function isOnlyInDependentBases(record: RecordType, name: string, from: Location | undefined): boolean {
  const { dependentBases } = record;
  return dependentBases.length > 0 && !lookupOwn(record.scope, name, from) &&
    !record.bases.some((base) => !dependentBases.includes(base) && lookupIn(base.scope, name, from));
}

/** Looks in `scope`, and then in each scope around it. */
export function lookup(scope: Scope, name: string, from?: Location): Entity | undefined {
  for (let current: Scope | undefined = scope; current; current = current.parent) {
    const hidden = from && isDeclaredOnlyBelow(current, name, from) && lookup(current.parent!, name, from);
    if (hidden) return hidden;
    const found = lookupIn(current, name, from);
    if (!found) continue;
    if (current.record && !current.record.isEngine && isOnlyInDependentBases(current.record, name, from)) {
      return lookup(current.parent!, name, from) ?? found;
    }
    const isBorrowed = found.kind === "functions" && !current.record && !lookupOwn(current, name, from);
    return isBorrowed && current.parent ? joinOverloads(found, lookup(current.parent, name, from)) : found;
  }
  return undefined;
}

export function innerScope(entity: Entity): Scope | undefined {
  if (entity.kind === "namespace") return entity.scope;
  return entity.kind === "type" && "scope" in entity.declared.type ? entity.declared.type.scope : undefined;
}
