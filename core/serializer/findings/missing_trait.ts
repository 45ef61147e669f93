import type { Diagnostic } from "../../cpp/mod.ts";
import { hasTrait, missingTraitWarning } from "../../unreal/mod.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";

export function findMissingTrait({ engine, record, at }: SerializerBench): Diagnostic[] {
  if (hasTrait(engine, record, "WithNetSerializer")) return [];
  return [missingTraitWarning(record, at.file.startsWith("<") ? record.declaration.at : at)];
}
