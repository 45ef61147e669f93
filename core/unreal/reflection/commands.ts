/**
 * Flattens a replicated type into commands, as Unreal's `FRepLayout` makes its `FRepLayoutCmd`s. Each command compares,
 * copies and serializes one value. A type that cannot be replicated is an error here, before anything is sent.
 */
import {
  CppError,
  type EnumType,
  type Field,
  type Location,
  type RecordType,
  Reference,
  type Slots,
  type Type,
  typeName,
  unsupported,
  type Value,
} from "../../cpp/mod.ts";
import { type BitStream, ceilLog2, joinLabel, serializeName, serializeString } from "../../wire/mod.ts";
import type { Archive, EngineForArchives } from "../archives/archive.ts";
import { serializeNumber } from "../archives/number_encoding.ts";
import { identityTest } from "./identity.ts";
import { isInstancedStruct } from "./instanced_structs.ts";
import { type ShadowValue, shadowValueOf } from "./shadow_values.ts";
import {
  callNetSerialize,
  findNetSerialize,
  hasTrait,
  isProperty,
  missingTraitWarning,
  WRAPPED_SLOT,
  wrappedType,
} from "./structs.ts";

interface CommandCommon {
  /** The slots that lead to the value from its object, or from its array element. */
  readonly path: readonly number[];
  readonly label: string;
}

/** A value that is compared and sent as a whole. */
export interface ValueCommand extends CommandCommon {
  readonly kind: "value";
  readonly shadow: ShadowValue;
  /** An engine struct with `WithNetSharedSerialization`: its bits are the same for every connection. */
  readonly isShareable: boolean;
  /** A struct is loaded in place. */
  readonly serialize: (archive: Archive, value: Value) => Value;
}

export interface ArrayCommand extends CommandCommon {
  readonly kind: "array";
  readonly element: readonly Command[];
  readonly createElement: () => Value;
}

/** What one property handle stands for. A struct without a serializer of its own is one command for each member. */
export type Command = ValueCommand | ArrayCommand;

export function placeOf(command: Command, root: Reference): Reference {
  return command.path.length === 0 ? root : placeIn(command, root.get());
}

/** The place of a command that stands for a member of `struct`, or a part of one. */
export function placeIn({ path }: Command, struct: Value): Reference {
  let holder = struct as Slots;
  for (let depth = 0; depth < path.length - 1; depth++) holder = holder[path[depth]] as Slots;
  return new Reference(holder, path[path.length - 1]);
}

export function valueAt({ path }: Command, root: Value): Value {
  let value = root;
  for (let depth = 0; depth < path.length; depth++) value = (value as Slots)[path[depth]];
  return value;
}

/** Reflection appends a `_MAX` entry to an enum that lacks one, and the width covers that too. */
function enumBits({ enumerators }: EnumType): number {
  const largest = Math.max(0, ...[...enumerators.values()].map(Number));
  const hasMax = [...enumerators.keys()].some((name) => /(^|_)MAX$/i.test(name));
  return ceilLog2(largest + (hasMax ? 1 : 2));
}

function scalarSerializer(
  engine: EngineForArchives,
  type: Type,
  bitWidth: number | undefined,
  isName: boolean,
): ValueCommand["serialize"] | undefined {
  if (type.kind === "bool") return ({ stream }, value) => stream.flag(value as boolean);
  if (type.kind === "integer" && bitWidth === 1 && type.bits < 64) {
    return ({ stream }, value) => stream.field(value as number, 1);
  }
  if (type.kind === "integer" || type.kind === "float") {
    return ({ stream }, value) => serializeNumber(stream, type, value);
  }
  if (type.kind === "text") {
    return ({ stream }, value) => (isName ? serializeName : serializeString)(stream, value as string);
  }
  if (type.kind === "enum" && type.underlying.bits < 64 && type.enumerators.size > 0) {
    const width = Math.min(enumBits(type), type.underlying.bits);
    const note = "That an enum's width also covers its hidden _MAX entry is recalled, not confirmed.";
    return ({ stream }, value) => stream.within({ note }, () => stream.field(value as number, width));
  }
  if (type.kind !== "pointer" || type.target.kind !== "record" || !engine.isObjectClass(type.target)) return undefined;
  const record = type.target;
  return ({ stream, objects }, value) => objects.serialize(stream, value as Slots | null, record);
}

function structSerializer(engine: EngineForArchives, record: RecordType, name?: string): ValueCommand["serialize"] {
  const serializer = findNetSerialize(engine, record, name);
  return (archive, value) => {
    const succeeded = callNetSerialize(engine, serializer, value as Slots, archive);
    if (!succeeded) engine.log("warning", `LogProperty: Warning: Native NetSerialize ${record.name} failed.`);
    return value;
  };
}

export function isSentMember(field: Field): boolean {
  return isProperty(field) && !field.declaration.annotation!.specifiers.has("notreplicated");
}

export interface CommandSite extends CommandCommon {
  readonly at: Location;
  readonly bitWidth?: number;
  readonly isName?: boolean;
  /** The commands are only for comparing sizes. Game code does not send the type this way, so they raise no warning. */
  readonly isHypothetical?: boolean;
}

function refuseUnreplicable({ plainName, name }: RecordType, at: Location): void {
  if (/^T(Map|Set|SharedPtr|SharedRef|UniquePtr|StaticArray|Tuple)$/.test(plainName)) {
    throw new CppError("type", `A ${name} cannot be replicated.`, at);
  }
  if (/^(FPlane|FMatrix|TOptional)$/.test(plainName)) {
    throw unsupported(`replicating a ${name} outside a NetSerialize`, at);
  }
}

export function commandsFor(engine: EngineForArchives, type: Type, site: CommandSite): Command[] {
  const { path, label, at, isHypothetical } = site;
  const inside = (slot: number, part: string): CommandSite => ({
    path: [...path, slot],
    label: joinLabel(label, part),
    at,
    isHypothetical,
  });
  const whole = (serialize: ValueCommand["serialize"], isShareable = false): Command[] => {
    const shadow = shadowValueOf(engine, type, identityTest(engine, type, site.isName));
    return [{ kind: "value", path, label, shadow, isShareable, serialize }];
  };
  if (type.kind === "unknown") throw type.error;
  if (path.length > 64) throw new CppError("type", "A replicated struct cannot contain itself.", at);
  if (type.kind === "array") {
    return Array.from(
      { length: type.length },
      (_, index) => commandsFor(engine, type.element, inside(index, `[${index}]`)),
    ).flat();
  }
  if (type.kind === "list") {
    const element = commandsFor(engine, type.element, { path: [], label: "", at, isHypothetical });
    return [{ kind: "array", path, label, element, createElement: engine.program.creator(type.element, at) }];
  }
  if (type.kind === "record" && type.isEngine) refuseUnreplicable(type, at);
  // `__NetSerialize` marks a class such as `FText`, which in Unreal has a property type of its own.
  if (type.kind === "record" && type.isEngine && engine.program.member(type, "__NetSerialize")) {
    return whole(structSerializer(engine, type, "__NetSerialize"));
  }
  if (type.kind === "record" && isInstancedStruct(type)) return whole(structSerializer(engine, type));
  const wrapped = wrappedType(type);
  if (wrapped) return commandsFor(engine, wrapped, { ...inside(WRAPPED_SLOT, ""), isName: typeName(type) === "FName" });
  if (type.kind === "record" && type.annotation?.at.text === "USTRUCT") {
    if (hasTrait(engine, type, "WithNetDeltaSerializer")) {
      throw unsupported("a delta-serialized struct anywhere but directly in a replicated property", at);
    }
    if (hasTrait(engine, type, "WithNetSerializer")) {
      // A game's own trait is ignored: labelled packets are never shared, so its NetSerialize would run more often in them.
      return whole(
        structSerializer(engine, type),
        type.isEngine && hasTrait(engine, type, "WithNetSharedSerialization"),
      );
    }
    const missing = type.lineage().find((ancestor) => ancestor.missing)?.missing;
    if (missing) throw missing;
    const unused = type.isEngine
      ? undefined
      : type.members.find((member) => member.kind === "function" && member.name.last.text === "NetSerialize");
    if (unused && !isHypothetical) engine.report(missingTraitWarning(type, unused.at));
    return type.fields.filter(isSentMember)
      .flatMap(({ declared, slot, name, bitWidth }) =>
        commandsFor(engine, declared.type, { ...inside(slot, name), bitWidth })
      );
  }
  const serialize = scalarSerializer(engine, type, site.bitWidth, site.isName ?? false);
  if (serialize) return whole(serialize);
  if (type.kind === "record" && type.isEngine && type.name.startsWith("F")) {
    throw unsupported(`replicating a ${type.name}`, at);
  }
  const hint = type.kind === "record" && !type.isEngine ? " Make it a USTRUCT." : "";
  throw new CppError("type", `A ${typeName(type)} cannot be replicated.${hint}`, at);
}

const MAX_ARRAY_LENGTH = 0xffff;

/** Moves a `u16` length, and sizes a loaded array to it. */
export function serializeLength(stream: BitStream, command: ArrayCommand, elements: Slots): void {
  if (elements.length > MAX_ARRAY_LENGTH) {
    stream.fail(`an array of ${elements.length} elements is too long to replicate`);
  }
  const length = stream.field(elements.length, 16, "Num");
  if (stream.saving || stream.error) return;
  elements.length = Math.min(elements.length, length);
  while (elements.length < length) elements.push(command.createElement());
}

/** Moves every member and element, with no handles, as Unreal sends an RPC's parameter. */
export function serializeWhole(archive: Archive, commands: readonly Command[], root: Reference): void {
  const { stream } = archive;
  for (const command of commands) {
    const place = placeOf(command, root);
    stream.part(command.label, () => {
      if (command.kind === "value") {
        const moved = command.serialize(archive, place.get());
        return stream.saving ? undefined : place.set(moved);
      }
      const elements = place.get() as Slots;
      serializeLength(stream, command, elements);
      for (let index = 0; index < elements.length && !stream.error; index++) {
        stream.part(`[${index}]`, () => serializeWhole(archive, command.element, new Reference(elements, index)));
      }
    });
  }
}
