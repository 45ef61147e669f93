/**
 * The NetCore module: replication's macros, and the engine's structs that have a `NetSerialize`. It needs no world, so
 * a serializer can have it alone.
 */
import unrealNetwork from "./UnrealNetwork.h" with { type: "text" };
import fastArraySerializer from "./FastArraySerializer.h" with { type: "text" };
import hitResult from "./HitResult.h" with { type: "text" };
import replicatedState from "./ReplicatedState.h" with { type: "text" };
import engineTypes from "./EngineTypes.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { MOVEMENT_BASE_NATIVES } from "./natives/movement_base.ts";
import { MOVEMENT_NATIVES } from "./natives/movement.ts";
import { REPLICATION_NATIVES } from "./natives/replication.ts";

export const NET_CORE: EngineModule = {
  headers: [unrealNetwork, fastArraySerializer, hitResult, replicatedState, engineTypes],
  natives: { ...MOVEMENT_BASE_NATIVES, ...MOVEMENT_NATIVES, ...REPLICATION_NATIVES },
};
