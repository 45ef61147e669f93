import assert from "node:assert/strict";
import type { Bits } from "../core/wire/mod.ts";

/** Every key of `expected` must match; numbers may differ in their last digits. */
export function assertIncludes(actual: unknown, expected: unknown, path = "value") {
  if (typeof expected === "number" && typeof actual === "number") {
    assert.ok(
      Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)),
      `${path}: ${actual} != ${expected}`,
    );
  } else if (typeof expected === "object" && expected !== null) {
    assert.ok(typeof actual === "object" && actual !== null, `${path} is ${actual}`);
    if (Array.isArray(expected)) assert.equal((actual as unknown[]).length, expected.length, `${path}.length`);
    for (const [key, value] of Object.entries(expected)) {
      assertIncludes(Reflect.get(actual, key), value, `${path}.${key}`);
    }
  } else {
    assert.equal(actual, expected, `${path}: ${actual} != ${expected}`);
  }
}

export function assertSpansCover({ spans, bitCount }: Pick<Bits, "spans" | "bitCount">) {
  let next = 0;
  for (const span of spans ?? []) {
    assert.equal(span.start, next, `span ${span.label}`);
    assert.ok(span.length > 0);
    next += span.length;
  }
  assert.equal(next, bitCount);
}
