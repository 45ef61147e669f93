/** The Mass module: entities, fragments, queries and processors, as in Unreal's MassEntity. */
import massProcessor from "./MassProcessor.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const MASS: EngineModule = {
  headers: [massProcessor],
  natives: {},
};
