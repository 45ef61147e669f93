/**
 * Reports names that are used above their declarations, which lookup itself would accept. Order is judged only within
 * one file, since the order of files depends on headers that may not have been given.
 */
import { comesAfter, CppError, diagnostic, type Location } from "../diagnostics.ts";
import type { NameSyntax, RecordDeclaration } from "../syntax/tree.ts";
import type { Entity } from "./entities.ts";
import { lookup, lookupOwn } from "./lookup.ts";
import type { Scope } from "./scope.ts";
import type { Type } from "./types.ts";

/** Whether `at` comes after `use` in the same C++ file. */
function isBelow(at: Location, use: Location): boolean {
  return comesAfter(at, use) && /\.(h|hpp|cpp)$/i.test(at.file);
}

/** Whether `scope` is inside a template, which may use whatever is declared where it is instantiated. */
function isInTemplate(scope: Scope): boolean {
  return [...scope.outwards()].some(({ record, body }) =>
    record?.declaration.template !== undefined || body?.owner?.declaration.template !== undefined
  );
}

/** Throws if a global function or variable is used above all of its declarations. */
export function requireDeclaredBefore(scope: Scope, { last: { text, at } }: NameSyntax, entity: Entity): void {
  const { global } = scope.checker;
  const meant = global.linkages?.has(text) ? lookupOwn(global, text, at) : global.known(text);
  if (meant !== entity || scope.body?.privileged) return;
  const [own, engines] = global.indexes.map(({ byName }) => byName.get(text));
  if (engines || !own?.every((declaration) => isBelow(declaration.at, at)) || isInTemplate(scope)) return;
  const befriends = ({ indexes }: Scope): boolean => indexes.some(({ friendNames }) => friendNames.has(text));
  if ([...scope.outwards()].some(befriends)) return;
  const message = `'${text}' is used before it is declared, on line ${
    own[0].at.line
  }. Move that up, or declare it above.`;
  throw new CppError("type", message, at);
}

/**
 * Reports a specialisation for a type that is not declared above it, which would otherwise silently never be chosen.
 */
export function checkSpecializedTypes(scope: Scope, declaration: RecordDeclaration): void {
  for (const argument of declaration.name.last.templateArguments ?? []) {
    if (argument.kind !== "type" || argument.type.kind !== "named" || argument.type.name.qualifiers.length > 0) {
      continue;
    }
    const { text, at } = argument.type.name.last;
    const found = [...scope.outwards()].flatMap(({ indexes }) =>
      indexes.flatMap(({ byName }) => byName.get(text) ?? [])
    );
    if (found.length > 0 && found.every((other) => isBelow(other.at, at))) {
      const message = `'${text}' is used before it is declared, on line ${found[0].at.line}. Move this below it.`;
      throw new CppError("type", message, at);
    }
    if (found.length > 0 || lookup(scope, text, at)) continue;
    const message =
      `'${text}' is not declared in these files, so this specialisation of ${declaration.name.last.text} does nothing.`;
    scope.checker.report(diagnostic("warning", "skipped-declaration", message, at));
  }
}

/** Throws if a member is held by value above the definition of its class. */
export function requireDefinedBefore(scope: Scope, type: Type, use: Location): void {
  if (type.kind !== "record" || type.declaration.template || !isBelow(type.declaration.at, use)) return;
  if (isInTemplate(scope)) return;
  const message = `${type.name} is used before it is defined, on line ${type.declaration.at.line}. Move it up.`;
  throw new CppError("type", message, use);
}
