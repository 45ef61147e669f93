import { type Diagnostic, diagnostic } from "../cpp/mod.ts";
import { hasTrait, type JsonObject, missingTraitWarning } from "../unreal/mod.ts";
import type { Saved, SerializerBench } from "./serializer_bench.ts";
import { StaleFieldFinder } from "./stale_fields.ts";
import { placeOf } from "./round_trip_diagnostics.ts";
import { findUnboundedCounts } from "./unbounded_counts.ts";

export function findMissingTrait({ engine, record, at }: SerializerBench): Diagnostic[] {
  if (hasTrait(engine, record, "WithNetSerializer")) return [];
  return [missingTraitWarning(record, at.file.startsWith("<") ? record.declaration.at : at)];
}

/** Bools inside the engine's own layouts carry a note, and are not the reader's to mend. */
export function findWideBools(bench: SerializerBench, { archive }: Saved): Diagnostic[] {
  return archive.wideBools.filter(({ note }) => !note).map((context) => {
    const name = context.name.replace(/\[\d+\]/g, "[]") || "This bool";
    const message =
      `${name} takes 32 bits, as << sends a bool as an integer: 31 are wasted on every send. Use Ar.SerializeBits(&${
        name.split(".").at(-1)
      }, 1).`;
    return diagnostic("warning", "bool-as-32-bits", message, placeOf(context, bench.at));
  });
}

/** The warnings that one value can show, judged by running the serializer further. */
export function findWarnings(
  bench: SerializerBench,
  saved: Saved,
  value: JsonObject = {},
  into?: JsonObject,
): Diagnostic[] {
  return [
    ...findWideBools(bench, saved),
    ...new StaleFieldFinder(bench).find(value, into),
    ...findUnboundedCounts(bench, saved.bits),
  ];
}
