/**
 * The natives of `FArchive` and of NetSerialization.h. They take values out of a frame, and core/wire has the
 * encodings. Saving never changes the variable that is passed.
 */
import {
  byteSize,
  CppError,
  fromMemory,
  type FunctionEntity,
  type RecordType,
  Reference,
  representation,
  requireKnown,
  type Slots,
  toMemory,
  type Type,
  type Typed,
  typeName,
  unsupported,
  type Value,
} from "../../../../cpp/mod.ts";
import * as wire from "../../../../wire/mod.ts";
import { type Archive, archiveIn } from "../../../archives/archive.ts";
import { serializeNumber } from "../../../archives/number_encoding.ts";
import { NET_HISTORY } from "../../../profile.ts";
import { WRAPPED_SLOT } from "../../../reflection/structs.ts";
import { engineObject } from "../../../world/objects.ts";
import {
  type EngineForNatives,
  type Native,
  type NativeFactory,
  type NativeTable,
  typeArgument,
} from "../../native.ts";

/** What one field costs in steps. With labels it costs more, which bounds how many spans a serializer can produce. */
export function fieldCost({ spans }: wire.BitStream): number {
  return spans ? 150 : 15;
}

/** A method that moves one variable. Only loading changes it. */
function variableMethod<T extends Value>(
  move: (stream: wire.BitStream, value: T, frame: Slots, engine: EngineForNatives) => T,
): NativeFactory {
  return (engine) => (frame) => {
    const { stream } = archiveIn(frame, 0);
    const variable = frame[1] as Reference;
    engine.runtime.charge(fieldCost(stream));
    const moved = move(stream, variable.get() as T, frame, engine);
    if (!stream.saving) variable.set(moved);
  };
}

function objectClass(
  engine: EngineForNatives,
  pointer: Type & { kind: "pointer" },
  entity: FunctionEntity,
): RecordType {
  const target = requireKnown(pointer.target);
  if (target.kind === "record" && engine.isObjectClass(target)) return target;
  throw new CppError(
    "type",
    `A ${typeName(pointer)} cannot be sent. Only a pointer to a UObject has a network id.`,
    entity.origin!,
  );
}

function streamOperator(engine: EngineForNatives, entity: FunctionEntity): Native {
  const { type } = entity.parameters[1].declared;
  const record = type.kind === "pointer" ? objectClass(engine, type, entity) : undefined;
  const move = (archive: Archive, value: Value): Value => {
    if (record) return archive.objects.serialize(archive.stream, value as Slots | null, record);
    if (type.kind === "bool") {
      if (archive.stream.spans) archive.wideBools.push(archive.stream.context);
      return wire.serializeBool32(archive.stream, value as boolean);
    }
    if (type.kind !== "record") return serializeNumber(archive.stream, type, value);
    engine.runtime.charge(4 * (value as string).length);
    if (type.name !== "FName") return wire.serializeString(archive.stream, value as string);
    if (archive.kind === "bits") throw engine.unsupportedHere("an FName in a bit archive that has no package map");
    return (archive.kind === "bytes" ? wire.serializeString : wire.serializeName)(archive.stream, value as string);
  };
  return (frame) => {
    const archive = archiveIn(frame, 1);
    const variable = type.kind === "record" ? new Reference(frame[2] as Slots, WRAPPED_SLOT) : frame[2] as Reference;
    engine.runtime.charge(fieldCost(archive.stream));
    const moved = move(archive, variable.get());
    if (!archive.stream.saving) variable.set(moved);
    return frame[1];
  };
}

/** Moves the low bits of memory. Loading clears the rest of the last byte it touches, and leaves later bytes alone. */
function serializeBits({ runtime }: EngineForNatives): Native {
  return (frame) => {
    const { stream, kind } = archiveIn(frame, 0);
    const pointer = frame[1] as Typed | null;
    const count = Number(frame[2]);
    if (count === 0) return undefined;
    if (!pointer || count < 0) {
      throw runtime.fault(pointer ? `Cannot serialize ${count} bits.` : "The pointer to serialize is null.");
    }
    const isArray = pointer.type.kind === "array";
    const type = pointer.type.kind === "array" ? pointer.type.element : pointer.type;
    const first = isArray ? new Reference(pointer.value as Slots, 0, true) : pointer.value as Reference;
    if (!/^(integer|float|bool)$/.test(representation(type).kind)) {
      throw unsupported(`sending the raw memory of a ${typeName(type)}; send its members one by one`, runtime.site);
    }
    const width = byteSize(type)! * 8;
    const available = width * (first.inArray ? first.slots.length - first.index : 1);
    if (count > available) {
      throw runtime.fault(
        `This moves ${count} bits, but the ${first.inArray ? "array" : typeName(type)} holds only ${available}.`,
      );
    }
    runtime.charge(fieldCost(stream) + count);
    if (type.kind === "bool" && count === 1 && kind !== "bytes") {
      const flag = stream.bits(first.get() ? 1 : 0, 1);
      if (!stream.saving) first.set(flag === 1);
      stream.label("", flag);
      return;
    }
    let moved: Value;
    for (let done = 0, index = first.index; done < count; done += width, index++) {
      const bits = Math.min(width, count - done);
      const memory = toMemory(first.slots[index], type);
      const touched = BigInt(Math.ceil(bits / 8) * 8);
      const onWire = kind === "bytes"
        ? BigInt.asUintN(bits, wire.wideBits(stream, memory, Number(touched)))
        : wire.wideBits(stream, memory, bits);
      moved = bits === width ? fromMemory(onWire, type) : onWire;
      if (!stream.saving) first.slots[index] = fromMemory(memory >> touched << touched | onWire, type);
    }
    stream.label("", count > width ? `${Math.ceil(count / width)} elements` : `${moved}`);
  };
}

/** Every vector and rotator is moved through this one, which V8 holds as plain doubles. */
const AXES: wire.Axes = [0.5, 0.5, 0.5];

/** The first three fields of a vector or a rotator. A loading stream ignores the value that it is given, so it gets zeros. */
function tripleToSend({ saving }: wire.BitStream, value: Slots): wire.Axes {
  for (let axis = 0; axis < 3; axis++) AXES[axis] = saving ? value[axis + 1] as number : 0;
  return AXES;
}

function storeLoaded({ saving }: wire.BitStream, value: Slots, moved: wire.Triple): void {
  if (saving) return;
  // A component that has not changed is left alone, since V8 allocates when it stores a fraction.
  for (let axis = 0; axis < 3; axis++) if (!Object.is(value[axis + 1], moved[axis])) value[axis + 1] = moved[axis];
}

interface PackedVectorFormat {
  readonly scale: number;
  readonly legacyMaxBits: number;
  readonly isSingle?: boolean;
}

/** Returns whether the vector was within the format's range. */
export function movePackedVector(
  { runtime }: EngineForNatives,
  { stream, netVersion }: Archive,
  vector: Slots,
  { scale, legacyMaxBits, isSingle }: PackedVectorFormat,
): boolean {
  runtime.charge(4 * fieldCost(stream));
  const axes = tripleToSend(stream, vector);
  if (netVersion >= NET_HISTORY.PackedVectorLWCSupport) {
    const fits = wire.moveQuantizedVector(stream, axes, scale, isSingle);
    storeLoaded(stream, vector, axes);
    return fits;
  }
  const { value, fits } = wire.serializeLegacyPackedVector(stream, axes, scale, legacyMaxBits);
  storeLoaded(stream, vector, value);
  return fits;
}

export function moveCompressedRotator(
  { runtime }: EngineForNatives,
  stream: wire.BitStream,
  rotator: Slots,
  bitCount: 8 | 16,
): void {
  runtime.charge(4 * fieldCost(stream));
  const axes = tripleToSend(stream, rotator);
  wire.moveCompressedRotator(stream, axes, bitCount);
  storeLoaded(stream, rotator, axes);
}

function compressedRotator(bitCount: 8 | 16): NativeFactory {
  return (engine) => (frame) => moveCompressedRotator(engine, archiveIn(frame, 1).stream, frame[0] as Slots, bitCount);
}

export const ARCHIVE_NATIVES: NativeTable = {
  "operator<<": streamOperator,
  "FArchive::SerializeBits": serializeBits,
  "FArchive::IsSaving": () => (frame) => archiveIn(frame, 0).stream.saving,
  "FArchive::IsNetArchive": () => (frame) => archiveIn(frame, 0).kind !== "bytes",
  "FArchive::IsError": () => (frame) => archiveIn(frame, 0).stream.error !== undefined,
  "FArchive::EngineNetVer": () => (frame) => archiveIn(frame, 0).netVersion,
  "FArchive::SetError": ({ runtime }) => (frame) => {
    const archive = archiveIn(frame, 0);
    if (archive.stream.error === undefined) archive.refusedAt = runtime.site;
    archive.stream.fail("the serializer called SetError");
  },
  "FArchive::SerializeIntPacked": variableMethod<number>((stream, value) => wire.serializeIntPacked(stream, value)),
  "FArchive::SerializeIntPacked64": variableMethod<bigint>((stream, value) => wire.serializeIntPacked64(stream, value)),
  "FArchive::SerializeInt": variableMethod<number>((stream, value, frame, { runtime, world }) => {
    const max = frame[2] as number;
    if (archiveIn(frame, 0).kind === "bytes") return stream.bits(value, 32);
    if (max < 2) throw runtime.fault(`SerializeInt needs a maximum of 2 or more, not ${max}.`);
    if (stream.saving && value >= max) {
      const text = `FBitWriter::SerializeInt(): Value out of bounds (Value: ${value}, ValueMax: ${max})`;
      runtime.warn("out-of-range", `${text}. The range stops one short of the maximum, so ${max - 1} is sent.`);
      world?.log("error", `LogSerialization: Error: ${text}`, runtime.site);
    }
    return wire.serializeInt(stream, Math.min(value, max - 1), max);
  }),
  "FArchive::__Recalled": () => (frame) => {
    const { stream } = archiveIn(frame, 0);
    const note = `The layout of ${frame[1]} is recalled, not confirmed by a source or by captured bytes.`;
    if (stream.spans) stream.context = { ...stream.context, note };
  },
  "FArchive::__HasRoomFor": (engine) => (frame) => {
    const { stream } = archiveIn(frame, 0);
    const count = frame[1] as number;
    engine.watchArrays?.(count, false);
    if (count < 0) stream.fail(`an array's count was read as ${count}`);
    return count >= 0 && (!(stream instanceof wire.BitReader) || stream.require(count));
  },
  "UPackageMap::SerializeObject": (engine) => (frame) => {
    const archive = archiveIn(frame, 1);
    const wanted = frame[2] as Slots | null;
    const variable = frame[3] as Reference;
    engine.runtime.charge(fieldCost(archive.stream));
    const record = (wanted && engineObject(wanted).describes) ?? engine.record("UObject");
    const moved = archive.objects.serialize(archive.stream, variable.get() as Slots | null, record);
    if (!archive.stream.saving) variable.set(moved);
    return true;
  },
  "FRotator::SerializeCompressed": compressedRotator(8),
  "FRotator::SerializeCompressedShort": compressedRotator(16),
  __SerializePacked: (engine, entity) => {
    const isSingle = typeName(typeArgument(entity)) === "FVector3f";
    return (frame) =>
      movePackedVector(engine, archiveIn(frame, 2), frame[1] as Slots, {
        scale: frame[3] as number,
        legacyMaxBits: frame[4] as number,
        isSingle,
      });
  },
  __SerializeFixed: ({ runtime }, entity) => {
    const type = typeArgument(entity);
    if (type.kind !== "float") {
      throw new CppError("type", `A fixed compressed float cannot be a ${typeName(type)}.`, entity.origin!);
    }
    return (frame) => {
      if (archiveIn(frame, 2).kind === "bytes") throw unsupported("a compressed float in a byte archive", runtime.site);
      const variable = frame[1] as Reference;
      const { stream } = archiveIn(frame, 2);
      const maxValue = frame[3] as number;
      const bitCount = frame[4] as number;
      if (bitCount < 2 || bitCount > 31 || maxValue < 1) {
        throw runtime.fault("A fixed compressed float needs 2 to 31 bits, and a maximum of 1 or more.");
      }
      runtime.charge(fieldCost(stream));
      const moved = wire.serializeFixedFloat(stream, variable.get() as number, {
        maxValue,
        bitCount,
        singlePrecision: type.bits === 32,
      });
      if (!stream.saving) variable.set(moved.value);
      return moved.fits;
    };
  },
};
