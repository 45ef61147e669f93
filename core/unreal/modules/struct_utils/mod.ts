/** Instanced structs. */
import type { EngineModule } from "../module.ts";

export const STRUCT_UTILS: EngineModule = { headers: [], natives: {} };
