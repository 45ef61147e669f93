import type { Span } from "../../core/wire/mod.ts";
import { digitsOf, drawnBitCount, drawnSpans, type Stream } from "./bit_layout.ts";

/** Each field by its name, and by how many of that name came before it. */
function fieldsByName(stream: Stream): Map<string, Span> {
  const fields = new Map<string, Span>();
  const counts = new Map<string, number>();
  for (const span of drawnSpans(stream)) {
    const name = `${span.path.join("/")}/${span.label}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    fields.set(`${name} ${counts.get(name)}`, span);
  }
  return fields;
}

/**
 * The positions in `after` of the bits that an edit changed. Fields are matched by name, so one that has only moved has
 * not changed, and one that is new or has a new width has changed all through.
 */
export function changedBits(before: Stream | undefined, after: Stream): Set<number> {
  const changed = new Set<number>();
  if (!before?.spans) return changed;
  const earlier = fieldsByName(before);
  for (const [name, { start, length }] of fieldsByName(after)) {
    const old = earlier.get(name);
    const drawnLength = Math.min(length, drawnBitCount(after) - start);
    const oldDigits = old?.length === length ? digitsOf(before.hex, old.start, old.start + drawnLength) : "";
    [...digitsOf(after.hex, start, start + drawnLength)].forEach((digit, index) => {
      if (digit !== oldDigits[index]) changed.add(start + index);
    });
  }
  return changed;
}

export function haveSameBits(first: Stream, second: Stream): boolean {
  return first.bitCount === second.bitCount && first.hex === second.hex;
}
