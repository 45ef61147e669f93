/**
 * Lists the serializer bugs that RepLab reports, by what each needs: the struct alone, the user's value, or a fuzzed
 * one. A new finding is a file in this folder, called from the lists below. The faults of the stream itself are found
 * in every round trip, and stale fields and changes to the sender also in every fuzzed value. `wrong-value` and
 * `never-sent` take many values to show, and are found in `../arrival/`.
 */
import type { Diagnostic } from "../../cpp/mod.ts";
import type { JsonObject } from "../../unreal/without_world.ts";
import type { Saved, SerializerBench } from "../bench/serializer_bench.ts";
import { findMissingTrait } from "./missing_trait.ts";
import { findSenderChanges } from "./sender_changes.ts";
import { StaleFieldFinder } from "./stale_fields.ts";
import { findUnboundedCounts } from "./unbounded_counts.ts";
import { findWideBools } from "./wide_bools.ts";
import { findWrongScriptStruct } from "./wrong_script_struct.ts";

export { findSenderChanges, StaleFieldFinder };
export { findDecodingFaults, findStreamFaults, isRefused } from "./stream_faults.ts";

/** Forging counts is slow, so a fuzz run does it for only this many paths through the serializer. */
const MAX_FORGED_PATHS = 8;

/** The findings that the struct's declaration shows, whatever its value. */
export function findInStruct(bench: SerializerBench): Diagnostic[] {
  return [...findMissingTrait(bench), ...findWrongScriptStruct(bench)];
}

/** The findings that the user's own value shows. `saved` is that value, and `into` is what the receiver held. */
export function findInValue(
  bench: SerializerBench,
  saved: Saved,
  value: JsonObject = {},
  into?: JsonObject,
): Diagnostic[] {
  return [
    ...findWideBools(bench, saved),
    ...findSenderChanges(bench, saved),
    ...new StaleFieldFinder(bench).find(value, into),
    ...findUnboundedCounts(bench, saved.bits),
  ];
}

/** The findings for a fuzzed value that took a new path through the serializer. `pathCount` includes that path. */
export function findOnNewPath(bench: SerializerBench, saved: Saved, pathCount: number): Diagnostic[] {
  return [
    ...findWideBools(bench, saved),
    ...pathCount <= MAX_FORGED_PATHS ? findUnboundedCounts(bench, saved.bits) : [],
  ];
}
