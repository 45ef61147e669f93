import assert from "node:assert/strict";
import { parseField } from "../../client/values/form_values.ts";
import { inspect } from "../serializers.ts";

function send(type: string, typed: string) {
  const value = { N: parseField(/float|double/.test(type) ? "float" : "integer", typed) };
  const { trip, diagnostics } = inspect(`${type} N;`, "Ar << N;", { value });
  return trip ? trip.received.N : diagnostics[0].message;
}

Deno.test("a number field takes numbers as C++ writes them", () => {
  const cases = [
    ["int32", "0x10", 16],
    ["int32", " -0X1f ", -31],
    ["int32", "\u22125", -5],
    ["uint8", "0b101", 5],
    ["uint32", "1'000'000u", 1_000_000],
    ["int32", "010", 10],
    ["int32", "3.f", 3],
    ["uint64", "0xFFFFFFFFFFFFFFFFull", "18446744073709551615"],
    ["int64", "-9223372036854775808", "-9223372036854775808"],
    ["float", "1.5f", 1.5],
    ["float", "-.25F", -0.25],
    ["float", "2f", 2],
    ["float", "0x1f", 31],
    ["float", "1e-2f", 0.01],
    ["double", "0.1f", 0.10000000149011612],
    ["double", "0x1.8p1", 3],
  ] as const;
  for (const [type, typed, expected] of cases) assert.equal(send(type, typed), expected, typed);
});

Deno.test("a number field refuses what is no number, or does not fit", () => {
  for (const typed of ["0x100", "-1u", "1.5f", "0x", "0b2", "1,5", "1+1", "", "9".repeat(500)]) {
    assert.match(`${send("uint8", typed)}`, /^N must be a whole number from 0 to 255/, typed);
  }
  for (const typed of ["1.5ff", "f", "1e999", "1,5", ""]) {
    assert.match(`${send("float", typed)}`, /^N must be a number/);
  }
});
