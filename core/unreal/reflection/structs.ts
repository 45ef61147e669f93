/**
 * What Unreal's `UScriptStruct::ICppStructOps` knows of a struct: its traits, and how to call its `NetSerialize`. Also
 * the wrappers, such as `FString`, which are classes in C++ and single properties to reflection.
 */
import {
  CppError,
  type Diagnostic,
  diagnostic,
  type Field,
  type FunctionEntity,
  type Location,
  type RecordType,
  Reference,
  type Slots,
  type Type,
} from "../../cpp/mod.ts";
import type { Archive, EngineForArchives } from "../archives/archive.ts";
import type { EngineProgram } from "../engine_program.ts";

/** Whether `TStructOpsTypeTraits<record>` sets this flag. Traits are not inherited. */
export function hasTrait(engine: EngineProgram, record: RecordType, trait: string): boolean {
  const traits = engine.program.instantiate("TStructOpsTypeTraits", record, record.declaration.at);
  // Reading `fields` completes the class, which gives its enumerators their values.
  void traits.fields;
  const flag = engine.program.member(traits, trait);
  if (flag?.kind !== "constant" || !flag.value) return false;
  const { at } = traits.declaration;
  if (!/\.cpp$/i.test(at.file) || !/\.(h|hpp)$/i.test(record.declaration.at.file)) return true;
  const message =
    `The engine's generated code sees only the header of ${record.name}, so these traits do not count. Move them there.`;
  engine.report(diagnostic("warning", "hidden-trait", message, at));
  return false;
}

export function missingTraitWarning(record: RecordType, at: Location): Diagnostic {
  const message =
    `The engine never calls this NetSerialize, and sends ${record.name} member by member instead. Add: template<> struct ` +
    `TStructOpsTypeTraits<${record.name}> : public TStructOpsTypeTraitsBase2<${record.name}> { enum { WithNetSerializer = true }; };`;
  return diagnostic("warning", "missing-trait", message, at);
}

export function isProperty(field: Field): boolean {
  return field.declaration.annotation?.at.text === "UPROPERTY";
}

/** For a wrapper such as `FString`, `TArray` or `TObjectPtr`, the type of its `__Value`, which stands for the whole. */
export function wrappedType(type: Type): Type | undefined {
  if (type.kind !== "record" || !type.isEngine) return undefined;
  return type.fields[0]?.name === "__Value" ? type.fields[0].declared.type : undefined;
}

/** The slot of a wrapper's `__Value` field. */
export const WRAPPED_SLOT = 1;

export function findNetSerialize(engine: EngineProgram, record: RecordType, name = "NetSerialize"): FunctionEntity {
  const candidates = engine.program.methods(record, name);
  const found = candidates.find(({ parameters: [archive, map, success, extra] }) =>
    !extra && archive?.declared.type === engine.record("FArchive") && archive.declared.reference &&
    map?.declared.type.kind === "pointer" && success?.declared.type.kind === "bool" && success.declared.reference
  );
  if (found) {
    engine.program.reach(found);
    return found;
  }
  const message =
    `${record.name} needs a function of this form: bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess)`;
  const unreadable = record.scope.indexes[0].unreadable.find(({ words }) => words.has("NetSerialize"));
  const missingBase = record.lineage().find(({ missing }) => missing)?.missing;
  throw unreadable?.error ?? missingBase ?? new CppError("type", message, (candidates[0] ?? record).declaration.at);
}

/** For a struct of type `actual`, whose `GetScriptStruct` gives `claimed`. */
export function wrongScriptStructWarning(engine: EngineProgram, actual: RecordType, claimed: RecordType): Diagnostic {
  const [method] = engine.program.methods(actual, "GetScriptStruct");
  const message = `GetScriptStruct gives ${claimed.name} for a ${actual.name}, so the receiver makes a ` +
    `${claimed.name} and the rest is lost. If NetSerialize is virtual, Unreal also writes bits that the receiver ` +
    `does not read, which RepLab leaves out. Return ${actual.name}::StaticStruct().`;
  const { at } = method.owner === actual ? method.definition ?? method.declaration : actual.declaration;
  return diagnostic("warning", "wrong-script-struct", message, at);
}

/** Runs code that is handed `archive`. Nothing is assumed meanwhile, and the package map is the archive's. */
export function whileSerializing<T>(engine: EngineForArchives, archive: Archive, run: () => T): T {
  const { runtime, activeObjects } = engine;
  const { site, isSerializing } = runtime;
  runtime.isSerializing = true;
  engine.activeObjects = archive.objects;
  const result = run();
  runtime.site = site;
  runtime.isSerializing = isSerializing;
  engine.activeObjects = activeObjects;
  return result;
}

/** Returns `bOutSuccess`, which starts true. */
export function callNetSerialize(
  engine: EngineForArchives,
  serializer: FunctionEntity,
  value: Slots,
  archive: Archive,
): boolean {
  const success = new Reference([true], 0);
  const { runtime, program } = engine;
  whileSerializing(engine, archive, () => {
    runtime.site = runtime.blame((serializer.definition ?? serializer.declaration).at);
    program.call(serializer, value, archive.slots, archive.packageMap, success);
  });
  return success.get() === true;
}
