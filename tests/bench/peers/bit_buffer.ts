import assert from "node:assert/strict";
import { BitStream } from "bit-buffer";
import { BitReader, BitWriter } from "../../../core/wire/mod.ts";
import { Random } from "../../differential/random.ts";
import { median, sample } from "../benchmark.ts";

const FIELDS = 1_000_000;
const random = new Random(1);
const widths = Uint8Array.from({ length: FIELDS }, () => 1 + random.below(24));
const values = Uint32Array.from(widths, (width) => random.below(2 ** width));
const byteLength = Math.ceil(widths.reduce((sum, width) => sum + width, 0) / 8);

function ours() {
  const writer = new BitWriter(false);
  for (let index = 0; index < FIELDS; index++) writer.field(values[index], widths[index]);
  const bits = writer.finish();
  const reader = new BitReader(bits);
  let sum = 0;
  for (let index = 0; index < FIELDS; index++) sum = sum + reader.field(0, widths[index]) | 0;
  return { bytes: bits.bytes, sum };
}

/** It cannot grow, so it is told the size in advance. */
function theirs() {
  const buffer = new ArrayBuffer(byteLength);
  const stream = new BitStream(buffer);
  for (let index = 0; index < FIELDS; index++) stream.writeBits(values[index], widths[index]);
  stream.index = 0;
  let sum = 0;
  for (let index = 0; index < FIELDS; index++) sum = sum + stream.readBits(widths[index], false) | 0;
  return { bytes: new Uint8Array(buffer), sum };
}

assert.deepEqual(ours(), theirs());
// Taking turns gives both the same share of whatever else the machine is doing.
const turns = Array.from({ length: 25 }, () => [ours, theirs].map((side) => sample(1, 0, side)[0] * 1e6 / FIELDS));
console.log(JSON.stringify([0, 1].map((side) => median(turns.slice(4).map((turn) => turn[side])))));
