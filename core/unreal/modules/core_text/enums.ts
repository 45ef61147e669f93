/** `UEnum`, with the entries that the header tool would register. */
import { CppError, type EnumType, type Slots, typeName, type Value } from "../../../cpp/mod.ts";
import { allocateObject } from "../../world/objects.ts";
import { type NativeTable, typeArgument } from "../native.ts";

type Entry = readonly [name: string, value: bigint];

const entriesByObject = new WeakMap<Slots, readonly Entry[]>();
const entriesIn = (object: Value): readonly Entry[] => entriesByObject.get(object as Slots) ?? [];

/** What all the names start with, up to an underscore. */
function sharedPrefix(names: readonly string[]): string | undefined {
  const words = names[0]?.split("_") ?? [];
  return words.map((_, dropped) => words.slice(0, -1 - dropped).join("_"))
    .find((prefix) => prefix && names.every((name) => name.startsWith(`${prefix}_`)));
}

function entriesOf(type: EnumType, enumName: string, isQualified: boolean): Entry[] {
  const entries = [...type.enumerators].map(([name, value]): Entry => [name, BigInt(value)]);
  const names = entries.map(([name]) => name);
  const last = `${sharedPrefix(names) ?? enumName}_MAX`;
  if (!names.some((name) => name.toUpperCase() === "MAX" || name.toUpperCase() === last.toUpperCase())) {
    entries.push([last, entries.reduce((most, [, value]) => value > most ? value : most, -1n) + 1n]);
  }
  return entries.map(([name, value]) => [isQualified ? `${enumName}::${name}` : name, value]);
}

export const ENUM_NATIVES: NativeTable = {
  StaticEnum: (engine, entity) => {
    const type = typeArgument(entity);
    if (type.kind !== "enum") throw new CppError("type", `${typeName(type)} is not an enum.`, entity.origin!);
    // The header tool knows `namespace EFoo { enum Type }` by the namespace's name.
    const namespace = type.declaration.isScoped ? undefined : type.scope.parent?.name;
    const name = namespace || type.declaration.name;
    const { slots } = allocateObject(engine, engine.record("UEnum"), name);
    entriesByObject.set(slots, entriesOf(type, name, type.declaration.isScoped || Boolean(namespace)));
    return () => slots;
  },
  "UEnum::NumEnums": () => ([object]) => entriesIn(object).length,
  "UEnum::GetNameByIndex": (engine) => ([object, index]) => [
    engine.record("FName"),
    entriesIn(object)[index as number]?.[0] ?? "None",
  ],
  "UEnum::GetValueByIndex": () => ([object, index]) => entriesIn(object)[index as number]?.[1] ?? -1n,
};
