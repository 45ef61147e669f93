import type { Evaluate, FunctionEntity } from "../../cpp/mod.ts";
import type { Engine } from "../engine.ts";
import { ARCHIVE_NATIVES } from "./archive.ts";
import { CONTAINER_NATIVES } from "./containers.ts";
import { generatedFunction } from "./generated.ts";
import { MATHS_NATIVES } from "./maths.ts";
import { MOVEMENT_NATIVES } from "./movement.ts";
import type { NativeFactory } from "./native.ts";
import { OBJECT_NATIVES } from "./objects.ts";
import { REPLICATION_NATIVES } from "./replication.ts";
import { TEXT_NATIVES } from "./text.ts";
import { WORLD_NATIVES } from "./world.ts";

const NATIVES: ReadonlyMap<string, NativeFactory> = new Map(
  [
    ARCHIVE_NATIVES,
    CONTAINER_NATIVES,
    MATHS_NATIVES,
    MOVEMENT_NATIVES,
    OBJECT_NATIVES,
    REPLICATION_NATIVES,
    TEXT_NATIVES,
    WORLD_NATIVES,
  ]
    .flatMap((table) => Object.entries(table)),
);

/** The implementation of a function that has no body: the prelude's, or one that the header tool would write. */
export function findNative(engine: Engine, entity: FunctionEntity, isEngines: boolean): Evaluate | undefined {
  const key = entity.owner ? `${entity.owner.plainName}::${entity.name}` : entity.name;
  return (isEngines ? NATIVES.get(key)?.(engine, entity) : undefined) ?? generatedFunction(engine, entity);
}
