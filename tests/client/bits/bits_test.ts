import assert from "node:assert/strict";
import { layOutRows, misreadSpans, paletteOf } from "../../../client/bits/bit_layout.ts";
import { changedBits } from "../../../client/bits/changed_bits.ts";
import { parseField } from "../../../client/values/form_values.ts";
import { carries } from "../../../client/bits/selection.ts";
import type { Span } from "../../../core/wire/mod.ts";

function span(label: string, start = 0, length = 1): Span {
  return { label, start, length, value: "", path: [], role: "data" };
}

Deno.test("rows show each byte's lowest bit first, and continue a field on the next row", () => {
  const rows = layOutRows({ bitCount: 18, hex: "018002", spans: [span("A", 0, 3), span("B", 3, 15)] }, 16);
  assert.deepEqual(rows.map(({ segments }) => segments.map(({ span, digits }) => `${span.label} ${digits}`)), [
    ["A 100", "B 0000000000001"],
    ["B 01"],
  ]);
  assert.deepEqual(rows.map(({ bytes }) => bytes), [["01", "80"], ["02"]]);
});

Deno.test("a huge stream is laid out only up to the cap", () => {
  const rows = layOutRows({ bitCount: 8e6, hex: "ff".repeat(1e6), spans: [span("Blob", 0, 8e6)] }, 32);
  assert.equal(rows.length * 32, 8192);
  const flags = Array.from({ length: 4000 }, (_, start) => span("Flag", start));
  assert.equal(layOutRows({ bitCount: 4000, hex: "ff".repeat(500), spans: flags }, 32).length * 32, 1024);
});

Deno.test("a field is linked to its member and its parts, and not to a name that merely begins alike", () => {
  assert.ok(carries(span("Point.X"), { path: "Point" }));
  assert.ok(carries(span("Items"), { path: "Items[2]" }));
  assert.ok(!carries(span("PointCount"), { path: "Point" }));
  assert.ok(!carries(span(""), { path: "Point" }));
});

Deno.test("the form never rounds a number or invents one", () => {
  assert.equal(parseField("integer", " -12 "), -12);
  assert.equal(parseField("integer", "9007199254740993"), "9007199254740993");
  assert.equal(parseField("float", "1e999"), "1e999");
  assert.equal(parseField("float", ""), "");
  assert.equal(parseField("object", ""), null);
  assert.equal(parseField("text", " 12"), " 12");
});

Deno.test("a field that has only moved has not changed", () => {
  const before = { bitCount: 16, hex: "0f01", spans: [span("A", 0, 8), span("B", 8, 8)] };
  const after = { bitCount: 24, hex: "000f03", spans: [span("New", 0, 8), span("A", 8, 8), span("B", 16, 8)] };
  assert.deepEqual([...changedBits(before, after)], [0, 1, 2, 3, 4, 5, 6, 7, 17]);
  assert.equal(changedBits(undefined, after).size, 0);
});

Deno.test("the receiver's fields are drawn from where they part from the sender's", () => {
  const written = { bitCount: 24, hex: "000000", spans: [span("A", 0, 8), span("B", 8, 8), span("C", 16, 8)] };
  const readSpans = [span("A", 0, 8), span("C", 8, 8), span("B", 16, 8)];
  assert.deepEqual(misreadSpans({ ...written, readSpans }), readSpans.slice(1));
  assert.deepEqual(misreadSpans({ ...written, readSpans: written.spans }), []);
});

Deno.test("neighbouring fields never share a colour", () => {
  const spans = [..."AGMSY"].map((label, index) => span(label, index, 1));
  const colours = spans.map(paletteOf({ bitCount: 5, hex: "00", spans }));
  assert.ok(colours.every((colour, index) => colour !== colours[index - 1]));
});
