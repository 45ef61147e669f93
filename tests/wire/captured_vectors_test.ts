// deno-lint-ignore-file no-explicit-any
import assert from "node:assert/strict";
import * as wire from "../../core/wire/mod.ts";
import { assertIncludes, assertSpansCover } from "../assertions.ts";
import { sharedTest, wireVectors } from "../shared_cases.ts";

const triple = (value: any) => value ?? wire.ZERO_TRIPLE;

function name(stream: wire.BitStream, value: any = { index: 0 }) {
  const suffix = value.number ? `_${value.number - 1}` : "";
  const moved = wire.serializeName(stream, wire.BUILT_IN_NAMES.get(value.index) ?? value.text + suffix);
  const [text, number] = wire.splitNameNumber(moved);
  return { index: wire.builtInNameIndex(moved), text, number };
}

function spawnInfo(stream: wire.BitStream, value: any) {
  const header = wire.serializeSpawnHeader(stream, value);
  return {
    ...header,
    locationPresent: !!header.location,
    locationQuantized: stream.spans!.find((span) => span.label === "Location.IsQuantized")?.value === "1",
    rotationPresent: !!header.rotation,
    scalePresent: !!header.scale,
    velocityPresent: !!header.velocity,
  };
}

const OPERATIONS: Record<string, (stream: wire.BitStream, value: any, args: any) => unknown> = {
  bits: (s, v, a) => s.field(v, a.count),
  boolBit: (s, v) => s.flag(v),
  bool32: (s, v) => wire.serializeBool32(s, v),
  uint16: (s, v) => s.field(v, 16),
  uint32: (s, v) => s.field(v, 32),
  int16: (s, v) => wire.serializeSigned(s, v, 16),
  int32: (s, v) => wire.serializeSigned(s, v, 32),
  int64: (s, v) => String(wire.serializeInt64(s, BigInt(v ?? 0), true)),
  float: (s, v) => wire.serializeFloat(s, v),
  double: (s, v) => wire.serializeDouble(s, v),
  intPacked: (s, v) => wire.serializeIntPacked(s, v),
  serializeInt: (s, v, a) => wire.serializeInt(s, v, a.max),
  fstring: (s, v) => wire.serializeString(s, v ?? ""),
  fname: name,
  netGuid: (s, v) => wire.serializeNetGuid(s, v),
  netGuidExport: (s, v) => wire.serializeExport(s, v),
  spawnInfo,
  vectorFloat: (s, v) => wire.serializeVector(s, triple(v), true),
  vectorDouble: (s, v) => wire.serializeVector(s, triple(v)),
  quantizedVector: (s, v, a) => wire.serializeQuantizedVector(s, triple(v), a.scale).value,
  packedVectorLegacy: (s, v, a) => wire.serializeLegacyPackedVector(s, triple(v), a.scale, a.maxBits).value,
  normalVector: (s, v) => wire.serializeNormal(s, triple(v)),
  fixedFloat: (s, v, a) => wire.serializeFixedFloat(s, v, { maxValue: a.maxValue, bitCount: a.numBits }).value,
  rotatorByte: (s, v) => wire.serializeCompressedRotator(s, triple(v), 8),
  rotatorShort: (s, v) => wire.serializeCompressedRotator(s, triple(v), 16),
};

for (const [op, serialize] of Object.entries(OPERATIONS)) {
  sharedTest(`captured vectors: ${op}`, () => {
    const entries = wireVectors().filter((entry: any) => entry.op === op);
    assert.ok(entries.length > 0);
    for (const entry of entries) {
      const reader = new wire.BitReader(wire.fromHex(entry.hex, entry.bitCount), true);
      assertIncludes(serialize(reader, undefined, entry.args), entry.value, entry.id);
      assert.deepEqual([reader.error, reader.bitsLeft], [undefined, 0], entry.id);
      assertSpansCover(reader);
      if (!entry.reencodes) continue;
      const writer = new wire.BitWriter(true);
      serialize(writer, entry.value, entry.args);
      assert.deepEqual([wire.toHex(writer.finish().bytes), writer.position], [entry.hex, entry.bitCount], entry.id);
    }
  });
}
