import type { Location } from "../../cpp/mod.ts";
import type { SpanContext } from "../../wire/mod.ts";

export function placeOf(
  source: Pick<SpanContext, "file" | "line" | "column"> | undefined,
  fallback: Location,
): Location {
  return source?.file === undefined ? fallback : { file: source.file, line: source.line!, column: source.column ?? 1 };
}
