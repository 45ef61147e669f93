/**
 * Turns the source line that a field on the wire remembers into the place of a finding. A field that remembers none
 * gets the fallback, so every finding has a place.
 */
import type { Location } from "../../cpp/mod.ts";
import type { SpanContext } from "../../wire/mod.ts";

export function placeOf(
  source: Pick<SpanContext, "file" | "line" | "column"> | undefined,
  fallback: Location,
): Location {
  return source?.file === undefined ? fallback : { file: source.file, line: source.line!, column: source.column ?? 1 };
}
