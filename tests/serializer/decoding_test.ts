import assert from "node:assert/strict";
import { codesOf, inspect } from "../serializers.ts";

Deno.test("decoding reads given bytes, and says when they do not fit", () => {
  const decode = (hex: string, bitCount?: number) =>
    inspect("uint16 N;", "Ar.SerializeBits(&N, 10);", { decode: { hex, bitCount } });
  assert.deepEqual([decode("0x01, 0x02").decoding!.received, decode("01 02").diagnostics], [{ N: 513 }, []]);
  for (const hex of ["01", "0102ff", "0106"]) assert.deepEqual(codesOf(decode(hex)), ["bit-count-mismatch"]);
  assert.deepEqual(codesOf(decode("0102", 11)), ["bit-count-mismatch"]);
  for (const hex of ["012", "zz"]) assert.deepEqual(codesOf(decode(hex)), ["input"]);
});

Deno.test("decoding keeps the fields that were read before a fault or a limit", () => {
  for (const [hex, code, count] of [["07ffffffff00", "runtime", "-1"], ["07ffffff7f00", "limit", "2147483647"]]) {
    const result = inspect("uint8 K; TArray<int32> A;", "int32 N = 0; Ar << K << N; A.SetNum(N);", { decode: { hex } });
    const { spans, bitsRead, bitCount } = result.partialDecoding!;
    assert.deepEqual([codesOf(result), result.decoding, bitsRead, bitCount], [[code], undefined, 40, 48]);
    assert.deepEqual(spans.map(({ label, value }) => [label, value]), [["K", "7"], ["N", count]]);
  }
});
