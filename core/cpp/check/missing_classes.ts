/**
 * Stand-ins for classes that code points to or derives from, but that no file declares. Unreal's name prefixes suggest
 * a base class, and the error for a use that needs more is kept in `missing`.
 */
import { CppError, ENGINE_FILE, UnknownNameError } from "../diagnostics.ts";
import { type NamePart, simpleName } from "../syntax/tree.ts";
import { type Entity, typeEntity } from "./entities.ts";
import { RecordType } from "./record_type.ts";
import type { Scope } from "./scope.ts";
import { unknownNameError } from "./unknown_names.ts";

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
  // The layer outlives this program, and the next may take the same name to have another base.
  const key = outer === layer.root ? `${text}:${base}` : text;
  let record = classes.get(key);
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
    classes.set(key, record);
  }
  if (use.file !== ENGINE_FILE && record.missing === record.missingInEngine) record.missing = error();
  return record;
}

/** A stand-in for an undeclared class, if the host can tell its base from its name, as from the `A` of `AHero`. */
export function assumeClass(scope: Scope, part: NamePart): Entity | undefined {
  const { checker } = scope;
  const base = checker.host.assumedBase(part.text);
  if (base === undefined || (part.at.file !== ENGINE_FILE && checker.unreadableWith(part.text))) return undefined;
  return typeEntity(missingClass(scope, part, base, () => unknownNameError(scope, part, undefined, true)));
}
