/**
 * The finding `bool-as-32-bits`. Unreal's `FArchive` sends a bool that goes through `<<` as a 32-bit integer. The
 * archive records each such bool while saving, so only those that this value really sent are reported.
 */
import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import type { Saved, SerializerBench } from "../bench/serializer_bench.ts";
import { placeOf } from "./places.ts";

/** A bool with a note is inside one of the engine's own layouts. The user cannot change it, so it is left out. */
export function findWideBools(bench: SerializerBench, { archive }: Saved): Diagnostic[] {
  return archive.wideBools.filter(({ note }) => !note).map((context) => {
    const name = context.name.replace(/\[\d+\]/g, "[]") || "This bool";
    const message = `${name} takes 32 bits, as << sends a bool as an integer: 31 are wasted on every send. ` +
      `Use Ar.SerializeBits(&${name.split(".").at(-1)}, 1).`;
    return diagnostic("warning", "bool-as-32-bits", message, placeOf(context, bench.at));
  });
}
