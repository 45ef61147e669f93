import { CppError, ENGINE_FILE, type Location } from "../diagnostics.ts";
import type { Access } from "../syntax/tree.ts";
import type { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";

/** Friends are matched by name alone. */
export function requireAccess(scope: Scope, owner: RecordType, access: Access, name: string, at: Location): void {
  if (access === "public" || at.file === ENGINE_FILE) return;
  const { friendNames } = owner.scope.indexes[0];
  for (const { record, body } of scope.outwards()) {
    if (body?.privileged || friendNames.has(body?.owner?.name ?? "")) return;
    if (record && (record === owner || friendNames.has(record.plainName))) return;
    if (access === "protected" && record?.derivesFrom(owner)) return;
  }
  throw new CppError("type", `'${name}' is ${access} in ${owner.name}, so it cannot be used from here.`, at);
}
