/**
 * The format of the fields that follow a block's properties: RPCs and fast arrays. In Unreal, see
 * `UActorChannel::WriteFieldHeaderAndPayload`. A field gives its own length, so a misread is caught at its end.
 */
import { isAggregate, type Reference, type Value } from "../../cpp/mod.ts";
import { Archive, type Engine, type ObjectMap, placeHolding, serializeWhole } from "../../unreal/mod.ts";
import { BitReader, type Bits, BitWriter, serializeInt, serializeIntPacked, type SpanContext } from "../../wire/mod.ts";
import type { RepLayout, ReplicatedProperty, RpcLayout } from "./rep_layout.ts";

const FIELD_INDEX_NOTE =
  "The engine's classes have more replicated fields than RepLab's, so this index is a few bits wider in a game.";

function fieldCount({ indexedCount, rpcs }: RepLayout): number {
  return Math.max(indexedCount + rpcs.length, 2);
}

/** An RPC or a fast array: its index, its length, then `payload`. */
export function writeField(layout: RepLayout, index: number, context: SpanContext, payload: Bits): Bits {
  const field = new BitWriter(payload.spans !== undefined);
  field.within({ ...context, role: "header" }, () => {
    field.within({ note: FIELD_INDEX_NOTE }, () => serializeInt(field, index, fieldCount(layout), "FieldIndex"));
    serializeIntPacked(field, payload.bitCount, "PayloadBits");
  });
  field.append(payload);
  return field.finish();
}

/** Returns nothing, and fails `reader`, if no field can be read. */
export function readField(
  reader: BitReader,
  layout: RepLayout,
): { target: RpcLayout | ReplicatedProperty; payload: BitReader } | undefined {
  const index = serializeInt(reader, 0, fieldCount(layout));
  const payload = new BitReader(reader.take(serializeIntPacked(reader, 0)));
  const property = index < layout.indexedCount ? layout.properties[index] : undefined;
  const target = property ? property.deltaSerializer && property : layout.rpcs.at(index - layout.indexedCount);
  if (!target) reader.fail("a field is neither an RPC nor a fast array of this class");
  return target && !reader.error ? { target, payload } : undefined;
}

/** Each parameter but a bool has a bit in front, and is left out if it has its default value. */
export function serializeParameters(
  archive: Archive,
  { rpc, parameters }: RpcLayout,
  given: readonly Value[] = [],
): Value[] {
  const { stream } = archive;
  return rpc.stub.parameters.map(({ declared: { type, reference }, name }, index) => {
    const { commands, identical, create } = parameters[index];
    const blank = create();
    const isIndirect = reference !== undefined && !isAggregate(type);
    const place = placeHolding(!stream.saving ? blank : isIndirect ? (given[index] as Reference).get() : given[index]);
    const isSent = type.kind === "bool" ||
      stream.part(name, () => stream.flag(stream.saving && !identical(place.get(), blank), "IsSent"));
    if (isSent) serializeWhole(archive, commands, place);
    return isIndirect ? place : place.get();
  });
}

export function writeRpcField(
  engine: Engine,
  objects: ObjectMap,
  labelled: boolean,
  layout: RepLayout,
  call: RpcLayout,
  values: readonly Value[],
): Bits {
  const payload = new BitWriter(labelled);
  const { name, stub: { declaration: { at: { file, line } } } } = call.rpc;
  payload.context = { path: [`${name}()`], file, line, name: "", role: "data" };
  serializeParameters(new Archive(engine, payload, objects), call, values);
  if (payload.error) throw engine.runtime.fault(`${name} could not be sent: ${payload.error}.`);
  return writeField(
    layout,
    layout.indexedCount + layout.rpcs.indexOf(call),
    { ...payload.context, name },
    payload.finish(),
  );
}
