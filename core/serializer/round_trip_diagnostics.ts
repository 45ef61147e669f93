import { type Diagnostic, diagnostic, type Location } from "../cpp/mod.ts";
import type { SpanContext } from "../wire/mod.ts";
import type { Loaded, Saved, SerializerBench } from "./serializer_bench.ts";

export function placeOf(
  source: Pick<SpanContext, "file" | "line" | "column"> | undefined,
  fallback: Location,
): Location {
  return source?.file === undefined ? fallback : { file: source.file, line: source.line!, column: source.column ?? 1 };
}

function bits(count: number): string {
  return `${count} ${count === 1 ? "bit" : "bits"}`;
}

/** Reported at the first field where saving and loading part ways. */
function bitCountMismatch(
  bench: SerializerBench,
  { bits: written }: Saved,
  { reader }: Loaded,
): Diagnostic | undefined {
  const { overrun, position } = reader;
  if (!overrun && position === written.bitCount) return undefined;
  const read = reader.spans!;
  const index = written.spans.findIndex((span, at) => read[at]?.length !== span.length || read[at].line !== span.line);
  const [saved, loaded] = index < 0 ? [] : [written.spans[index], read.at(index)];
  const total = overrun ? `tried to read at least ${bits(overrun.position + overrun.wanted)}` : `read ${position}`;
  const parting = saved && loaded
    ? `At bit ${saved.start} it wrote ${saved.label} (${bits(saved.length)}), but read ${loaded.label} (${
      bits(loaded.length)
    }).`
    : saved && !overrun
    ? `It never read ${saved.label}, which starts at bit ${saved.start}.`
    : `It ran out of bits while reading ${overrun?.context.name || "a field"}.`;
  const message =
    `NetSerialize wrote ${bits(written.bitCount)}, but ${total}. ${parting} In a game, all that follows in ` +
    "the bunch is misread, which usually disconnects. Loading may branch only on values that it has already read.";
  return diagnostic("error", "bit-count-mismatch", message, placeOf(saved ?? overrun?.context, bench.at));
}

export function failureOf(bench: SerializerBench, side: Saved | Loaded, doing: string): Diagnostic | undefined {
  const { stream, refusedAt } = side.archive;
  if (stream.error !== undefined) {
    const message =
      `The archive failed while ${doing}: ${stream.error}. In a game the bunch is discarded and the connection may close.`;
    return diagnostic("error", "archive-error", message, refusedAt ?? bench.at);
  }
  const message =
    `bOutSuccess was false after ${doing}. The engine logs "Native NetSerialize ${bench.record.name} failed".`;
  return side.succeeded ? undefined : diagnostic("warning", "serialize-failed", message, bench.at);
}

/** What one trip shows to be wrong with the stream. */
export function tripDiagnostics(bench: SerializerBench, saved: Saved, loaded: Loaded): Diagnostic[] {
  const mismatch = loaded.archive.refusedAt ? undefined : bitCountMismatch(bench, saved, loaded);
  return [failureOf(bench, saved, "saving"), mismatch ?? failureOf(bench, loaded, "loading")].filter((entry) =>
    entry !== undefined
  );
}
