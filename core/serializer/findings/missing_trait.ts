/**
 * The finding `missing-trait`. Unreal calls `NetSerialize` only if the struct's `TStructOpsTypeTraits` set
 * `WithNetSerializer`. The bench calls it either way, so this warning is what tells the user that a game would not.
 */
import type { Diagnostic } from "../../cpp/mod.ts";
import { hasTrait, missingTraitWarning } from "../../unreal/without_world.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";

export function findMissingTrait({ engine, record, at }: SerializerBench): Diagnostic[] {
  if (hasTrait(engine, record, "WithNetSerializer")) return [];
  // A serializer that is inherited from the engine has no line in the user's files.
  return [missingTraitWarning(record, at.file.startsWith("<") ? record.declaration.at : at)];
}
