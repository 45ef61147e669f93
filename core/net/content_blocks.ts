import { isAggregate, type Location, Reference, type Type, type Value } from "../cpp/mod.ts";
import type { Archive, Engine } from "../unreal/mod.ts";
import { BitReader, type Bits, BitWriter, serializeInt, serializeIntPacked } from "../wire/mod.ts";
import type { ClassLayout, RpcLayout } from "./class_layout.ts";
import { identityTest } from "./identity.ts";
import { serializeWhole } from "./property_format.ts";

/** An actor's properties and RPCs, behind their length. */
export function writeContentBlock(
  writer: BitWriter,
  objectName: string,
  properties: Bits | undefined,
  fields: readonly Bits[],
): void {
  const parts = properties ? [properties, ...fields] : fields;
  writer.within({ name: "Block", path: [objectName], role: "header" }, () => {
    writer.flag(properties !== undefined, "HasProperties");
    writer.flag(true, "IsActor");
    serializeIntPacked(writer, parts.reduce((sum, { bitCount }) => sum + bitCount, 0), "PayloadBits");
    for (const part of parts) writer.append(part);
  });
}

export function readContentBlock(reader: BitReader): { hasProperties: boolean; payload: Bits } {
  const hasProperties = reader.flag(false);
  if (!reader.flag(false)) reader.fail("a block is for a subobject");
  return { hasProperties, payload: reader.take(serializeIntPacked(reader, 0)) };
}

function fieldCount({ properties, rpcs }: ClassLayout): number {
  return Math.max(properties.length + rpcs.length, 2);
}

/** Each parameter but a bool has a bit in front, and is left out if it has its default value. */
function serializeParameters(
  engine: Engine,
  archive: Archive,
  { rpc, parameters }: RpcLayout,
  given: readonly Value[],
): Value[] {
  const { stream } = archive;
  return rpc.stub.parameters.map(({ declared: { type, reference }, name, at }, index) => {
    const blank = defaultOf(engine, type, at);
    const isIndirect = reference !== undefined && !isAggregate(type);
    const place = new Reference([
      !stream.saving ? blank : isIndirect ? (given[index] as Reference).get() : given[index],
    ], 0);
    const isSent = type.kind === "bool" ||
      stream.part(name, () => stream.flag(stream.saving && !identityTest(engine, type)(place.get(), blank), "IsSent"));
    if (isSent) serializeWhole(archive, parameters[index], place);
    return isIndirect ? place : place.get();
  });
}

function defaultOf(engine: Engine, type: Type, at: Location): Value {
  return engine.program.creator(type, at)();
}

const FIELD_INDEX_NOTE =
  "The engine's classes have more replicated fields than RepLab's, so this index is a few bits wider in a game.";

/** An RPC as a field: its index, its length and its parameters. `archive` must be saving. */
export function writeRpcField(
  engine: Engine,
  archive: Archive,
  layout: ClassLayout,
  call: RpcLayout,
  values: readonly Value[],
): Bits {
  const payload = archive.stream as BitWriter;
  const { name, stub: { declaration: { at } } } = call.rpc;
  const source = { path: [`${name}()`], file: at.file, line: at.line };
  payload.context = { ...source, name: "", role: "data" };
  serializeParameters(engine, archive, call, values);
  const field = new BitWriter(payload.spans !== undefined);
  field.within({ ...source, name, role: "header" }, () => {
    const index = layout.properties.length + layout.rpcs.indexOf(call);
    field.within({ note: FIELD_INDEX_NOTE }, () => serializeInt(field, index, fieldCount(layout), "FieldIndex"));
    serializeIntPacked(field, payload.position, "PayloadBits");
  });
  field.append(payload.finish());
  return field.finish();
}

/** Returns nothing, and fails the stream, if the field cannot be read. */
export function readRpcField(
  engine: Engine,
  archive: Archive,
  layout: ClassLayout,
): { call: RpcLayout; values: Value[] } | undefined {
  const reader = archive.stream as BitReader;
  const call = layout.rpcs[serializeInt(reader, 0, fieldCount(layout)) - layout.properties.length];
  const payload = new BitReader(reader.take(serializeIntPacked(reader, 0)));
  if (!call) reader.fail("a field is no RPC of this class");
  if (reader.error) return undefined;
  archive.stream = payload;
  const values = serializeParameters(engine, archive, call, []);
  archive.stream = reader;
  if (payload.error === undefined && payload.bitsLeft === 0) return { call, values };
  return void reader.fail(
    `the parameters of ${call.rpc.name} were misread: ${payload.error ?? `${payload.bitsLeft} bits were left over`}`,
  );
}
