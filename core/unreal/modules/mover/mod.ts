/** The bases of Mover's data structs and of root motion sources. */
import movementStructs from "./MovementStructs.h" with { type: "text" };
import type { EngineModule } from "../module.ts";

export const MOVER: EngineModule = {
  headers: [movementStructs],
  natives: {},
};
