/**
 * Enforces `private` and `protected`, for members and for base classes.
 * The engine's own code and snippets are exempt.
 */
import { CppError, ENGINE_FILE, type Location, mismatch } from "../diagnostics.ts";
import type { Access } from "../syntax/tree.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import type { Type } from "./types.ts";

/** Whether the code at `at` is the engine's own, or a snippet. */
export function isExempt(scope: Scope, at: Location): boolean {
  return at.file === ENGINE_FILE || [...scope.outwards()].some(({ body }) => body?.privileged);
}

/** Whether code in `scope` may use a member of `owner`. Friends are matched by name alone. */
function mayAccess(scope: Scope, owner: RecordType, access: Access, at: Location): boolean {
  if (access === "public" || isExempt(scope, at)) return true;
  // Members such as `Role` were public in earlier engines.
  if (owner.isEngine && scope.body?.leniency === "assume") return true;
  const { friendNames } = owner.scope.indexes[0];
  return [...scope.outwards()].some(({ record, body }) =>
    friendNames.has(body?.owner?.name ?? "") ||
    (record && (record === owner || friendNames.has(record.plainName))) ||
    (access === "protected" && record?.derivesFrom(owner))
  );
}

export function requireAccess(scope: Scope, owner: RecordType, access: Access, name: string, at: Location): void {
  if (mayAccess(scope, owner, access, at)) return;
  throw mismatch(owner.isEngine, `'${name}' is ${access} in ${owner.name}, so it cannot be used from here.`, at);
}

/** Throws unless `to` is an accessible base of `from`. A using-declaration may have made the one `member` public. */
export function requireAccessibleBase(scope: Scope, from: Type, to: Type, at: Location, member = ""): void {
  if (from.kind !== "record" || to.kind !== "record") return;
  for (let record = from; record !== to && !record.isEngine;) {
    const index = record.bases.findIndex((base) => base.derivesFrom(to));
    if (index < 0 || record.scope.indexes[0].byName.get(member)?.some(({ kind }) => kind === "using")) return;
    const { access = "public" } = record.declaration.bases[index];
    const { name } = record.bases[index];
    if (!mayAccess(scope, record, access, at)) {
      const message =
        `${name} is a ${access} base of ${record.name}, so it cannot be used from here. Write ': public ${name}'.`;
      throw new CppError("type", message, at);
    }
    record = record.bases[index];
  }
}
