/** Physical materials. There is no physics. */
import physicalMaterial from "./PhysicalMaterial.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const PHYSICS_CORE: EngineModule = { headers: [physicalMaterial], natives: {} };
