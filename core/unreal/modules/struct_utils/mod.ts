/** Structs whose type is known only at run time. */
import instancedStruct from "./InstancedStruct.h" with { type: "text" };
import scriptStructMembers from "./ScriptStructMembers.h" with { type: "text" };
import structOps from "./StructOps.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { INSTANCED_STRUCT_NATIVES } from "./instanced_struct.ts";
import { RAW_MEMORY_NATIVES } from "./raw_memory.ts";
import { STRUCT_OPS_NATIVES } from "./struct_ops.ts";

export const STRUCT_UTILS: EngineModule = {
  headers: [instancedStruct, structOps, scriptStructMembers],
  natives: { ...INSTANCED_STRUCT_NATIVES, ...RAW_MEMORY_NATIVES, ...STRUCT_OPS_NATIVES },
};
