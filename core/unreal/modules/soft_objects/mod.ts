/** The SoftObjects module: references to assets and classes by path, from Unreal's CoreUObject. */
import softObjectPtr from "./SoftObjectPtr.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { SOFT_OBJECT_NATIVES } from "./natives.ts";

export const SOFT_OBJECTS: EngineModule = {
  headers: [softObjectPtr],
  natives: SOFT_OBJECT_NATIVES,
};
