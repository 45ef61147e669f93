import { CppError, ENGINE_FILE, type Location, mismatch, UnknownNameError } from "../diagnostics.ts";
import { isTranslationUnit } from "../syntax/source_tree.ts";
import { type Declaration, type NamePart, type NameSyntax, simpleName } from "../syntax/tree.ts";
import type { QualifiedDeclaration } from "./checker.ts";
import type { DeclarationIndex } from "./declaration_index.ts";
import { defineEntity } from "./declarations.ts";
import { type Entity, typeEntity } from "./entities.ts";
import { isImplicitlyDeclared } from "./functions.ts";
import { Linkage, mayDependOnFile, type Meaning } from "./linkage.ts";
import { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { instantiateTemplate, isMadeFrom, resolveTemplateArguments } from "./templates.ts";
import { isOpenEnded, requireKnown } from "./types.ts";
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

/**
 * What `scope` itself declares under `name`. `from` is the place of the use, as files may differ in what they see. Most
 * lookups find nothing, so that way allocates nothing.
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
  if (scope.entities.has(name)) return undefined;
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

/** Absent if `name` means the same in every file, as most do. */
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
    const entity = scope.checker.defining(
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

/** A `using namespace` in a .cpp stays there. One in a header holds everywhere. */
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
      scope.checker.step(used.last.at);
      const namespace = tryResolve(scope, used);
      const inner = namespace && innerScope(namespace);
      found = joinOverloads(found, inner && lookupIn(inner, name, from));
    }
    return found;
  } finally {
    searching.delete(scope);
  }
}

export function lookup(scope: Scope, name: string, from?: Location): Entity | undefined {
  for (let current: Scope | undefined = scope; current; current = current.parent) {
    const found = lookupIn(current, name, from);
    if (!found) continue;
    const isBorrowed = found.kind === "functions" && !current.record && !lookupOwn(current, name, from);
    return isBorrowed && current.parent ? joinOverloads(found, lookup(current.parent, name, from)) : found;
  }
  return undefined;
}

function innerScope(entity: Entity): Scope | undefined {
  if (entity.kind === "namespace") return entity.scope;
  return entity.kind === "type" && "scope" in entity.declared.type ? entity.declared.type.scope : undefined;
}

/** The stand-in for an undeclared class, which has no members of its own. `base` is a name, or "" for none. */
export function missingClass(
  scope: Scope,
  { text, at: use }: NamePart,
  base: string,
  error: () => CppError,
): RecordType {
  const { checker, layer } = scope;
  const [classes, outer] = layer.engine.words.has(text)
    ? [layer.missingClasses, layer.root]
    : [checker.assumedClasses, checker.global];
  let record = classes.get(text);
  if (!record) {
    const at = { ...use, file: ENGINE_FILE };
    const bases = base === "" ? [] : [{ kind: "named", name: simpleName(at, base), at } as const];
    const annotation = base === "" ? undefined : { at: { ...at, text: "UCLASS" }, specifiers: new Map() };
    const name = simpleName(at, text);
    record = new RecordType(
      text,
      { kind: "record", name, bases, members: [], isUnion: false, at, access: "public", annotation },
      outer,
    );
    record.missing = record.missingInEngine = new UnknownNameError(
      "unsupported",
      `RepLab does not support the engine's ${text}.`,
      at,
    );
    classes.set(text, record);
  }
  if (use.file !== ENGINE_FILE && record.missing === record.missingInEngine) record.missing = error();
  return record;
}

/** Unreal's prefixes tell enough about an undeclared class to point to it. */
function assumeClass(scope: Scope, part: NamePart): Entity | undefined {
  const { checker } = scope;
  const base = checker.host.assumedBase(part.text);
  if (base === undefined || (part.at.file !== ENGINE_FILE && checker.unreadableWith(part.text))) return undefined;
  return typeEntity(missingClass(scope, part, base, () => unknownNameError(scope, part, undefined, true)));
}

/** In a folder, an overload that could not be read matters only to the files that include it. */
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
  if (isType && !within && entity && !/^(type|template|namespace|pack|error|constant)$/.test(entity.kind)) {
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

export function tryResolve(scope: Scope, name: NameSyntax): Entity | undefined {
  if (name.qualifiers.length === 0 && !name.last.templateArguments) return lookup(scope, name.last.text, name.last.at);
  try {
    return resolveName(scope, name);
  } catch (error) {
    if (error instanceof CppError && error.code !== "limit") return undefined;
    throw error;
  }
}
