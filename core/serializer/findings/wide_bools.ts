import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import type { Saved, SerializerBench } from "../bench/serializer_bench.ts";
import { placeOf } from "./places.ts";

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
