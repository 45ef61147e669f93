/** Mass entities and their processors. */
import massProcessor from "./MassProcessor.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const MASS: EngineModule = {
  headers: [massProcessor],
  natives: {},
};
