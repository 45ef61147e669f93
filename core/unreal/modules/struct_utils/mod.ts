/** Instanced structs. */
import instancedStruct from "./InstancedStruct.h" with { type: "text" };
import { INSTANCED_STRUCT_NATIVES } from "./natives.ts";
import type { EngineModule } from "../module.ts";

export const STRUCT_UTILS: EngineModule = {
  headers: [instancedStruct],
  natives: INSTANCED_STRUCT_NATIVES,
};
