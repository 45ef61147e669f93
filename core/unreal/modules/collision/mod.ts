/** The Collision module: shapes, sweeps and traces. Characters are here too, since the ground lies under a character's capsule. */
import shapeComponents from "./ShapeComponents.h" with { type: "text" };
import worldCollision from "./WorldCollision.h" with { type: "text" };
import character from "./Character.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { COLLISION_NATIVES } from "./natives.ts";

export const COLLISION: EngineModule = {
  headers: [shapeComponents, worldCollision, character],
  natives: COLLISION_NATIVES,
  pastedMembers: ["LineTrace", "Sweep"].flatMap((query) => ["Single", "Multi", "Test"].map((kind) => query + kind))
    .concat("OverlapMulti", "OverlapAnyTest", "OverlapBlockingTest")
    .flatMap((query) => ["ByChannel", "ByObjectType", "ByProfile"].map((filter) => query + filter)),
};
