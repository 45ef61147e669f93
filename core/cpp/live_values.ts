/**
 * Measures the memory that a run's values take, by walking all that can be reached. The size is counted from slots and
 * strings, so the limit strikes at the same point on every computer.
 */
import { OBJECT_BYTES } from "./check/types.ts";
import { CppError, type Location } from "./diagnostics.ts";
import { LIMITS } from "./limits.ts";
import { Reference, type Value } from "./values.ts";

/**
 * Throws if the values that can be reached from `roots` are over the limit. One step budget cannot make that many, so
 * only a host that renews the budget needs this. It takes time in proportion to the values, so call it seldom.
 * `uncountedBytes` is room for what the host itself keeps among them. Returns how many more bytes would fit.
 */
export function requireLiveValuesFit(roots: readonly Value[], at: Location, uncountedBytes = 0): number {
  const seen = new Set<object>();
  const pending: (readonly Value[])[] = [roots];
  let bytes = -uncountedBytes;
  for (let slots = pending.pop(); slots; slots = pending.pop()) {
    bytes += OBJECT_BYTES + 8 * slots.length;
    for (const value of slots) {
      if (typeof value === "string") bytes += 2 * value.length;
      if (typeof value !== "object") continue;
      const inner = value instanceof Reference ? value.slots : value;
      if (!Array.isArray(inner) || seen.has(inner)) continue;
      seen.add(inner);
      pending.push(inner);
      if (seen.size * OBJECT_BYTES > LIMITS.valueBytes + uncountedBytes) bytes = Infinity;
      if (bytes > LIMITS.valueBytes) break;
    }
    if (bytes <= LIMITS.valueBytes) continue;
    throw new CppError("limit", "The machines together hold more than the limit of 256 MB of values.", at);
  }
  return LIMITS.valueBytes - Math.max(bytes, 0);
}
