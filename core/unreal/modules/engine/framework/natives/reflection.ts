/** What the engine's templates need to know of enums and of handlers. */
import { CppError, type EnumType, type FunctionEntity, type Slots, typeName } from "../../../../../cpp/mod.ts";
import type { Engine } from "../../../../engine.ts";
import { allocateObject } from "../../../../objects.ts";
import { WRAPPED_SLOT } from "../../../../structs.ts";
import { type NativeTable, typeArgument } from "../../../native.ts";

const enumObjects = new WeakMap<Engine, Map<EnumType, Slots>>();

/** The header tool appends a `_MAX` entry to an enum that lacks one. */
function describeEnum(engine: Engine, type: EnumType): Slots {
  const { name: own, isScoped } = type.declaration;
  const home = isScoped ? undefined : [...engine.program.declarations, ...engine.modules.prelude.declarations]
    .find((entry) => entry.kind === "namespace" && entry.members.includes(type.declaration));
  const isNamespaced = home?.kind === "namespace";
  const name = isNamespaced ? home.name : own;
  const entries = [...type.enumerators].map(([key, value]): [string, bigint] => [key, BigInt(value)]);
  if (!entries.some(([key]) => /(^|_)MAX$/i.test(key))) {
    const prefix = /^\w+_/.exec(entries[0]?.[0] ?? "")?.[0];
    const shared = prefix && entries.every(([key]) => key.startsWith(prefix)) ? prefix : `${name}_`;
    entries.push([`${shared}MAX`, entries.reduce((most, [, value]) => value > most ? value : most, -1n) + 1n]);
  }
  const { slots } = allocateObject(engine, engine.record("UEnum"), name);
  const fill = (member: string, values: Slots): void => {
    const { declared, slot } = engine.record("UEnum").field(member)!;
    slots[slot] = [declared.type];
    (slots[slot] as Slots)[WRAPPED_SLOT] = values;
  };
  fill("__Names", entries.map(([key]) => engine.newString(isScoped || isNamespaced ? `${name}::${key}` : key)));
  fill("__Values", entries.map(([, value]) => value));
  return slots;
}

function handlerOf(entity: FunctionEntity): FunctionEntity {
  const type = typeArgument(entity);
  const handler = type.kind === "function" ? type.overloads.find((entry) => entry.kind === "function") : undefined;
  if (handler) return handler;
  throw new CppError("type", `An input's handler must be a member function, not ${typeName(type)}.`, entity.origin!);
}

export const REFLECTION_NATIVES: NativeTable = {
  StaticEnum: (engine, entity) => {
    const type = typeArgument(entity);
    if (type.kind !== "enum") throw new CppError("type", `${typeName(type)} is not an enum.`, entity.origin!);
    const known = enumObjects.get(engine) ?? new Map<EnumType, Slots>();
    enumObjects.set(engine, known);
    return () => known.get(type) ?? known.set(type, describeEnum(engine, type)).get(type);
  },
  __ParameterCount: (_, entity) => () => handlerOf(entity).parameters.length,
  __TakesFirst: (_, entity) => () => handlerOf(entity).parameters[0]?.declared.type === typeArgument(entity, 1),
};
