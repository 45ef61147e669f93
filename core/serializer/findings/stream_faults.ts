/**
 * The findings `bit-count-mismatch`, `archive-error` and `serialize-failed`: loading did not read what saving wrote, or
 * a side reported failure. Unreal sees only the receiver go wrong. The bench has both sides, so it names the field
 * where they part.
 */
import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import type { BitReader, Span } from "../../wire/mod.ts";
import type { Loaded, Saved, SerializerBench } from "../bench/serializer_bench.ts";
import { placeOf } from "./places.ts";

function bits(count: number): string {
  return `${count} ${count === 1 ? "bit" : "bits"}`;
}

/** `saved` and `loaded` are the first fields that differ. Either side may have ended before it. */
function describeParting(saved: Span | undefined, loaded: Span | undefined, { overrun }: BitReader): string {
  if (saved && loaded) {
    return `At bit ${saved.start} it wrote ${saved.label} (${bits(saved.length)}), ` +
      `but read ${loaded.label} (${bits(loaded.length)}).`;
  }
  if (saved && !overrun) return `It never read ${saved.label}, which starts at bit ${saved.start}.`;
  return `It ran out of bits while reading ${overrun?.context.name || "a field"}.`;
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
  const saved: Span | undefined = written.spans[index];
  const total = overrun ? `tried to read at least ${bits(overrun.position + overrun.wanted)}` : `read ${position}`;
  const parting = describeParting(saved, read[index], reader);
  const message =
    `NetSerialize wrote ${bits(written.bitCount)}, but ${total}. ${parting} In a game, all that follows in ` +
    "the bunch is misread, which usually disconnects. Loading may branch only on values that it has already read.";
  return diagnostic("error", "bit-count-mismatch", message, placeOf(saved ?? overrun?.context, bench.at));
}

function archiveFault(
  bench: SerializerBench,
  side: Saved | Loaded,
  doing: "saving" | "loading",
): Diagnostic | undefined {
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

/** Compares what was read with the length of captured bytes, for which nothing is known of the writer's fields. */
function lengthMismatch(
  bench: SerializerBench,
  { reader: { overrun, position, bitsLeft } }: Loaded,
  bitCount: number,
  isRestPadding: boolean,
): Diagnostic | undefined {
  if (!overrun && (bitsLeft <= 0 || isRestPadding)) return undefined;
  const message = overrun
    ? `NetSerialize tried to read at least ${overrun.position + overrun.wanted} bits, but there are only ${bitCount}.`
    : `NetSerialize read ${position} of these ${bitCount} bits, and left the rest.`;
  return diagnostic("error", "bit-count-mismatch", message, placeOf(overrun?.context, bench.at));
}

/** Whether a guard stopped the loading. A receiver that ran out of bits and then reports failure has not refused. */
function refusesToLoad({ archive, succeeded, reader }: Loaded): boolean {
  return archive.refusedAt !== undefined || (!succeeded && reader.error === undefined);
}

/** Whether either side turned the value down, with `SetError` or through `bOutSuccess`. */
export function isRefused(saved: Saved, loaded: Loaded): boolean {
  return saved.archive.refusedAt !== undefined || !saved.succeeded || refusesToLoad(loaded);
}

/** The faults of one round trip. A side that refuses the value may stop early, so that is no mismatch. */
export function findStreamFaults(bench: SerializerBench, saved: Saved, loaded: Loaded): Diagnostic[] {
  const mismatch = loaded.archive.refusedAt ? undefined : bitCountMismatch(bench, saved, loaded);
  const [saving, loading] = [archiveFault(bench, saved, "saving"), archiveFault(bench, loaded, "loading")];
  const refusal = saving ?? loading;
  if (mismatch && refusal?.code === "serialize-failed" && isRefused(saved, loaded)) {
    const advice = "That alone does not stop the bunch, and the receiver is out of step. Call Ar.SetError() too.";
    return [{ ...refusal, message: `${refusal.message} ${advice}` }];
  }
  return [saving, mismatch ?? loading].filter((fault) => fault !== undefined);
}

/** The faults of loading `bitCount` captured bits. With `isRestPadding`, bits that were left unread are no fault. */
export function findDecodingFaults(
  bench: SerializerBench,
  loaded: Loaded,
  bitCount: number,
  isRestPadding: boolean,
): Diagnostic[] {
  const mismatch = refusesToLoad(loaded) ? undefined : lengthMismatch(bench, loaded, bitCount, isRestPadding);
  const fault = mismatch ?? archiveFault(bench, loaded, "loading");
  return fault ? [fault] : [];
}
