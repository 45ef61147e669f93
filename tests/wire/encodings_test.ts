import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as wire from "../../core/wire/mod.ts";
import { assertSpansCover } from "../assertions.ts";

const SEEDED = { seed: 1, numRuns: 300 };
const offsets = fc.integer({ min: 0, max: 15 });

/** Writes between two runs of set bits, so that damage to a neighbour shows. */
function trip<T>(offset: number, value: T, blank: T, serialize: (stream: wire.BitStream, value: T) => T): T {
  const writer = new wire.BitWriter(true);
  writer.field(-1, offset, "Before");
  serialize(writer, value);
  writer.field(-1, 9, "After");
  const bits = writer.finish();
  assertSpansCover(bits);
  const reader = new wire.BitReader(bits, true);
  assert.equal(reader.field(0, offset, "Before"), 2 ** offset - 1);
  const received = serialize(reader, blank);
  assert.equal(reader.field(0, 9, "After"), 511);
  assert.deepEqual([reader.bitsLeft, reader.error], [0, undefined]);
  assert.deepEqual(reader.spans, bits.spans);
  return received;
}

function written(write: (stream: wire.BitStream) => unknown): [string, number] {
  const writer = new wire.BitWriter(false);
  write(writer);
  return [wire.toHex(writer.finish().bytes), writer.position];
}

Deno.test("reading undoes writing at every width and offset", async () => {
  for (const value of [0n, -1n, ...await fc.sample(fc.bigInt(0n, 2n ** 64n - 1n), { seed: 1, numRuns: 6 })]) {
    for (let width = 0; width <= 64; width++) {
      for (let offset = 0; offset < 16; offset++) {
        const received = trip(offset, value, 0n, (stream, wide) => {
          const moved = wire.wideBits(stream, wide, width);
          stream.label("Value", moved);
          return moved;
        });
        assert.equal(received, BigInt.asUintN(width, value));
      }
    }
  }
});

Deno.test("fields are laid out low bit first with no padding", async () => {
  const fields = fc.array(fc.tuple(fc.integer(), fc.integer({ min: 0, max: 32 })), { maxLength: 60, size: "max" });
  await fc.assert(
    fc.property(fields, (list) => {
      const writer = new wire.BitWriter(false);
      let expected = 0n;
      for (const [value, width] of list) {
        expected |= BigInt.asUintN(width, BigInt(value)) << BigInt(writer.position);
        writer.bits(value, width);
      }
      assert.equal(BigInt("0x0" + wire.toHex(writer.finish().bytes.reverse())), expected);
    }),
    SEEDED,
  );
});

function survives<T>(name: string, values: fc.Arbitrary<T>, blank: T, serialize: (s: wire.BitStream, v: T) => T) {
  Deno.test(`${name} survives the trip`, async () => {
    await fc.assert(
      fc.property(offsets, values, (at, value) => assert.deepEqual(trip(at, value, blank, serialize), value)),
      SEEDED,
    );
  });
}

const codeUnits = fc.integer({ min: 1, max: 0xffff }).map((unit) => String.fromCharCode(unit));
survives("a packed integer", fc.integer({ min: 0, max: 2 ** 32 - 1 }), 0, wire.serializeIntPacked);
survives("a packed 64-bit integer", fc.bigInt(0n, 2n ** 64n - 1n), 0n, wire.serializeIntPacked64);
survives("a float", fc.float(), 0, wire.serializeFloat);
survives("a double", fc.double(), 0, wire.serializeDouble);
survives("a string", fc.oneof(fc.string(), fc.string({ unit: codeUnits })), "", wire.serializeString);
survives("a name", fc.stringMatching(/^Q[a-z]{1,5}(_\d{1,11})?$/), "None", wire.serializeName);

Deno.test("SerializeInt survives the trip for any maximum", async () => {
  const pairs = fc.integer({ min: 2, max: 2 ** 32 - 1 }).chain((max) =>
    fc.tuple(fc.constant(max), fc.integer({ min: 0, max: max - 1 }))
  );
  await fc.assert(
    fc.property(
      offsets,
      pairs,
      (at, [max, value]) => trip(at, value, 0, (s, v) => wire.serializeInt(s, v, max)) === value,
    ),
    SEEDED,
  );
});

Deno.test("a quantized vector comes back within half a step", async () => {
  const component = fc.double({ min: -1e13, max: 1e13, noNaN: true });
  await fc.assert(
    fc.property(
      offsets,
      fc.tuple(component, component, component),
      fc.constantFrom(1, 10, 100),
      (at, vector, scale) => {
        const received = trip<wire.Triple>(
          at,
          vector,
          [0, 0, 0],
          (s, v) => wire.serializeQuantizedVector(s, v, scale).value,
        );
        return received.every((value, axis) => Math.abs(value - vector[axis]) <= 0.5 / scale + Math.abs(value) * 1e-15);
      },
    ),
    SEEDED,
  );
});

Deno.test("costs match the documented examples", () => {
  assert.deepEqual([0, 1, 2, 3, 4].map((value) => written((s) => wire.serializeInt(s, value, 5))[1]), [3, 2, 2, 2, 3]);
  assert.deepEqual(written((s) => wire.serializeIntPacked(s, 300)), ["5904", 16]);
  assert.equal(written((s) => wire.serializeIntPacked(s, -1))[1], 40);
  assert.deepEqual(written((s) => wire.serializeString(s, "abc")), ["0400000061626300", 64]);
  assert.deepEqual(written((s) => wire.serializeName(s, "actor")), ["9901", 9]);
  assert.equal(written((s) => wire.serializeQuantizedVector(s, [0, 0, 0], 1))[1], 10);
  assert.equal(written((s) => wire.serializeQuantizedVector(s, [-4, 0, 3], 1))[1], 16);
  assert.equal(written((s) => wire.serializeQuantizedVector(s, [1e19, 0, 0], 1))[1], 199);
  assert.equal(written((s) => wire.serializeCompressedRotator(s, [0, 360, 0.5], 8))[1], 3);
});

Deno.test("a value out of range is reported", () => {
  const writer = new wire.BitWriter(false);
  assert.deepEqual(wire.serializeQuantizedVector(writer, [NaN, 1, 2], 1), { value: [0, 0, 0], fits: false });
  assert.deepEqual(wire.serializeFixedFloat(writer, 9, { maxValue: 1, bitCount: 8 }), { value: 1, fits: false });
});

Deno.test("reading past the end gives zero and records where", () => {
  const reader = new wire.BitReader(wire.fromHex("ff"));
  assert.deepEqual([reader.bits(0, 5), reader.bits(0, 4), reader.bits(0, 1)], [31, 0, 0]);
  assert.deepEqual([reader.overrun?.position, reader.overrun?.wanted], [5, 4]);
});

Deno.test("a string's length is not trusted", () => {
  const reader = new wire.BitReader(wire.fromHex("ffffff7f41"));
  assert.equal(wire.serializeString(reader, ""), "");
  assert.ok(reader.overrun);
});

Deno.test("appending a slice keeps its labels, clipped and shifted", () => {
  const inner = new wire.BitWriter(true);
  inner.field(5, 4, "A");
  inner.field(9, 8, "B");
  const outer = new wire.BitWriter(true);
  outer.flag(true, "Header");
  outer.within({ path: ["Bunch"] }, () => outer.append(inner.finish(), 2, 10));
  assert.deepEqual(outer.spans!.map((span) => [span.label, span.start, span.length, span.path.join()]), [
    ["Header", 0, 1, ""],
    ["A", 1, 2, "Bunch"],
    ["B", 3, 6, "Bunch"],
  ]);
});

Deno.test("writers that take turns keep their bits apart, and finished bits never change", () => {
  const writers = [0x00, 0xff, 0x5a].map((byte) => ({ byte, writer: new wire.BitWriter(false) }));
  const early = writers.map(({ byte, writer }) => {
    writer.bits(byte, 3);
    const bits = writer.finish();
    writer.bits(byte >> 3, 5);
    return bits;
  });
  for (let turn = 1; turn < 40_000; turn++) for (const { byte, writer } of writers) writer.bits(byte, 8);
  for (const { byte, writer } of writers) assert.deepEqual(writer.finish().bytes, new Uint8Array(40_000).fill(byte));
  assert.deepEqual(early.map(({ bytes }) => [...bytes]), [[0], [7], [2]]);
});
